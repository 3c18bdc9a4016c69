import type { Examples, LinearModel } from "@tallygram/svm/internal";
import { VECTOR_WIDTH } from "./noun-space.ts";

/** The parameter C of PA-II. */
const AGGRESSIVENESS = 0.0007;

/**
 * The SVMs fit each head's weights to the noun vectors. This fits an additive correction of each noun vector to those
 * weights, which recovers some of the information lost in the projection. It makes one pass of passive-aggressive
 * updates (PA-II, Crammer et al. 2006).
 * @param corrections `VECTOR_WIDTH` values for each noun that has a vector. They are updated in place.
 * @param examples The examples that `model` was trained on.
 * @param vectorRows The row of each example's noun, or -1.
 */
export function updateCorrections(
  corrections: Float32Array,
  model: LinearModel,
  examples: Examples,
  vectorRows: number[],
  classWeights: Record<number, number>,
): void {
  const weights = new Float64Array(VECTOR_WIDTH).map((_, index) => model.weight(index));
  const squaredNorm = weights.reduce((sum, weight) => sum + weight * weight, 0);
  const scores = new Float64Array(2);
  for (const [example, row] of vectorRows.entries()) {
    if (row < 0) continue;
    const label = examples.labels[example];
    const offset = row * VECTOR_WIDTH;
    let score = model.computeRowScores(examples, example, scores)[0];
    for (let index = 0; index < VECTOR_WIDTH; index++) score += weights[index] * corrections[offset + index];
    const sign = label === model.labels[0] ? 1 : -1;
    const loss = 1 - sign * score;
    if (loss <= 0) continue;
    const step = (sign * loss) / (squaredNorm + 1 / (2 * AGGRESSIVENESS * (classWeights[label] ?? 1)));
    for (let index = 0; index < VECTOR_WIDTH; index++) corrections[offset + index] += step * weights[index];
  }
}
