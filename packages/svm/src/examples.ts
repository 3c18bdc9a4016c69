import { ensureCapacity, schema, throwError, validateValue } from "@tallygram/core/internal";
import { type SparseMatrix, SparseMatrixBuilder } from "@tallygram/numeric";

/** Feature vectors in compressed sparse row form. The indices within a row are ascending. */
export interface SparseRows extends SparseMatrix {
  /** The name of each feature, by index. */
  names?: readonly string[];
}

/** Feature vectors, each with an integer label. */
export interface Examples extends SparseRows {
  labels: Int32Array;
}

/** One feature vector: a dense array, or values by feature name. */
export type Features = ArrayLike<number> | Readonly<Record<string, number>> | ReadonlyMap<string, number>;

const FEATURES = schema.custom("an array, object or Map", (value) => Object(value) === value);

export function isDense(features: Features): features is ArrayLike<number> {
  return Array.isArray(features) || ArrayBuffer.isView(features);
}

export function getNamedEntries(features: Exclude<Features, ArrayLike<number>>): Iterable<[string, number]> {
  validateValue("features", features, FEATURES);
  return features instanceof Map ? features : Object.entries(features);
}

/** Builds {@link Examples} one row at a time. */
export class ExampleBuilder {
  readonly #matrix = new SparseMatrixBuilder<Float32Array>(Float32Array);
  readonly #indexByName = new Map<string, number>();
  #labels = new Int32Array(64);

  /** Appends a feature to the current row, unless `value` is 0. Within a row, `index` must be ascending. */
  push(index: number, value: number): void {
    if (value !== 0) this.#matrix.addEntry(index, value);
  }

  /**
   * Ends the current row.
   * @throws {TallygramError} `BAD_INPUT` unless `label` is a 32-bit integer.
   */
  endRow(label: number): void {
    const row = this.#matrix.rowCount;
    if (label !== (label | 0))
      throwError(`Row ${row + 1}: label ${label} is not a 32-bit integer.`, "BAD_INPUT");
    this.#labels = ensureCapacity(this.#labels, row + 1);
    this.#labels[this.#matrix.endRow()] = label;
  }

  /**
   * Appends a complete row. A feature name that is new gets the next unused index.
   * @throws {TallygramError} `BAD_INPUT` unless `label` is a 32-bit integer.
   */
  add(label: number, features: Features): this {
    if (isDense(features))
      for (let index = 0; index < features.length; index++) this.push(index, features[index]);
    else {
      const getIndex = (name: string): number => this.#indexByName.getOrInsert(name, this.#indexByName.size);
      const entries = Array.from(getNamedEntries(features), ([name, value]) => [getIndex(name), value]);
      for (const [index, value] of entries.sort((a, b) => a[0] - b[0])) this.push(index, value);
    }
    this.endRow(label);
    return this;
  }

  /** Appends a copy of `row` of other examples. */
  copyRow({ labels, starts, indices, values }: Examples, row: number): void {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) this.push(indices[entry], values[entry]);
    this.endRow(labels[row]);
  }

  /** Returns the rows so far, as views of this builder's arrays. They are valid until `clear` is called. */
  build(): Examples {
    const { starts, indices, values, rowCount, entryCount } = this.#matrix;
    return {
      labels: this.#labels.subarray(0, rowCount),
      starts: starts.subarray(0, rowCount + 1),
      indices: indices.subarray(0, entryCount),
      values: values.subarray(0, entryCount),
      names: this.#indexByName.size > 0 ? [...this.#indexByName.keys()] : undefined,
    };
  }

  /** Removes all rows, and keeps the feature names and the capacity. */
  clear(): void {
    this.#matrix.rowCount = this.#matrix.entryCount = 0;
  }
}

/**
 * Creates examples from a dense matrix.
 * @param labels The label of each row.
 * @param matrix The feature values, in row-major order.
 * @throws {TallygramError} `BAD_INPUT` unless the length of `matrix` is a multiple of that of `labels`.
 */
export function denseExamples(labels: ArrayLike<number>, matrix: Float32Array | Float64Array): Examples {
  validateValue("matrix", matrix, schema.object<Float64Array>("a typed array", "subarray"));
  const width = matrix.length / labels.length;
  if (!Number.isInteger(width))
    throwError(`\`matrix\` has ${matrix.length} values for ${labels.length} rows.`, "BAD_INPUT");
  const builder = new ExampleBuilder();
  for (let row = 0; row < labels.length; row++)
    builder.add(labels[row], matrix.subarray(row * width, (row + 1) * width));
  return builder.build();
}

/** Returns a copy of the examples whose indices are `rows`, in that order. */
export function selectRows(examples: Examples, rows: Iterable<number>): Examples {
  const builder = new ExampleBuilder();
  for (const row of rows) builder.copyRow(examples, row);
  return { ...builder.build(), names: examples.names };
}

/** Copies a stream of batches into one. The batches must use the same feature indices. */
export async function concatBatches(batches: AsyncIterable<Examples>): Promise<Examples> {
  const builder = new ExampleBuilder();
  let names: Examples["names"];
  for await (const batch of batches) {
    names = batch.names;
    for (let row = 0; row < batch.labels.length; row++) builder.copyRow(batch, row);
  }
  return { ...builder.build(), names };
}
