/** Returns the first index in [`start`, `end`) where `sorted` is at least `value`, or `end` if there is none. */
export function findLowerBound(
  sorted: ArrayLike<number>,
  value: number,
  start = 0,
  end = sorted.length,
): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (sorted[middle] < value) start = middle + 1;
    else end = middle;
  }
  return start;
}

/** Returns the first index in [`start`, `end`) where `isBefore` is false, or `end`. It must be false from there on. */
export function findPartitionPoint(start: number, end: number, isBefore: (index: number) => boolean): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (isBefore(middle)) start = middle + 1;
    else end = middle;
  }
  return start;
}
