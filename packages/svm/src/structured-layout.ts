// Class-specific features, sums and variance groups (Bergsma 2010, sections 4.2.2 to 4.3).
//
// The variance of a group's N weights is the minimum of |w - b|^2 / N over a common value b. So with
// w = b + sqrt(N) v, VAR-SVM is an ordinary SVM in v, on features scaled by sqrt(N), plus one
// unregularized weight b on the sum of the group's features.

import type { Examples } from "./examples.ts";
import { assertAscendingIndex, type Layout } from "./layout.ts";
import type { RowStore } from "./row-store.ts";
import type { Settings } from "./settings.ts";
import { NO_GROUP, SHARED, type Structure } from "./structure.ts";

/** Orders the weights as: a row each for the bias and the shared features; the class-specific ones; the free ones. */
export class StructuredLayout implements Layout {
  readonly featureCount: number;
  readonly freeWeightCount: number;
  readonly freeEntryCount: number | undefined;
  readonly #structure: Structure;
  readonly #classCount: number;
  readonly #bias: Settings["bias"];
  /** The row of weights of each shared feature, and the weight index of each class-specific one. */
  readonly #slots: Uint32Array;
  /** sqrt(N) for each feature in a group of N weights, and otherwise 1. */
  readonly #scales: Float64Array;
  readonly #sharedRowCount: number;
  readonly #freeStart: number;
  /** Normalizes each group's sums to a mean squared norm of 1, so that one step size suits all free weights. */
  readonly #groupScales: Float64Array;
  readonly #sumsByFeature = new Map<number, number[]>();

  constructor(examples: Examples, structure: Structure, classCount: number, bias: Settings["bias"]) {
    const { owners, groups, groupCount, sums } = structure;
    this.featureCount = structure.featureCount;
    this.#structure = structure;
    this.#classCount = classCount;
    this.#bias = bias;
    this.#sharedRowCount = 1 + owners.filter((owner) => owner === SHARED).length;
    let nextRow = 1;
    let nextWeight = this.#sharedRowCount * classCount;
    this.#slots = Uint32Array.from(owners, (owner) => (owner === SHARED ? nextRow++ : nextWeight++));
    this.#freeStart = nextWeight;
    this.freeWeightCount = groupCount + (bias === "free" ? classCount : 0);
    const hasSegments = this.freeWeightCount > 0 || owners.some((owner) => owner !== SHARED);
    this.freeEntryCount = hasSegments ? groupCount + Number(bias === "free") : undefined;

    const sizes = new Float64Array(groupCount);
    groups.forEach((group, feature) => {
      if (group !== NO_GROUP) sizes[group] += owners[feature] === SHARED ? classCount : 1;
    });
    this.#scales = Float64Array.from(groups, (group) => (group === NO_GROUP ? 1 : Math.sqrt(sizes[group])));
    for (const [sumIndex, members] of sums.entries())
      for (const feature of members) this.#sumsByFeature.getOrInsert(feature, []).push(sumIndex);
    const squaredSums = new Float64Array(groupCount);
    for (let row = 0; groupCount > 0 && row < examples.labels.length; row++)
      for (const [index, sum] of this.#computeGroupSums(examples, row).entries())
        squaredSums[index % groupCount] += sum * sum;
    this.#groupScales = squaredSums
      .map((squaredSum) => Math.sqrt(examples.labels.length / squaredSum || 1))
      .map((scale) => (Number.isFinite(scale) ? scale : 1));
  }

  /** Returns the class-by-group sums of `row`. Shared features are omitted: they add equally to every class. */
  #computeGroupSums({ starts, indices, values }: Examples, row: number): number[] {
    const { owners, groups, groupCount } = this.#structure;
    const groupSums = new Array<number>(this.#classCount * groupCount).fill(0);
    for (let entry = starts[row]; groupCount > 0 && entry < starts[row + 1]; entry++) {
      const feature = indices[entry];
      if (groups[feature] !== NO_GROUP && owners[feature] !== SHARED)
        groupSums[owners[feature] * groupCount + groups[feature]] += values[entry];
    }
    return groupSums;
  }

  /** Fills `lists[owner + 1]` with the interleaved indices and values of that owner's features and sums in `row`. */
  #partitionByOwner({ starts, indices, values }: Examples, row: number, lists: number[][]): void {
    const { owners, sums, featureCount } = this.#structure;
    const totals = sums.map(() => 0);
    for (const list of lists) list.length = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const feature = indices[entry];
      assertAscendingIndex(feature, entry > starts[row] ? indices[entry - 1] : -1, row + 1);
      lists[owners[feature] + 1].push(feature, values[entry]);
      if (sums.length > 0)
        for (const sumIndex of this.#sumsByFeature.get(feature) ?? []) totals[sumIndex] += values[entry];
    }
    totals.forEach((total, sumIndex) => {
      if (total !== 0) lists[owners[featureCount + sumIndex] + 1].push(featureCount + sumIndex, total);
    });
  }

  writeRows(examples: Examples, store: RowStore): void {
    const { groupCount, sums } = this.#structure;
    const classCount = this.#classCount;
    const lists = Array.from({ length: classCount + 1 }, (): number[] => []);
    const addEntries = (list: number[]): void => {
      for (let index = 0; index < list.length; index += 2)
        store.addEntry(this.#slots[list[index]], list[index + 1] * this.#scales[list[index]]);
    };
    examples.labels.forEach((label, row) => {
      this.#partitionByOwner(examples, row, lists);
      const entryCount = examples.starts[row + 1] - examples.starts[row] + sums.length;
      store.beginRow(label, entryCount + 2 + classCount * (groupCount + 2));
      if (this.#bias === true) store.addEntry(0, 1);
      addEntries(lists[0]);
      store.endSharedEntries();
      if (this.freeEntryCount === undefined) return;
      const groupSums = this.#computeGroupSums(examples, row);
      store.beginSegments();
      for (let owner = 0; owner < classCount; owner++) {
        for (let group = 0, index = owner * groupCount; group < groupCount; group++)
          store.addEntry(this.#freeStart + group, groupSums[index++] * this.#groupScales[group]);
        if (this.#bias === "free") store.addEntry(this.#freeStart + groupCount + owner, 1);
        store.endFreeEntries();
        addEntries(lists[owner + 1]);
        store.endSegment();
      }
    });
  }

  countWeights(columnCount: number): number {
    return this.#freeStart - this.#sharedRowCount * (this.#classCount - columnCount) + this.freeWeightCount;
  }

  /** Adds the weight of each sum to those of its members, so the model needs only the original features. */
  buildMatrix(weights: Float64Array, columnCount: number): Float64Array {
    const { featureCount, owners, groups, groupCount, sums } = this.#structure;
    const matrix = new Float64Array((featureCount + 1) * columnCount);
    const biasStart = this.#bias === "free" ? this.#freeStart + groupCount : 0;
    matrix.set(weights.subarray(biasStart, biasStart + columnCount));
    owners.forEach((owner, feature) => {
      const group = groups[feature];
      const hasGroupWeight = owner !== SHARED && group !== NO_GROUP;
      const groupWeight = hasGroupWeight ? weights[this.#freeStart + group] * this.#groupScales[group] : 0;
      for (const member of feature < featureCount ? [feature] : sums[feature - featureCount]) {
        for (let column = 0; column < columnCount; column++) {
          if (owner !== SHARED && owner !== column) continue;
          const slot = owner === SHARED ? this.#slots[feature] * columnCount + column : this.#slots[feature];
          matrix[(member + 1) * columnCount + column] += groupWeight + weights[slot] * this.#scales[feature];
        }
      }
    });
    return matrix;
  }
}
