import { schema, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { resolveSentences, type Sentences } from "@tallygram/substitutes/internal";
import type { TagDictionary } from "./dictionary.ts";
import { type Decoding, decodeWithHmm } from "./hmm.ts";
import { Lattice } from "./lattice.ts";
import { type DisambiguateOptions, PREDICT_OPTIONS } from "./spec.ts";
import { computeSupport } from "./support.ts";
import { collectVotes } from "./votes.ts";

/** A tagged sentence. */
export interface Tagged {
  tokens: readonly string[];
  tags: string[];
  /** Each tag's fraction of its token's support, or its posterior under the HMM. They are not calibrated. */
  confidences: number[];
}

/** A shorter text is too small to train an HMM, so `vote` is its default method. */
const MIN_HMM_TOKENS = 3000;
const EM_ITERATIONS = { withReduction: 30, withoutReduction: 100 };

async function decodeLattice(
  sentences: Sentences,
  dictionary: TagDictionary,
  lattice: Lattice,
  options: DisambiguateOptions,
): Promise<Decoding> {
  if (options.reduction === false) return decodeWithHmm(lattice, EM_ITERATIONS.withoutReduction);
  const { method = dictionary.hasParses || lattice.tokenCount < MIN_HMM_TOKENS ? "vote" : "hmm" } = options;
  const votes = await collectVotes(sentences, dictionary, lattice, options);
  const { byCell, entryCounts } = computeSupport(lattice, votes, dictionary.hasParses);
  if (method === "hmm") return decodeWithHmm(lattice, EM_ITERATIONS.withReduction, entryCounts, byCell);
  const path = new Uint32Array(lattice.tokenCount).map((_, token) => lattice.findBestCell(token, byCell));
  return { path, confidences: byCell };
}

/**
 * Chooses each token's tag from those that `dictionary` allows. It learns from all of `input`, so more text helps.
 * @param input A text, or sentences as lists of tokens.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` past 4,000 tag classes.
 */
export async function disambiguate(
  input: string | Sentences,
  dictionary: TagDictionary,
  options: DisambiguateOptions = {},
): Promise<Tagged[]> {
  validateValue("dictionary", dictionary, schema.object<TagDictionary>("a TagDictionary", "getTags"));
  validateOptions(options, PREDICT_OPTIONS);
  if (options.reduction === false && options.method === "vote")
    throwError("Disabling `reduction` requires `method` to be hmm; received vote.");
  const sentences = resolveSentences(input, options.tokenized);
  const lattice = new Lattice(sentences, dictionary);
  if (lattice.tokenCount === 0) return sentences.map((tokens) => ({ tokens, tags: [], confidences: [] }));
  const { path, confidences } = await decodeLattice(sentences, dictionary, lattice, options);
  return sentences.map((tokens, index) => {
    const cells = [...path.subarray(lattice.sentenceStarts[index], lattice.sentenceStarts[index + 1])];
    const tags = cells.map((cell) => lattice.entryTags[lattice.cellEntries[cell]]);
    return { tokens, tags, confidences: cells.map((cell) => confidences[cell]) };
  });
}
