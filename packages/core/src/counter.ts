/** Counts the occurrences of keys. */
export class Counter<Key> extends Map<Key, number> {
  constructor(keys: Iterable<Key> = []) {
    super();
    for (const key of keys) this.add(key);
  }

  add(key: Key, count = 1): void {
    this.set(key, this.getCount(key) + count);
  }

  getCount(key: Key): number {
    return this.get(key) ?? 0;
  }

  /** Deletes the keys whose count is at most `threshold`. */
  pruneAtOrBelow(threshold: number): void {
    for (const [key, count] of this) if (count <= threshold) this.delete(key);
  }

  /** Returns the keys by descending count. Ties are in insertion order. */
  getKeysByCount(): Key[] {
    return [...this].sort((a, b) => b[1] - a[1]).map(([key]) => key);
  }
}
