import { MAX_INT8, quantizeVectors } from "@tallygram/numeric";
import type { LinearModel } from "@tallygram/svm/internal";
import { type Classifiers, WEIGHT_UNIT } from "../data.ts";
import { NAMED_FEATURE_VALUE } from "./features.ts";
import { VECTOR_WIDTH } from "./noun-space.ts";

export const POSITIVE_LABEL = 1;
export const NEGATIVE_LABEL = -1;
/** A weight with a smaller magnitude rarely changes a prediction. */
const MIN_WEIGHT = 0.04;

/**
 * Quantizes each partition's SVM to int8, with up to `maxWeightCount` named features. A missing SVM has zero weights.
 */
export function quantizeClassifiers(
  models: readonly (LinearModel | undefined)[],
  maxWeightCount: number,
): Classifiers {
  const dense = new Float32Array(models.length * VECTOR_WIDTH);
  const biases = new Float32Array(models.length);
  const starts = new Uint32Array(models.length + 1);
  const features: number[] = [];
  const weights: number[] = [];
  for (const [partition, model] of models.entries()) {
    const sign = model?.labels[0] === POSITIVE_LABEL ? 1 : -1;
    const matrix = (model?.data.matrix ?? new Float64Array(1)).map((weight) => sign * weight);
    biases[partition] = matrix[0];
    dense.set(matrix.subarray(1, 1 + VECTOR_WIDTH), partition * VECTOR_WIDTH);
    const namedWeights = matrix.subarray(1 + VECTOR_WIDTH).map((weight) => weight * NAMED_FEATURE_VALUE);
    const retainedFeatures = [...namedWeights.keys()]
      .filter((feature) => Math.abs(namedWeights[feature]) >= MIN_WEIGHT)
      .sort((a, b) => Math.abs(namedWeights[b]) - Math.abs(namedWeights[a]))
      .slice(0, maxWeightCount);
    for (const feature of retainedFeatures.sort((a, b) => a - b)) {
      features.push(feature);
      weights.push(Math.max(-MAX_INT8, Math.min(MAX_INT8, Math.round(namedWeights[feature] / WEIGHT_UNIT))));
    }
    starts[partition + 1] = features.length;
  }
  return {
    dense: quantizeVectors(dense, VECTOR_WIDTH),
    biases,
    starts,
    features: Uint16Array.from(features),
    weights: Int8Array.from(weights),
  };
}
