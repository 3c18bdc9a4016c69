// Features are identified by 30-bit hashes, so that a lookup allocates no string. The hashes are stored in models.

const MASK = 2 ** 30 - 1;

/** Combines two hashes or integers into one hash. The order of the arguments matters. */
export function combineHashes(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return (remixed ^ (remixed >>> 14)) & MASK;
}

/** Returns the 30-bit hash of `text`, based on FNV-1a. */
export function hashString(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return combineHashes(hash, text.length);
}

/** Finds 30-bit hashes in a sorted array, by bucketing them on their top bits. */
export class KeyIndex {
  readonly #keys: Uint32Array;
  readonly #shift: number;
  /** The index of the first key of each bucket. */
  readonly #bucketStarts: Uint32Array;

  constructor(keys: Uint32Array) {
    const bucketBits = Math.max(1, 31 - Math.clz32(keys.length));
    this.#keys = keys;
    this.#shift = 30 - bucketBits;
    this.#bucketStarts = new Uint32Array(2 ** bucketBits + 1);
    for (let index = 0; index < keys.length; index++) this.#bucketStarts[(keys[index] >> this.#shift) + 1]++;
    for (let bucket = 1; bucket < this.#bucketStarts.length; bucket++)
      this.#bucketStarts[bucket] += this.#bucketStarts[bucket - 1];
  }

  /** Returns the index of `key`, or -1. */
  find(key: number): number {
    const bucket = key >> this.#shift;
    for (let index = this.#bucketStarts[bucket], end = this.#bucketStarts[bucket + 1]; index < end; index++)
      if (this.#keys[index] === key) return index;
    return -1;
  }
}
