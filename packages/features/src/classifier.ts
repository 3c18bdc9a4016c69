import { KeyIndex } from "@tallygram/core/internal";
import { computeSigmoid } from "@tallygram/numeric";
import {
  type AddFeature,
  extractAllFeatures,
  type FeatureExtractor,
  type FeatureKind,
  hashFeature,
} from "./sink.ts";

/** The SVM's label for the positive class. */
export const POSITIVE_LABEL = 1;
/** The SVM's label for the negative class. */
export const NEGATIVE_LABEL = 0;

/** The stored form of a {@link Classifier}. `bias` plus the weighted features is the log odds of the positive class. */
export type ClassifierData = {
  kinds: FeatureKind[];
  /** The hash of each feature that has a weight, in ascending order. */
  keys: Uint32Array;
  weights: Float32Array;
  bias: number;
};

/** Returns the probability of the more probable class, from 0.5 to 1, given the `logOdds` of either class. */
export function confidenceOf(logOdds: number): number {
  return computeSigmoid(Math.abs(logOdds));
}

/** A binary linear classifier over hashed features. */
export class Classifier {
  readonly #data: ClassifierData;
  readonly #keyIndex: KeyIndex;

  /** @param data The result of `fitClassifier`. */
  constructor(data: ClassifierData) {
    this.#data = data;
    this.#keyIndex = new KeyIndex(data.keys);
  }

  /** Returns the log odds of the positive class for each of `examples`. Unknown features are ignored. */
  async computeLogOdds<Example>(
    extractFeatures: FeatureExtractor<Example>,
    examples: readonly Example[],
  ): Promise<Float64Array> {
    const { kinds, weights, bias } = this.#data;
    const keyIndex = this.#keyIndex;
    const scores = new Float64Array(examples.length).fill(bias);
    let row = 0;
    let scoreBeforeGroup = 0;
    const add: AddFeature = (feature, value = 1) => {
      const index = value === 0 ? -1 : keyIndex.find(hashFeature(feature));
      if (index >= 0) scores[row] += value * weights[index];
    };
    await extractAllFeatures(extractFeatures, examples, kinds, add, {
      end: () => row++,
      beginCachedGroup(cache, slot) {
        const isCached = cache[slot] !== undefined;
        if (isCached) scores[row] += cache[slot];
        else scoreBeforeGroup = scores[row];
        return !isCached;
      },
      endCachedGroup(cache, slot) {
        // Rounding to float32 makes the score the same on a cache hit and on a miss.
        cache[slot] = Math.fround(scores[row] - scoreBeforeGroup);
        scores[row] = scoreBeforeGroup + cache[slot];
      },
    });
    return scores;
  }
}
