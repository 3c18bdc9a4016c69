import { ensureCapacity } from "@tallygram/core/internal";

type FloatArray = Float32Array | Float64Array;

/** A matrix in compressed sparse row form. Row `i` has the entries from `starts[i]` to before `starts[i + 1]`. */
export interface SparseMatrix<Values extends FloatArray = Float32Array> {
  starts: Uint32Array;
  /** The column of each entry. */
  indices: Uint32Array;
  values: Values;
}

/** Builds a {@link SparseMatrix} one row at a time. The arrays have spare capacity, and are replaced as they grow. */
export class SparseMatrixBuilder<Values extends FloatArray = Float32Array> implements SparseMatrix<Values> {
  starts: Uint32Array = new Uint32Array(64);
  indices: Uint32Array = new Uint32Array(1024);
  values: Values;
  rowCount = 0;
  entryCount = 0;

  constructor(ValueArray: new (length: number) => Values) {
    this.values = new ValueArray(this.indices.length);
  }

  /** Appends an entry to the current row. */
  addEntry(column: number, value: number): void {
    if (this.entryCount === this.indices.length) {
      this.indices = ensureCapacity(this.indices, this.entryCount + 1);
      this.values = ensureCapacity(this.values, this.entryCount + 1);
    }
    this.indices[this.entryCount] = column;
    this.values[this.entryCount++] = value;
  }

  /** Ends the current row, and returns its index. */
  endRow(): number {
    this.starts = ensureCapacity(this.starts, this.rowCount + 2);
    this.starts[this.rowCount + 1] = this.entryCount;
    return this.rowCount++;
  }
}

/** Returns the dot product of `row` of a sparse matrix with the vector `dense`. */
export function dotSparseRow(
  { starts, indices, values }: SparseMatrix<FloatArray>,
  row: number,
  dense: FloatArray,
): number {
  let sum = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
    sum += values[entry] * dense[indices[entry]];
  return sum;
}

/** Adds `scale` times `row` of a sparse matrix to the vector `dense`. */
export function addSparseRow(
  { starts, indices, values }: SparseMatrix<FloatArray>,
  row: number,
  scale: number,
  dense: FloatArray,
): void {
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
    dense[indices[entry]] += scale * values[entry];
}
