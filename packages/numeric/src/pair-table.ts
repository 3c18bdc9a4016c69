import { throwError } from "@tallygram/core/internal";
import { findLowerBound } from "./binary-search.ts";

/**
 * A count matrix in compressed sparse row form. Row `i` has the entries from `starts[i]` to before `starts[i + 1]`.
 * Stored in model files.
 */
export type CountRows = {
  starts: Uint32Array;
  columns: Uint32Array;
  counts: Uint32Array;
};

type EntryVisitor = (row: number, column: number, count: number) => void;

const MAX_SLOTS = 2 ** 28;

/** Counts (row, column) pairs in an open-addressing hash table. `row` must be at least 1: 0 marks an empty slot. */
export class PairTable {
  /** Each slot is three integers: row, column and count. */
  #slots = new Uint32Array(3 * 1024);
  #size = 0;

  /** Returns the index in `#slots` of the pair, or of the empty slot where it belongs. */
  #findSlot(row: number, column: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(row, 0x9e3779b1) ^ column, 0x85ebca6b);
    let index = 3 * ((hash ^ (hash >>> 15)) & (slots.length / 3 - 1));
    while (slots[index] !== 0 && (slots[index] !== row || slots[index + 1] !== column))
      index = index + 3 === slots.length ? 0 : index + 3;
    return index;
  }

  /** Returns the count of the pair, or 0. */
  getCount(row: number, column: number): number {
    return this.#slots[this.#findSlot(row, column) + 2];
  }

  /**
   * Adds `count` to the count of the pair.
   * @throws {TallygramError} `LIMIT_EXCEEDED` past about 200 million distinct pairs.
   */
  add(row: number, column: number, count: number): void {
    const slots = this.#slots;
    const index = this.#findSlot(row, column);
    slots[index + 2] += count;
    if (slots[index] !== 0) return;
    slots[index] = row;
    slots[index + 1] = column;
    // The maximum load factor is 3/4.
    if (4 * ++this.#size > slots.length) this.#grow();
  }

  #grow(): void {
    const oldSlots = this.#slots;
    if (oldSlots.length === 3 * MAX_SLOTS)
      throwError(
        `The input has more than ${0.75 * MAX_SLOTS} distinct pairs or sentences. Reduce the input size.`,
        "LIMIT_EXCEEDED",
      );
    this.#slots = new Uint32Array(2 * oldSlots.length);
    this.#size = 0;
    for (let index = 0; index < oldSlots.length; index += 3)
      if (oldSlots[index] !== 0) this.add(oldSlots[index], oldSlots[index + 1], oldSlots[index + 2]);
  }

  /** Calls `visit` for each pair, in slot order. */
  forEach(visit: EntryVisitor): void {
    const slots = this.#slots;
    for (let index = 0; index < slots.length; index += 3)
      if (slots[index] !== 0) visit(slots[index], slots[index + 1], slots[index + 2]);
  }
}

/** Groups entries by row with a stable counting sort. `forEachEntry` is called twice, and must repeat its entries. */
export function buildCountRows(rowCount: number, forEachEntry: (visit: EntryVisitor) => void): CountRows {
  const starts = new Uint32Array(rowCount + 1);
  forEachEntry((row) => starts[row + 1]++);
  for (let row = 0; row < rowCount; row++) starts[row + 1] += starts[row];
  const columns = new Uint32Array(starts[rowCount]);
  const counts = new Uint32Array(starts[rowCount]);
  const nextEntries = starts.slice();
  forEachEntry((row, column, count) => {
    columns[nextEntries[row]] = column;
    counts[nextEntries[row]++] = count;
  });
  return { starts, columns, counts };
}

/** Returns the transpose of a matrix of `columnCount` columns. Each row of the result is sorted by column. */
export function transpose({ starts, columns, counts }: CountRows, columnCount: number): CountRows {
  return buildCountRows(columnCount, (visit) => {
    for (let row = 0; row + 1 < starts.length; row++)
      for (let entry = starts[row]; entry < starts[row + 1]; entry++)
        visit(columns[entry], row, counts[entry]);
  });
}

/** Returns the count at (`row`, `column`), or 0. The row must be sorted by column. */
export function getCountAt({ starts, columns, counts }: CountRows, row: number, column: number): number {
  const end = starts[row + 1] ?? 0;
  const entry = findLowerBound(columns, column, starts[row] ?? 0, end);
  return entry < end && columns[entry] === column ? counts[entry] : 0;
}

/** Returns the sum of the counts in each row. */
export function computeRowTotals({ starts, counts }: CountRows): Float64Array {
  return new Float64Array(starts.length - 1).map((_, row) => {
    let total = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) total += counts[entry];
    return total;
  });
}
