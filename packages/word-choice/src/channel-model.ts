// The noisy channel model: P(observed | intended) is the error rate times that pair's weight in a confusion matrix.
// Bayes's rule then converts the members' probabilities in a gap to the odds that the observed one is an error.
import type { ConfusionMatrix, SetSpec } from "./model-data.ts";

/** The error rate that sets are calibrated for: one error in 200 occurrences. */
export const ERROR_RATE = 1 / 200;

/** Counts cannot tell which of two antonyms was intended, and suggesting the other would change the meaning. */
const ANTONYMS = new Set(
  `before/after above/beneath on/off onto/off to/from into/from towards/from for/against with/against
  over/beneath down/above before/behind before/during after/during not/now`.split(/\s+/),
);

/** Returns a copy of `matrix`, which has a row and a column for each of `members`, with each weight transformed. */
export function mapMatrix(
  matrix: ConfusionMatrix,
  members: readonly string[],
  transform: (weight: number, intended: string, observed: string) => number,
): ConfusionMatrix {
  const size = members.length;
  return matrix.map((weight, cell) =>
    transform(weight, members[Math.floor(cell / size)], members[cell % size]),
  );
}

/** Derives a matrix from member `frequencies`. A frequent word replaces a rare one more often than the reverse. */
export function buildConfusionMatrix(frequencies: number[], spec: SetSpec): ConfusionMatrix {
  const { similarity = 1, oneWay } = spec;
  const size = frequencies.length;
  return new Float32Array(size * size).map((_, cell) => {
    const intended = Math.floor(cell / size);
    const observed = cell % size;
    if (intended === observed || (oneWay && observed > 0)) return 0;
    const frequencyFactor = Math.min(1, Math.sqrt((frequencies[observed] + 1) / (frequencies[intended] + 1)));
    return (similarity * frequencyFactor) / Math.sqrt(size - 1);
  });
}

/** Returns a copy of `matrix` with a weight of 0 between antonyms. */
export function excludeAntonyms(matrix: ConfusionMatrix, members: readonly string[]): ConfusionMatrix {
  return mapMatrix(matrix, members, (weight, intended, observed) =>
    ANTONYMS.has(`${intended}/${observed}`) || ANTONYMS.has(`${observed}/${intended}`) ? 0 : weight,
  );
}

/** From log-probability `scores`, returns the odds that `observed` replaced `intended`, divided by the error rate. */
export function computeErrorOdds(
  scores: Float64Array,
  matrix: ConfusionMatrix,
  intended: number,
  observed: number,
): number {
  const weight = matrix[intended * scores.length + observed];
  return weight > 0 ? weight * Math.exp(scores[intended] - scores[observed]) : 0;
}

/** Finds the member with the highest {@link computeErrorOdds}. If all odds are 0, the result is `observed`. */
export function findBestAlternative(
  scores: Float64Array,
  matrix: ConfusionMatrix,
  observed: number,
): { alternative: number; odds: number } {
  let alternative = observed;
  let maxOdds = 0;
  for (let intended = 0; intended < scores.length; intended++) {
    const odds = computeErrorOdds(scores, matrix, intended, observed);
    if (odds <= maxOdds) continue;
    alternative = intended;
    maxOdds = odds;
  }
  return { alternative, odds: maxOdds };
}
