import { combineHashes, KeyIndex } from "@tallygram/core/internal";
import type { AddFeature } from "@tallygram/features/internal";
import type { VectorTable } from "@tallygram/numeric";

/** Rows 2i and 2i + 1 are the unit vectors of the noun with hash `keys[i]`, as a modifier and as a head. */
export type AffinityData = VectorTable & { keys: Uint32Array };

/** Noun vectors that estimate how well one noun modifies another, even if the pair has no count. */
export class Affinity {
  readonly #data: AffinityData;
  /** Finds the index of a noun by its hash. */
  readonly keyIndex: KeyIndex;

  constructor(data: AffinityData) {
    this.#data = data;
    this.keyIndex = new KeyIndex(data.keys);
  }

  /** Adds both vectors of the noun at `index`, each scaled to `norm`, as features derived from `key`. */
  addFeatures(index: number, key: number, norm: number, add: AddFeature): void {
    if (index < 0) return;
    const { width, values, scales } = this.#data;
    for (let column = 0; column < 2 * width; column++) {
      const scale = norm * scales[2 * index + Number(column >= width)];
      add(combineHashes(key, column), scale * values[2 * index * width + column]);
    }
  }

  /** Returns the cosine of one noun's modifier vector and another's head vector, or 0 if either index is -1. */
  computeCosine(modifierIndex: number, headIndex: number): number {
    if (modifierIndex < 0 || headIndex < 0) return 0;
    const { width, values, scales } = this.#data;
    const modifierRow = 2 * modifierIndex;
    const headRow = 2 * headIndex + 1;
    let sum = 0;
    for (let column = 0; column < width; column++)
      sum += values[modifierRow * width + column] * values[headRow * width + column];
    return sum * scales[modifierRow] * scales[headRow];
  }
}
