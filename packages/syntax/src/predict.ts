import { validateOptions } from "@tallygram/core/internal/schema";
import type { Depth } from "./model.ts";
import { resolveModel } from "./model-loader.ts";
import type { Sentence } from "./sentences.ts";
import { type ParseOptions, PREDICT_OPTIONS } from "./spec.ts";

async function annotateText(text: string, options: ParseOptions, depth: Depth): Promise<Sentence[]> {
  validateOptions(options, PREDICT_OPTIONS);
  const model = await resolveModel(options.model);
  return [...model.sentences(text, { tokenized: options.tokenized, depth })];
}

/**
 * Splits `text` into sentences and words, with tags, lemmas and dependency trees.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_MODEL` or `FILE_ACCESS` for `model`.
 */
export function parse(text: string, options: ParseOptions = {}): Promise<Sentence[]> {
  return annotateText(text, options, "tree");
}

/**
 * Splits `text` into sentences and words, with tags only. It is about five times as fast as {@link parse}.
 * @throws {TallygramError} As {@link parse} does.
 */
export function tag(text: string, options: ParseOptions = {}): Promise<Sentence[]> {
  return annotateText(text, options, "tags");
}
