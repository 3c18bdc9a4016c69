// Computes the statistics of kneser-ney.ts that need a pass over all the counts.

import { CompactCounts } from "./compact-counts.ts";
import type { LevelStatistics } from "./kneser-ney.ts";
import type { TrieLevel } from "./trie.ts";

interface CountedTrie {
  levels: TrieLevel[];
  /** The raw counts, by order - 1 and then by node. */
  counts: Float64Array[];
  /** The count below which the highest-order n-grams were pruned. */
  minCount: number;
  startId: number;
}

/** For text so small that the discount formula gives values out of range. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];
/** The formula needs the rarest n-grams, so pruned counts get the discounts of typical text. */
const PRUNED_DISCOUNTS = [0, 0.8, 1.15, 1.4];

function estimateDiscounts(adjusted: Float64Array): number[] {
  const countsOfCounts = [0, 0, 0, 0, 0];
  for (let node = 0; node < adjusted.length; node++) if (adjusted[node] < 5) countsOfCounts[adjusted[node]]++;
  const ratio = countsOfCounts[1] / (countsOfCounts[1] + 2 * countsOfCounts[2]);
  const discounts = [1, 2, 3].map(
    (count) => count - ((count + 1) * ratio * countsOfCounts[count + 1]) / countsOfCounts[count],
  );
  const isValid = discounts.every((discount, index) => discount > 0 && discount <= index + 1);
  return isValid ? [0, ...discounts] : FALLBACK_DISCOUNTS;
}

/** Estimates the mean count of the pruned n-grams, assuming that the number with count k is proportional to k^-2.5. */
function estimateMeanPrunedCount(minCount: number): number {
  let ngramCount = 1;
  let occurrenceCount = 1;
  for (let count = 2; count < Math.min(minCount, 1000); count++) {
    ngramCount += count ** -2.5;
    occurrenceCount += count ** -1.5;
  }
  return occurrenceCount / ngramCount;
}

function computeAdjustedCounts(trie: CountedTrie, order: number, meanPrunedCount: number): Float64Array {
  const { levels, counts, startId } = trie;
  const rawCounts = counts[order - 1];
  const adjusted = rawCounts.slice();
  if (order < levels.length) {
    const leftExtensionCounts = new Uint32Array(rawCounts.length);
    const { suffixes } = levels[order];
    const higherCounts = counts[order];
    for (let node = 0; node < suffixes.length; node++) {
      leftExtensionCounts[suffixes[node]]++;
      adjusted[suffixes[node]] -= higherCounts[node];
    }
    for (let node = 0; node < rawCounts.length; node++)
      adjusted[node] = leftExtensionCounts[node] + Math.round(Math.max(adjusted[node], 0) / meanPrunedCount);
    // N-grams that start a sentence have no left extension, and keep their raw counts.
    let bounds = [startId, startId + 1];
    for (const { childStarts } of levels.slice(0, order - 1))
      bounds = bounds.map((node) => childStarts[node]);
    adjusted.set(rawCounts.subarray(...bounds), bounds[0]);
  }
  if (order === 1) adjusted[startId] = 0;
  return adjusted;
}

/** Returns, for each context of the n-grams of `order`, the excess of its count over the sum of its children's. */
function computePrunedCounts({ levels, counts }: CountedTrie, order: number): Float64Array {
  if (order === 1) return new Float64Array(1);
  const { childStarts } = levels[order - 2];
  const childCounts = counts[order - 1];
  const excesses = counts[order - 2].slice();
  for (let context = 0; context < excesses.length; context++) {
    const end = childStarts[context + 1];
    for (let node = childStarts[context]; node < end; node++) excesses[context] -= childCounts[node];
    if (excesses[context] < 0 || childStarts[context] === end) excesses[context] = 0;
  }
  return excesses;
}

/** Returns the Kneser-Ney statistics of each level of `trie`. */
export function adjustCounts(trie: CountedTrie): LevelStatistics[] {
  const { levels, minCount } = trie;
  const meanPrunedCount = estimateMeanPrunedCount(minCount);
  return levels.map((_, depth) => {
    const adjusted = computeAdjustedCounts(trie, depth + 1, meanPrunedCount);
    return {
      adjustedCounts: CompactCounts.from(adjusted),
      discounts: minCount > 1 ? PRUNED_DISCOUNTS : estimateDiscounts(adjusted),
      prunedCounts: CompactCounts.from(computePrunedCounts(trie, depth + 1)),
      prunedWeight: depth + 1 < levels.length ? 1 / meanPrunedCount : 1,
    };
  });
}
