const KEY_BITS = 30;
const MAX_EVICTIONS = 200;

/** The second hash function. It is a bijection on keys, because the factor is odd. */
const permuteKey = (key: number): number => Math.imul(key, 0x2c1b3c6d) & (2 ** KEY_BITS - 1);

/** Returns the weight in `slot` if its low bits match those of `hash`, and otherwise 0, without a branch. */
function readWeight(slot: number, hash: number): number {
  return (slot >> 16) & ((((slot ^ hash) & 0xffff) - 1) >> 31);
}

/**
 * Maps distinct keys to 16-bit weights by cuckoo hashing, so that a lookup is two loads and no branch. In each of the
 * two halves, the high bits of a key's hash select the slot, which holds the weight and the hash's low 16 bits.
 */
export class WeightTable {
  #slots = new Int32Array(0);
  #shift = 0;

  constructor(keys: Uint32Array, weights: Int16Array) {
    let slotBits = Math.max(KEY_BITS - 16, Math.ceil(Math.log2(1.2 * keys.length)));
    while (!this.#tryBuild(keys, weights, slotBits)) slotBits++;
  }

  /** Builds the table with 2^`slotBits` slots in each half. Returns false if an insertion does not terminate. */
  #tryBuild(keys: Uint32Array, weights: Int16Array, slotBits: number): boolean {
    const shift = KEY_BITS - slotBits;
    const getHash = (index: number, half: number): number => (half ? permuteKey(keys[index]) : keys[index]);
    // During insertion, a slot holds the index of its key plus one.
    const slots = new Int32Array(2 << slotBits);
    for (let index = 0; index < keys.length; index++)
      for (let pending = index + 1, attempt = 0; pending > 0; attempt++) {
        if (attempt === MAX_EVICTIONS) return false;
        const slot = ((attempt & 1) << slotBits) + (getHash(pending - 1, attempt & 1) >> shift);
        const evicted = slots[slot];
        slots[slot] = pending;
        pending = evicted;
      }
    for (let slot = 0; slot < slots.length; slot++) {
      const index = slots[slot] - 1;
      if (index >= 0) slots[slot] = (weights[index] << 16) | (getHash(index, slot >> slotBits) & 0xffff);
    }
    this.#slots = slots;
    this.#shift = shift;
    return true;
  }

  /** Returns the sum of the weight of `keys[i]` times `values[i]`, for `i` from `start` to before `end`. */
  computeDotProduct(keys: Int32Array, values: Float32Array, start: number, end: number): number {
    const slots = this.#slots;
    const shift = this.#shift;
    const half = slots.length >> 1;
    let sum = 0;
    for (let index = start; index < end; index++) {
      const key = keys[index];
      const hash = permuteKey(key);
      const weight = readWeight(slots[key >> shift], key) | readWeight(slots[half + (hash >> shift)], hash);
      sum += weight * values[index];
    }
    return sum;
  }
}
