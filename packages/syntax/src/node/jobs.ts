import type { Tagger } from "@tallygram/core/internal";
import type { Depth } from "../model.ts";
import { resolveModel } from "../model-loader.ts";
import type { TextOptions } from "../sentences.ts";
import { toConllu } from "../write-conllu.ts";

/** The options of `parseItems`. */
export interface ParseSettings extends TextOptions {
  /** The path of a model. Default: the shipped English model. */
  model?: string;
  depth?: Depth;
  threads?: number;
  /** Writes a JSON line of `{sentences}` for each item instead of CoNLL-U. */
  json?: boolean;
}

export interface ParseJob {
  items: readonly string[];
  /** The number of `items[0]` in the complete input, from 1. */
  firstItemNumber: number;
  settings: ParseSettings;
}

/** Parses the job's items, and returns the output as UTF-8. */
export async function parseBatch({ items, firstItemNumber, settings }: ParseJob): Promise<Uint8Array> {
  const model = await resolveModel(settings.model);
  const chunks: Buffer[] = [];
  for (const [index, item] of items.entries()) {
    const sentences = model.sentences(item, { tokenized: settings.tokenized, depth: settings.depth });
    let sentenceNumber = 0;
    if (settings.json) chunks.push(Buffer.from(`${JSON.stringify({ sentences: [...sentences] })}\n`));
    else
      for (const sentence of sentences)
        chunks.push(Buffer.from(toConllu(sentence, `${firstItemNumber + index}-${++sentenceNumber}`)));
  }
  return Buffer.concat(chunks);
}

/** Called by name from the counting threads. See `TaggerSource`. */
export async function loadTagger(path?: string): Promise<Tagger> {
  const model = await resolveModel(path);
  return (tokens, tokenized) => model.tagTokens(tokens, tokenized);
}
