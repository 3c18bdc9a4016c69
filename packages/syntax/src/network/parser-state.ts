// The arc-hybrid transition system (Kuhlmann et al. 2011). Move 0 shifts the next word onto the stack. The other moves
// pop the stack and attach that word: one left arc per label, to the next word, then one right arc per label, to the
// new top of the stack. The last word on the stack is the root.

/** The maximum number of words in one pass of the network. */
export const MAX_WORDS = 500;
export const SHIFT = 0;
/** The words whose vectors represent a state: the next word, and the top three of the stack. */
export const SLOT_COUNT = 4;
const CHILD_FEATURES = 5;
const DISTANCE_BUCKETS = 12;
/** The slots, the labels of the outermost children, and two distances. */
export const FEATURE_COUNT: number = SLOT_COUNT + CHILD_FEATURES + 2;

export const countMoves = (labelCount: number): number => 1 + 2 * labelCount;
/** Returns the number of learned rows in `Network.stateTable`: for empty slots, distances and child labels. */
export const countFeatureRows = (labelCount: number): number =>
  SLOT_COUNT + 2 * DISTANCE_BUCKETS + CHILD_FEATURES * (labelCount + 1);

/** Distances up to 5 have a bucket each, and larger ones are bucketed by powers of two. */
const getDistanceBucket = (distance: number): number =>
  distance < 6 ? distance : Math.min(DISTANCE_BUCKETS - 1, 35 - Math.clz32(distance));

/** Each word's head index, from 0, and label id. The head of the root is the sentence length. */
export interface Tree {
  readonly heads: Int32Array;
  readonly labels: Int32Array;
}

export class ParserState implements Tree {
  readonly heads = new Int32Array(MAX_WORDS + 1);
  readonly labels = new Int32Array(MAX_WORDS + 1);
  readonly stack = new Int32Array(MAX_WORDS + 1);
  readonly labelCount: number;
  /** The number of words in the sentence. */
  length = 0;
  stackSize = 0;
  /** The index of the next word to shift. */
  next = 0;
  /** For each word, 1 + the label of its outermost child on that side, or 0 if it has none. */
  readonly #leftChildLabels = new Int32Array(MAX_WORDS + 1);
  readonly #rightChildLabels = new Int32Array(MAX_WORDS + 1);

  constructor(labelCount: number) {
    this.labelCount = labelCount;
  }

  /** Starts a sentence of `length` words. */
  reset(length: number): void {
    this.length = length;
    this.stackSize = 0;
    this.next = 0;
    this.heads.fill(length, 0, length);
    this.#leftChildLabels.fill(0, 0, length + 1);
    this.#rightChildLabels.fill(0, 0, length + 1);
    this.applyMove(SHIFT);
  }

  get isDone(): boolean {
    return this.next === this.length && this.stackSize === 1;
  }

  /** The legal moves are those in [`firstMove`, `endMove`). */
  get firstMove(): number {
    return this.next < this.length ? SHIFT : 1 + this.labelCount;
  }

  get endMove(): number {
    return 1 + (this.stackSize > 1 ? 2 : 1) * this.labelCount;
  }

  /** Applies `move`, and then a shift if the stack is empty. */
  applyMove(move: number): void {
    if (move !== SHIFT) {
      const dependent = this.stack[--this.stackSize];
      const isLeftArc = move <= this.labelCount;
      const head = isLeftArc ? this.next : this.stack[this.stackSize - 1];
      const label = move - 1 - (isLeftArc ? 0 : this.labelCount);
      this.heads[dependent] = head;
      this.labels[dependent] = label;
      (isLeftArc ? this.#leftChildLabels : this.#rightChildLabels)[head] = label + 1;
    }
    if (move === SHIFT || this.stackSize === 0) this.stack[this.stackSize++] = this.next++;
  }

  /** Sets `rows` to this state's rows of `Network.stateTable`. The sentence starts at `firstRow` of the batch. */
  writeFeatureRows(rows: Int32Array, firstRow: number): void {
    const { stack, stackSize, next, length } = this;
    const top = stack[stackSize - 1];
    const second = stackSize > 1 ? stack[stackSize - 2] : length;
    const slotsStart = countFeatureRows(this.labelCount) + SLOT_COUNT * firstRow;
    rows[0] = next < length ? slotsStart + SLOT_COUNT * next : 0;
    for (let slot = 1; slot < SLOT_COUNT; slot++)
      rows[slot] = slot <= stackSize ? slotsStart + SLOT_COUNT * stack[stackSize - slot] + slot : slot;
    rows[SLOT_COUNT] = SLOT_COUNT + getDistanceBucket(next - top);
    rows[SLOT_COUNT + 1] =
      SLOT_COUNT + DISTANCE_BUCKETS + (stackSize > 1 ? getDistanceBucket(top - second) : 0);
    const childrenStart = SLOT_COUNT + 2 * DISTANCE_BUCKETS;
    const rowsPerChild = this.labelCount + 1;
    rows[SLOT_COUNT + 2] = childrenStart + this.#leftChildLabels[next];
    rows[SLOT_COUNT + 3] = childrenStart + rowsPerChild + this.#leftChildLabels[top];
    rows[SLOT_COUNT + 4] = childrenStart + 2 * rowsPerChild + this.#rightChildLabels[top];
    rows[SLOT_COUNT + 5] = childrenStart + 3 * rowsPerChild + this.#leftChildLabels[second];
    rows[SLOT_COUNT + 6] = childrenStart + 4 * rowsPerChild + this.#rightChildLabels[second];
  }
}
