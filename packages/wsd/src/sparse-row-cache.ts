import { SparseMatrixBuilder } from "@tallygram/numeric";
import { MAX_IDS } from "./wordnet.ts";

/** A sparse row for each key, computed on first use. The rows share one matrix, as each target reads hundreds. */
export class SparseRowCache<Key extends { id: number }> extends SparseMatrixBuilder<Float64Array> {
  readonly #computeRow: (key: Key) => Map<number, number>;
  /** By key id: the index of its row plus one, or 0 if it has not been computed. */
  readonly #rowNumbers = new Uint32Array(MAX_IDS);

  /** `computeRow` returns a key's values by column. */
  constructor(computeRow: (key: Key) => Map<number, number>) {
    super(Float64Array);
    this.#computeRow = computeRow;
  }

  /** Returns the index of the row of `key`. */
  getRow(key: Key): number {
    return (this.#rowNumbers[key.id] || this.#addRow(key)) - 1;
  }

  #addRow(key: Key): number {
    for (const [column, value] of this.#computeRow(key)) this.addEntry(column, value);
    this.#rowNumbers[key.id] = this.endRow() + 1;
    return this.rowCount;
  }
}
