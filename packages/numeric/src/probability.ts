/** Converts log odds to a probability: 1 / (1 + exp(-logOdds)). */
export function computeSigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Returns the largest of `values`, or -Infinity if there are none. */
export function findMaximum(values: ArrayLike<number>): number {
  let maximum = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < values.length; index++) maximum = Math.max(maximum, values[index]);
  return maximum;
}

/** Returns log(sum(exp(logits))) without overflow. */
export function computeLogSumExp(logits: ArrayLike<number>): number {
  const maximum = findMaximum(logits);
  let total = 0;
  for (let index = 0; index < logits.length; index++) total += Math.exp(logits[index] - maximum);
  return maximum + Math.log(total);
}

/** Replaces `logits` with their softmax probabilities, and returns the same array. */
export function applySoftmax<Logits extends number[] | Float64Array>(logits: Logits): Logits {
  const maximum = findMaximum(logits);
  let total = 0;
  for (let index = 0; index < logits.length; index++) {
    logits[index] = Math.exp(logits[index] - maximum);
    total += logits[index];
  }
  for (let index = 0; index < logits.length; index++) logits[index] /= total;
  return logits;
}
