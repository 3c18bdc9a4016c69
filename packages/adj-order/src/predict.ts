import { schema, validateOptions, validateValue } from "@tallygram/core/internal";
import { BATCH_SIZE, resolveCountsAndModel } from "@tallygram/features/internal";
import { computeSigmoid } from "@tallygram/numeric";
import { findBestOrder } from "./best-order.ts";
import {
  type AdjectivePair,
  CELLS_PER_PAIR,
  COLUMN,
  countNgrams,
  createFeatureExtractor,
} from "./features.ts";
import { resolveModel } from "./model.ts";
import { ADJECTIVES, NOUN, type OrderOptions, PREDICT_OPTIONS } from "./spec.ts";

/** The result of `order`. */
export interface Ordering {
  order: string[];
  /**
   * The minimum, over adjacent pairs, of the probability that the pair's order is correct. 0 for fewer than two words.
   */
  confidence: number;
  /** The n-gram count of each adjacent pair, in this order and reversed. */
  evidence: { words: [string, string]; count: number; reversed: number }[];
}

/** Adjectives in any order, and optionally the noun that they modify. */
export interface Phrase {
  adjectives: readonly string[];
  noun?: string;
}

const PHRASES = schema.array(schema.object<Phrase>("an object with adjectives", "adjectives"));

/** @throws {TallygramError} `LIMIT_EXCEEDED` for over `MAX_ADJECTIVES` adjectives; `BAD_ARGUMENT` for a wrong type. */
export function assertPhrase({ adjectives, noun }: Phrase): void {
  validateValue("adjectives", adjectives, ADJECTIVES);
  if (noun !== undefined) validateValue("noun", noun, NOUN);
}

/** For pair i, `logOdds[i]` is for the given order, `counts[2 * i]` is its count, and the next is the reverse's. */
type PairScores = { logOdds: Float64Array; counts: Float64Array };

/** Scores the given order of each of `pairs` against the reverse. It does not validate its arguments. */
export async function scorePairs(
  pairs: readonly AdjectivePair[],
  options: OrderOptions = {},
): Promise<PairScores> {
  const [source, { classifier, countTable }] = await resolveCountsAndModel(options, resolveModel);
  const counts = new Float64Array(2 * pairs.length);
  let length = 0;
  function appendCounts(table: Float64Array): void {
    for (let start = 0; start < table.length; start += CELLS_PER_PAIR)
      for (let offset = start; offset < start + 2; offset++)
        counts[length++] =
          Math.max(table[offset + COLUMN.tagged], table[offset + COLUMN.untagged]) +
          table[offset + COLUMN.comma];
  }
  if (options.method !== "bigram") {
    const extractFeatures = createFeatureExtractor(source, countTable, appendCounts);
    return { logOdds: await classifier.computeLogOdds(extractFeatures, pairs), counts };
  }
  appendCounts((await countNgrams(pairs, source, countTable)).table);
  const logOdds = Float64Array.from(pairs, (_, row) =>
    Math.log((counts[2 * row] + 0.5) / (counts[2 * row + 1] + 0.5)),
  );
  return { logOdds, counts };
}

/** Returns the number of unordered pairs of `itemCount` items. */
const countUnorderedPairs = (itemCount: number): number => (itemCount * (itemCount - 1)) / 2;

/**
 * Orders `adjectives`, given scores from `firstRow` on for their index pairs (0, 1), (0, 2), (1, 2), (0, 3) and so on.
 */
function buildOrdering(
  adjectives: readonly string[],
  { logOdds, counts }: PairScores,
  firstRow: number,
): Ordering {
  const getRow = (a: number, b: number): number =>
    firstRow + countUnorderedPairs(Math.max(a, b)) + Math.min(a, b);
  const getLogOdds = (a: number, b: number): number => (a < b ? 1 : -1) * logOdds[getRow(a, b)];
  const permutation = findBestOrder(adjectives.length, getLogOdds);
  const evidence: Ordering["evidence"] = [];
  let confidence = permutation.length > 1 ? 1 : 0;
  for (let index = 1; index < permutation.length; index++) {
    const left = permutation[index - 1];
    const right = permutation[index];
    const offset = 2 * getRow(left, right);
    confidence = Math.min(confidence, computeSigmoid(getLogOdds(left, right)));
    evidence.push({
      words: [adjectives[left], adjectives[right]],
      count: counts[offset + Number(left > right)],
      reversed: counts[offset + Number(left < right)],
    });
  }
  return { order: permutation.map((index) => adjectives[index]), confidence, evidence };
}

/**
 * The batch form of {@link order}, which is faster for many phrases.
 * @param phrases The `adjectives` and the optional `noun` of each phrase.
 * @throws {TallygramError} As {@link order} does.
 */
export async function orderAll(phrases: readonly Phrase[], options: OrderOptions = {}): Promise<Ordering[]> {
  validateValue("phrases", phrases, PHRASES);
  validateOptions(options, PREDICT_OPTIONS);
  const [, model] = await resolveCountsAndModel(options, resolveModel);
  const orderings: Ordering[] = [];
  for (let start = 0, end = 0; start < phrases.length; start = end) {
    const pairs: AdjectivePair[] = [];
    for (; end < phrases.length && pairs.length < BATCH_SIZE; end++) {
      assertPhrase(phrases[end]);
      const { adjectives, noun = options.noun } = phrases[end];
      for (let right = 1; right < adjectives.length; right++)
        for (let left = 0; left < right; left++)
          pairs.push({ first: adjectives[left], second: adjectives[right], noun });
    }
    const scores = await scorePairs(pairs, { ...options, model });
    for (let index = start, firstRow = 0; index < end; index++) {
      orderings.push(buildOrdering(phrases[index].adjectives, scores, firstRow));
      firstRow += countUnorderedPairs(phrases[index].adjectives.length);
    }
  }
  return orderings;
}

/**
 * Puts adjectives in their natural order.
 * @param adjectives Up to 100 adjectives, known or not.
 * @param options `noun`, the noun that they modify, is additional evidence.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` for too many adjectives;
 * `BAD_MODEL` or `FILE_ACCESS` if `options.model` cannot be used.
 */
export async function order(adjectives: readonly string[], options?: OrderOptions): Promise<Ordering> {
  return (await orderAll([{ adjectives }], options))[0];
}
