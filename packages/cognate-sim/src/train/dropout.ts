// Logistic regression by AdaGrad with dropout (Srivastava et al. 2014): each step uses a random subset of a row's
// features, so that no weight depends on the many features that overlap with it.
import { createRandom, shuffle } from "@tallygram/core/internal";
import { computeSigmoid } from "@tallygram/numeric";
import type { Examples } from "@tallygram/svm";

const EPOCH_COUNT = 10;
const RETENTION_PROBABILITY = 0.45;
const LEARNING_RATE = 0.15;
const BIAS_LEARNING_RATE = 0.02;
/** The initial sum of squared gradients. It limits the first steps of a weight with small gradients. */
const INITIAL_ACCUMULATOR = 3e-4;

/** Fits weights for the log odds that a row's label is 1 and not 0. `frequencies` is each column's row count. */
export function fitWithDropout(
  { starts, indices, values, labels }: Examples,
  columnCount: number,
  seed = 1,
): { weights: Float32Array; bias: number; frequencies: Float32Array } {
  const frequencies = new Float32Array(columnCount);
  for (let entry = 0; entry < indices.length; entry++) frequencies[indices[entry]]++;
  const random = createRandom(seed);
  // Features that nearly every row has are global measures, which no other feature replaces. They are never dropped.
  const retention = frequencies.map((count) => (count > 0.9 * labels.length ? 1 : RETENTION_PROBABILITY));
  const weights = new Float32Array(columnCount);
  const accumulators = new Float32Array(columnCount).fill(INITIAL_ACCUMULATOR);
  const rowOrder = Uint32Array.from(labels.keys());
  const retainedEntries: number[] = [];
  let bias = 0;
  for (let epoch = 0; epoch < EPOCH_COUNT; epoch++)
    for (const row of shuffle(rowOrder, random)) {
      let score = bias;
      let retainedCount = 0;
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        const probability = retention[indices[entry]];
        if (random() >= probability) continue;
        retainedEntries[retainedCount++] = entry;
        score += (weights[indices[entry]] * values[entry]) / probability;
      }
      const error = computeSigmoid(score) - labels[row];
      bias -= BIAS_LEARNING_RATE * error;
      for (let index = 0; index < retainedCount; index++) {
        const column = indices[retainedEntries[index]];
        const gradient = error * values[retainedEntries[index]];
        accumulators[column] += gradient * gradient;
        weights[column] -= (LEARNING_RATE * gradient) / Math.sqrt(accumulators[column]);
      }
    }
  return { weights, bias, frequencies };
}
