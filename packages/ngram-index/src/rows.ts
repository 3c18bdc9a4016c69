/** The number of 32-bit integers in a row: five word ids, the order, and the count as a double. */
export const ROW_STRIDE = 8;
const ORDER_INDEX = 5;
/** In units of doubles. */
const COUNT_INDEX = 3;

/** A batch of n-grams as word ids, in trie order: each n-gram directly precedes its extensions. */
export class Rows {
  readonly length: number;
  /** The rows, {@link ROW_STRIDE} integers each. The ids past a row's order are unspecified. */
  readonly integers: Uint32Array<ArrayBuffer>;
  readonly #doubles: Float64Array;

  constructor(buffer: ArrayBuffer) {
    this.integers = new Uint32Array(buffer);
    this.#doubles = new Float64Array(buffer);
    this.length = this.integers.length / ROW_STRIDE;
  }

  /** The n-gram's length. */
  order(row: number): number {
    return this.integers[row * ROW_STRIDE + ORDER_INDEX];
  }

  /** The id of the word at `position`, from 0. */
  word(row: number, position: number): number {
    return this.integers[row * ROW_STRIDE + position];
  }

  /** A copy of the n-gram's word ids. */
  words(row: number): number[] {
    return Array.from(this.integers.subarray(row * ROW_STRIDE, row * ROW_STRIDE + this.order(row)));
  }

  /** The n-gram's count. */
  count(row: number): number {
    return this.#doubles[(row * ROW_STRIDE) / 2 + COUNT_INDEX];
  }
}
