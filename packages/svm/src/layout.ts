import { throwError } from "@tallygram/core/internal";
import type { Examples } from "./examples.ts";
import type { RowStore } from "./row-store.ts";

/** Maps features to the solver's weights, and those weights back to a model's matrix. */
export interface Layout {
  /** One more than the highest feature index. */
  readonly featureCount: number;
  /** The number of unregularized weights, which come after all others. */
  readonly freeWeightCount: number;
  /** The number of unregularized entries at the start of each class's segment; undefined if rows have no segments. */
  readonly freeEntryCount?: number;
  writeRows(examples: Examples, store: RowStore): void;
  countWeights(columnCount: number): number;
  /** Returns the model's matrix: a row of `columnCount` intercepts, then a row for each feature. */
  buildMatrix(weights: Float64Array, columnCount: number): Float64Array;
}

export function assertAscendingIndex(index: number, previous: number, rowNumber: number): void {
  if (index <= previous)
    throwError(`Row ${rowNumber}: index ${index} comes after ${previous}. Sort the indices.`, "BAD_INPUT");
}

/** Gives every feature a weight for every class. It needs no first pass over the data, so rows can be streamed. */
export class UnstructuredLayout implements Layout {
  featureCount = 0;
  readonly freeWeightCount = 0;
  readonly #hasBias: boolean;

  constructor(hasBias: boolean) {
    this.#hasBias = hasBias;
  }

  writeRows(examples: Examples, store: RowStore): void {
    const { labels, starts, indices, values } = examples;
    for (let row = 0; row < labels.length; row++) {
      store.beginRow(labels[row], starts[row + 1] - starts[row] + 1);
      if (this.#hasBias) store.addEntry(0, 1);
      let previous = -1;
      for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
        assertAscendingIndex(indices[entry], previous, store.rowCount);
        previous = indices[entry];
        store.addEntry(previous + 1, values[entry]);
      }
      store.endSharedEntries();
      this.featureCount = Math.max(this.featureCount, previous + 1);
    }
  }

  countWeights(columnCount: number): number {
    return (this.featureCount + 1) * columnCount;
  }

  buildMatrix(weights: Float64Array): Float64Array {
    return weights;
  }
}
