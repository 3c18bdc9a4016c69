/** The byte that represents any count of this value or more. */
export const OVERFLOW = 255;

/** An array of non-negative integers of any size, at little more than a byte each if most are small. */
export class CompactCounts {
  readonly #bytes: Uint8Array;
  readonly #overflows = new Map<number, number>();

  /** Calls `getOverflow` for each `OVERFLOW` in `bytes`, in order, to get the actual count. */
  constructor(bytes: Uint8Array, getOverflow: (index: number) => number) {
    this.#bytes = bytes;
    for (let index = bytes.indexOf(OVERFLOW); index >= 0; index = bytes.indexOf(OVERFLOW, index + 1))
      this.#overflows.set(index, getOverflow(index));
  }

  static from(counts: Float64Array): CompactCounts {
    const bytes = new Uint8Array(counts.length);
    for (let index = 0; index < counts.length; index++) bytes[index] = Math.min(counts[index], OVERFLOW);
    return new CompactCounts(bytes, (index) => counts[index]);
  }

  get(index: number): number {
    const byte = this.#bytes[index];
    return byte < OVERFLOW ? byte : (this.#overflows.get(index) as number);
  }
}
