// Query segmentation: each span of words gets a score from the counts, and the segmentation maximizes their sum.

import { MAX_ORDER, schema, validateOptions, validateValue } from "@tallygram/core/internal";
import { resolveCountsAndModel } from "@tallygram/features/internal";
import { resolveModel } from "./model.ts";
import { createNounLookup } from "./nouns.ts";
import { CELLS_PER_PAIR, getPairCount, PAIR_CELL, PairCounter } from "./pair-counts.ts";
import { assertCompound } from "./predict.ts";
import { type BracketOptions, PREDICT_OPTIONS } from "./spec.ts";

/** The result of `segment`: the words of each phrase. */
export type Segmentation = { segments: string[][] };

/** No segment of two or more words starts or ends with one of these. */
const FUNCTION_WORDS = new Set(
  "a about an and are as at be by can do does for from how i in into is it my near of on or that the to vs was what when where which who why with without you your".split(
    " ",
  ),
);

/** The weights of the features of two adjacent words. */
const PAIR_WEIGHTS = { bias: -0.95, logCount: 0.3, association: 1, affinity: 1.65, unknownWord: 0.5 };
/** For a span of three or more words: the weight of its log count, and the penalty for each word after the second. */
const SPAN_WEIGHTS = { logCount: 0.6, lengthPenalty: 1.4 };

/** Splits `words` into spans of up to `MAX_ORDER` words with the highest total score. A single word scores 0. */
function findBestSegments(
  words: readonly string[],
  scoreSpan: (start: number, length: number) => number,
): string[][] {
  const scores = new Float64Array(words.length + 1);
  const lastLengths = new Uint8Array(words.length + 1).fill(1);
  for (let end = 1; end <= words.length; end++) {
    scores[end] = scores[end - 1];
    for (let length = 2; length <= Math.min(MAX_ORDER, end); length++) {
      const score = scores[end - length] + scoreSpan(end - length, length);
      if (score > scores[end]) {
        scores[end] = score;
        lastLengths[end] = length;
      }
    }
  }
  const segments: string[][] = [];
  for (let end = words.length; end > 0; end -= lastLengths[end])
    segments.unshift(words.slice(end - lastLengths[end], end));
  return segments;
}

/**
 * The batch form of {@link segment}, which is faster for many queries.
 * @param queries The words of each query.
 * @throws {TallygramError} As {@link segment} does.
 */
export async function segmentAll(
  queries: readonly (readonly string[])[],
  options: BracketOptions = {},
): Promise<Segmentation[]> {
  validateValue("queries", queries, schema.array({}));
  for (const words of queries) assertCompound(words);
  validateOptions(options, PREDICT_OPTIONS);
  const [counts, model] = await resolveCountsAndModel(options, resolveModel);
  const getNoun = createNounLookup(counts, model);
  const wordCount = queries.reduce((sum, { length }) => sum + length, 0);
  const counter = new PairCounter(CELLS_PER_PAIR * wordCount, counts, model.countTable);
  // Each word of each query has a row: the counts of its pair with the next word, and the spans that start at it.
  const spans: string[] = [];
  for (const words of queries) {
    for (let start = 0; start < words.length; start++) {
      const row = spans.length / MAX_ORDER;
      if (start + 1 < words.length)
        counter.addPair(CELLS_PER_PAIR * row, getNoun(words[start]), getNoun(words[start + 1]));
      for (let end = start + 1; end <= start + MAX_ORDER; end++)
        spans.push(end <= words.length ? words.slice(start, end).join(" ") : "");
    }
  }
  const table = await counter.buildTable();
  const spanCounts = await counts.untagged.counts(spans);

  let firstRow = 0;
  return queries.map((words) => {
    const getCount = (start: number, length: number): number =>
      spanCounts[MAX_ORDER * (firstRow + start) + length - 1];
    const isFunctionWord = words.map((word) => FUNCTION_WORDS.has(word.toLowerCase()));
    const pairScores = words.slice(1).map((nextWord, start) => {
      if (isFunctionWord[start] || isFunctionWord[start + 1]) return 0;
      const offset = CELLS_PER_PAIR * (firstRow + start);
      const joinedCount = Math.min(10, table[offset + PAIR_CELL.joined]);
      const count = Math.max(getPairCount(table, offset) + joinedCount, getCount(start, 2));
      const expectedCount =
        (getCount(start, 1) * getCount(start + 1, 1)) / counts.untagged.fingerprint.tokens;
      const modifier = getNoun(words[start]);
      const head = getNoun(nextWord);
      const affinity = model.affinity.computeCosine(modifier.vectorIndex, head.vectorIndex);
      return (
        PAIR_WEIGHTS.bias +
        PAIR_WEIGHTS.logCount * Math.log1p(count) +
        PAIR_WEIGHTS.association * Math.log((count + 0.3) / (expectedCount + 0.3)) +
        PAIR_WEIGHTS.affinity * affinity +
        PAIR_WEIGHTS.unknownWord * Number(expectedCount === 0)
      );
    });
    const segments = findBestSegments(words, (start, length) => {
      if (isFunctionWord[start] || isFunctionWord[start + length - 1]) return -1;
      let score = length > 2 ? SPAN_WEIGHTS.logCount * Math.log1p(getCount(start, length)) : 0;
      score -= SPAN_WEIGHTS.lengthPenalty * (length - 2);
      for (let index = start; index < start + length - 1; index++) score += pairScores[index];
      return score;
    });
    firstRow += words.length;
    return { segments };
  });
}

/**
 * Splits a search query into the phrases that a user would put in quotation marks.
 * @param words Up to 200 words.
 * @throws {TallygramError} As `bracket` does.
 */
export async function segment(words: readonly string[], options?: BracketOptions): Promise<Segmentation> {
  return (await segmentAll([words], options))[0];
}
