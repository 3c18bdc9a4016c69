import { assertSameLength } from "./classification.ts";

/** Groups the indices of equal `scores`, by descending score. */
function groupTies(scores: ArrayLike<number>): number[][] {
  const groups: number[][] = [];
  for (const index of Array.from(scores, (_, index) => index).sort((a, b) => scores[b] - scores[a] || 0)) {
    const last = groups.at(-1);
    if (last && scores[last[0]] === scores[index]) last.push(index);
    else groups.push([index]);
  }
  return groups;
}

/**
 * Returns the mean, over recalls of 0, 0.1, ..., 1, of the best precision at or above that recall, or NaN if no item
 * is `relevant`. Items with equal `scores` are retrieved together, so their order does not matter.
 * @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length.
 */
export function elevenPointAveragePrecision(
  scores: ArrayLike<number>,
  relevant: ArrayLike<boolean | number>,
): number {
  assertSameLength(scores, relevant);
  const relevantCount = Array.from(relevant).filter(Boolean).length;
  const bestPrecisions = new Float64Array(11);
  let retrievedCount = 0;
  let hitCount = 0;
  for (const ties of groupTies(scores)) {
    retrievedCount += ties.length;
    for (const index of ties) if (relevant[index]) hitCount++;
    for (let level = 0; level <= 10 && level * relevantCount <= 10 * hitCount; level++)
      bestPrecisions[level] = Math.max(bestPrecisions[level], hitCount / retrievedCount);
  }
  return relevantCount === 0 ? Number.NaN : bestPrecisions.reduce((sum, precision) => sum + precision) / 11;
}

/** Returns each item's rank minus the mean rank. Tied values get the mean of their ranks. */
function computeCenteredRanks(values: ArrayLike<number>): Float64Array {
  const ranks = new Float64Array(values.length);
  let precedingCount = 0;
  for (const ties of groupTies(values)) {
    for (const index of ties) ranks[index] = precedingCount + (ties.length - values.length) / 2;
    precedingCount += ties.length;
  }
  return ranks;
}

/**
 * Returns Spearman's rank correlation of `first` and `second`, or NaN if either is constant.
 * @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length.
 */
export function spearman(first: ArrayLike<number>, second: ArrayLike<number>): number {
  assertSameLength(first, second);
  const firstRanks = computeCenteredRanks(first);
  const secondRanks = computeCenteredRanks(second);
  const dot = (x: Float64Array, y: Float64Array): number =>
    x.reduce((sum, value, index) => sum + value * y[index], 0);
  return (
    dot(firstRanks, secondRanks) / Math.sqrt(dot(firstRanks, firstRanks) * dot(secondRanks, secondRanks))
  );
}
