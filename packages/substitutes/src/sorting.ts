/**
 * Like numeric's `findLowerBound`, for values below 2^31. The comparisons of a trie search are unpredictable, so it
 * uses a mask instead of a branch.
 */
export function findLowerBoundBranchless(
  sorted: Uint32Array,
  value: number,
  start: number,
  end: number,
): number {
  for (let count = end - start; count > 0;) {
    const half = count >>> 1;
    const isBelowMask = (sorted[start + half] - value) >> 31;
    start += (count - half) & isBelowMask;
    count = half;
  }
  return start;
}

/** Returns the index at which each key in [0, `keyCount`] starts once `keys` is sorted. */
export function computeBucketStarts(keys: Uint32Array, keyCount: number): Uint32Array {
  const starts = new Uint32Array(keyCount + 1);
  for (let row = 0; row < keys.length; row++) starts[keys[row] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  return starts;
}

/**
 * Returns the row indices sorted by key, with a counting sort. Ties keep their order in `rows`, by default ascending.
 * `cursors` is the result of `computeBucketStarts`, and is overwritten.
 */
export function sortRowsByKey(keys: Uint32Array, cursors: Uint32Array, rows?: Uint32Array): Uint32Array {
  const sorted = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    const row = rows ? rows[index] : index;
    sorted[cursors[keys[row]]++] = row;
  }
  return sorted;
}
