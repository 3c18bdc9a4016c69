/** Caches the results of `compute`. The cache is cleared when it has `maxSize` entries, which bounds its memory. */
export function memoize<Key, Value extends NonNullable<unknown> | null>(
  compute: (key: Key) => Value,
  maxSize: number,
): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) {
      if (cache.size >= maxSize) cache.clear();
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}
