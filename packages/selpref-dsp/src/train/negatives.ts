import type { Association } from "../counts/association.ts";

const NEGATIVES_PER_POSITIVE = 2;
/** Negatives are first sampled within this many frequency ranks of their positive. Every fourth retry doubles it. */
const INITIAL_RADIUS = 20;
const MAX_RETRY_COUNT = 64;

type RankRange = { first: number; last: number };

/**
 * Returns the negatives for each of one head's `positives`. Sampling is without replacement, so there can be too few.
 */
type NegativeSampler = (positives: readonly number[], excludedNouns?: Iterable<number>) => number[][];

/**
 * Samples pseudo-negatives: nouns of about a positive's frequency that are not positives (Bergsma 2010, section 6.3.1).
 */
export function createNegativeSampler(
  { nounTotals, frequencies }: Association,
  random: () => number,
): NegativeSampler {
  const nouns = Uint32Array.from(nounTotals.keys())
    .filter((noun) => nounTotals[noun] > 0)
    .sort((a, b) => frequencies[b] - frequencies[a]);
  const ranks = new Uint32Array(nounTotals.length);
  // By frequency, the first and the last rank that have it.
  const tiedRanges = new Map<number, RankRange>();
  for (const [rank, noun] of nouns.entries()) {
    ranks[noun] = rank;
    tiedRanges.getOrInsert(frequencies[noun], { first: rank, last: rank }).last = rank;
  }
  return (positives, excludedNouns = []) => {
    const unavailable = new Set([...positives, ...excludedNouns]);
    return positives.map((positive) => {
      const negatives: number[] = [];
      const rank = ranks[positive];
      const { first, last } = tiedRanges.get(frequencies[positive]) as RankRange;
      for (let retryCount = 0; negatives.length < NEGATIVES_PER_POSITIVE && retryCount < MAX_RETRY_COUNT;) {
        const radius = INITIAL_RADIUS << (retryCount >> 2);
        const minRank = Math.max(0, Math.min(rank - radius, first));
        const maxRank = Math.min(nouns.length - 1, Math.max(rank + radius, last));
        const noun = nouns[minRank + Math.floor(random() * (maxRank - minRank + 1))];
        if (unavailable.has(noun)) retryCount++;
        else negatives.push(noun);
        unavailable.add(noun);
      }
      return negatives;
    });
  };
}
