import { SPANS, STRING, STRINGS, validateOptions, validateValue } from "@tallygram/core/internal";
import { confidenceOf } from "@tallygram/features";
import { sharedModel as loadSyntaxModel } from "@tallygram/syntax";
import { type CountedInstance, computeSumLmScore, countFillers } from "./features.ts";
import { findInstances, type Instance } from "./instances.ts";
import { resolveModel } from "./model.ts";
import { IT, THEY } from "./patterns.ts";
import { type ItOptions, PREDICT_OPTIONS } from "./spec.ts";

/** The classification of one "it". */
export interface Pronoun {
  /** The offset in the text, in UTF-16 code units. */
  offset: number;
  /** Whether the pronoun refers to a noun phrase. */
  referential: boolean;
  /** The probability that `referential` is correct. */
  confidence: number;
  /** The longest attested context patterns, with the counts of "it" and of "they" as their fillers. */
  evidence: { pattern: string; it: number; they: number }[];
}

const MAX_EVIDENCE_COUNT = 3;
/** Converts a SUMLM score to approximate log odds. */
const SUMLM_SCALE = 0.2;

function buildEvidence({ window, gap, fillerCounts }: CountedInstance): Pronoun["evidence"] {
  const words = window.with(gap, "*");
  const evidence = SPANS.flatMap(({ left, right }, span) => {
    const it = fillerCounts[span][IT];
    const they = fillerCounts[span][THEY];
    return it + they > 0 ? { pattern: words.slice(gap - left, gap + right + 1).join(" "), it, they } : [];
  });
  return evidence.slice(-MAX_EVIDENCE_COUNT).reverse();
}

/** Classifies each of `instances`. It does not validate its arguments. */
export async function classifyInstances(
  instances: readonly Instance[],
  options: ItOptions = {},
): Promise<Pronoun[]> {
  const { countTable, classifier, extractFeatures, data } = await resolveModel(options.model);
  const examples = instances.map((instance) => countFillers(instance, countTable, data.reduction));
  const logOdds =
    options.method === "sumlm"
      ? examples.map((example) => SUMLM_SCALE * (data.threshold - computeSumLmScore(example)))
      : await classifier.computeLogOdds(extractFeatures, examples);
  return instances.map(({ words, index }, row) => ({
    offset: words[index].offset,
    referential: logOdds[row] >= 0,
    confidence: confidenceOf(logOdds[row]),
    evidence: buildEvidence(examples[row]),
  }));
}

/**
 * The batch form of {@link classifyIt}, for many `texts`.
 * @throws {TallygramError} As {@link classifyIt} does.
 */
export async function classifyItAll(
  texts: readonly string[],
  options: ItOptions = {},
): Promise<{ instances: Pronoun[] }[]> {
  validateValue("texts", texts, STRINGS);
  validateOptions(options, PREDICT_OPTIONS);
  const { method, tokenized, syntax = await loadSyntaxModel() } = options;
  const model = await resolveModel(options.model);
  return Array.fromAsync(texts, async (text) => ({
    instances: await classifyInstances(findInstances(text, syntax, tokenized), { method, model }),
  }));
}

/**
 * Classifies each "it" as referential, if it refers to a noun phrase, or non-referential.
 * @param text English text. Up to three sentences before a pronoun's own are used as context.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_MODEL` or `FILE_ACCESS`
 * if `options.model` cannot be used.
 */
export async function classifyIt(text: string, options?: ItOptions): Promise<{ instances: Pronoun[] }> {
  validateValue("text", text, STRING);
  return (await classifyItAll([text], options))[0];
}
