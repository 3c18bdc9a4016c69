// The untrained methods of Bergsma (2010, section 3.3).
import { SPANS } from "@tallygram/core/internal";

/** Returns the index in `SPANS` of the first pattern of `order`. */
const getFirstSpan = (order: number): number => (order * (order - 1)) / 2 - 1;
const CENTERED_TRIGRAM_SPAN = getFirstSpan(3) + 1;
/** The thesis found that starting from 5-grams is less accurate. */
const RATIOLM_MAX_ORDER = 4;
const LOG_TABLE = new Float64Array(1 << 12).map((_, count) => Math.log1p(count));

/** Returns log(`count` + 1). */
export function computeLogCount(count: number): number {
  return count < LOG_TABLE.length ? LOG_TABLE[count | 0] : Math.log1p(count);
}

/** SUMLM: the sum of log(count + 1) over the patterns of `minOrder` and above, or over all if none of those occurs. */
function scoreSumlm(table: Float64Array, offset: number, scores: Float64Array, minOrder: number): number {
  const width = scores.length;
  const end = offset + SPANS.length * width;
  let total = 0;
  for (let candidate = 0; candidate < width; candidate++) {
    let sum = 0;
    for (let cell = offset + getFirstSpan(minOrder) * width + candidate; cell < end; cell += width)
      sum += computeLogCount(table[cell]);
    scores[candidate] = sum;
    total += sum;
  }
  if (total === 0 && minOrder > 2) return scoreSumlm(table, offset, scores, 2);
  return (1 << SPANS.length) - (1 << getFirstSpan(minOrder));
}

function copySpanCounts(table: Float64Array, offset: number, scores: Float64Array, span: number): number {
  scores.set(table.subarray(offset + span * scores.length, offset + (span + 1) * scores.length));
  return 1 << span;
}

/** TRIGRAM: the count with one token on each side. */
function scoreTrigram(table: Float64Array, offset: number, scores: Float64Array): number {
  return copySpanCounts(table, offset, scores, CENTERED_TRIGRAM_SPAN);
}

/** Returns (highest + 1) / (second highest + 1) of the `width` counts from `offset`. */
function computeTopRatio(table: Float64Array, offset: number, width: number): number {
  let highest = 0;
  let secondHighest = 0;
  for (let cell = offset; cell < offset + width; cell++) {
    secondHighest = Math.max(secondHighest, Math.min(highest, table[cell]));
    highest = Math.max(highest, table[cell]);
  }
  return (highest + 1) / (secondHighest + 1);
}

/** RATIOLM: the counts of the pattern with the highest top ratio, in the highest order that has a ratio above 1. */
function scoreRatiolm(table: Float64Array, offset: number, scores: Float64Array): number {
  for (let order = RATIOLM_MAX_ORDER; order >= 2; order--) {
    let bestSpan = -1;
    let bestRatio = 1;
    for (let span = getFirstSpan(order); span < getFirstSpan(order + 1); span++) {
      const ratio = computeTopRatio(table, offset + span * scores.length, scores.length);
      if (ratio > bestRatio) bestSpan = span;
      bestRatio = Math.max(bestRatio, ratio);
    }
    if (bestSpan >= 0) return copySpanCounts(table, offset, scores, bestSpan);
  }
  scores.fill(0);
  return 0;
}

/**
 * Each method reads one gap's counts from `offset` in a `table` of `countPatterns`, writes a score for each
 * candidate to `scores`, and returns a bit mask of the `SPANS` that it used.
 */
export const SCORERS = { sumlm: scoreSumlm, trigram: scoreTrigram, ratiolm: scoreRatiolm };
