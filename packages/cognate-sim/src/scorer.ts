import { Counter } from "@tallygram/core/internal";
import type { EditCosts } from "./aligner.ts";
import { type FeatureExtractor, PairFeatures } from "./features/pair-features.ts";
import { WeightTable } from "./weight-table.ts";

/** Quantized weights: feature `keys[i]` has the weight `step * weights[i]`. `keys` is sorted. */
export type Weights = { keys: Uint32Array; weights: Int16Array; step: number; bias: number };

/** A linear function of the features of two normalized spellings. */
export class Scorer {
  readonly pair: PairFeatures;
  readonly #extractFeatures: FeatureExtractor;
  readonly #table: WeightTable;
  readonly #step: number;
  readonly #bias: number;

  constructor(extractFeatures: FeatureExtractor, costs: EditCosts, { keys, weights, step, bias }: Weights) {
    this.pair = new PairFeatures(costs);
    this.#extractFeatures = extractFeatures;
    this.#table = new WeightTable(keys, weights);
    this.#step = step;
    this.#bias = bias;
  }

  score(foreign: string, english: string): number {
    const { pair } = this;
    pair.setWords(foreign, english);
    this.#extractFeatures(pair);
    return this.#bias + this.#step * this.#table.computeDotProduct(pair.keys, pair.values, 0, pair.count);
  }

  /** Returns the contribution to the score of the bias and of each feature, by name. */
  computeEffects(foreign: string, english: string): Map<string, number> {
    const { pair } = this;
    const effects = new Counter<string>();
    effects.add("bias", this.#bias);
    pair.names = [];
    this.score(foreign, english);
    for (const [index, name] of pair.names.entries())
      effects.add(name, this.#step * this.#table.computeDotProduct(pair.keys, pair.values, index, index + 1));
    pair.names = undefined;
    return effects;
  }
}
