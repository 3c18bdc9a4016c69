import { throwError } from "../errors.ts";

/** @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length. */
export function assertSameLength(first: ArrayLike<unknown>, second: ArrayLike<unknown>): void {
  if (first.length !== second.length)
    throwError(`The lists must have the same length; received ${first.length} and ${second.length} items.`);
}

function countWhere({ length }: ArrayLike<unknown>, predicate: (index: number) => boolean): number {
  let count = 0;
  for (let index = 0; index < length; index++) if (predicate(index)) count++;
  return count;
}

/**
 * Returns the fraction of `predicted` labels that equal the `gold` ones, or NaN if there are none.
 * @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length.
 */
export function accuracy<Label>(predicted: ArrayLike<Label>, gold: ArrayLike<Label>): number {
  assertSameLength(predicted, gold);
  return countWhere(gold, (index) => predicted[index] === gold[index]) / gold.length;
}

/**
 * Returns the precision, recall and F-score of `predicted` against `gold` for the class `positive`. 0/0 counts as 0.
 * @param beta The weight of recall relative to precision in the F-score.
 * @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length.
 */
export function precisionRecall<Label>(
  predicted: ArrayLike<Label>,
  gold: ArrayLike<Label>,
  positive: Label,
  beta = 1,
): { precision: number; recall: number; f: number } {
  assertSameLength(predicted, gold);
  const truePositives = countWhere(
    gold,
    (index) => predicted[index] === positive && gold[index] === positive,
  );
  const precision = truePositives / countWhere(gold, (index) => predicted[index] === positive) || 0;
  const recall = truePositives / countWhere(gold, (index) => gold[index] === positive) || 0;
  const f = ((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall) || 0;
  return { precision, recall, f };
}

/**
 * McNemar's exact two-sided test of whether the predictions `first` and `second` match `gold` equally often.
 * @returns The number of items that only one of the two has correct, and the p-value.
 * @throws {TallygramError} `BAD_ARGUMENT` if the lists differ in length.
 */
export function mcnemar<Label>(
  first: ArrayLike<Label>,
  second: ArrayLike<Label>,
  gold: ArrayLike<Label>,
): { onlyFirst: number; onlySecond: number; p: number } {
  assertSameLength(first, gold);
  assertSameLength(second, gold);
  const onlyFirst = countWhere(
    gold,
    (index) => first[index] === gold[index] && second[index] !== gold[index],
  );
  const onlySecond = countWhere(
    gold,
    (index) => second[index] === gold[index] && first[index] !== gold[index],
  );
  const trialCount = onlyFirst + onlySecond;
  // The binomial terms are computed as logarithms, because 2 ** -trialCount underflows.
  let logProbability = -trialCount * Math.LN2;
  let tail = 0;
  for (let successes = 0; successes <= Math.min(onlyFirst, onlySecond); successes++) {
    tail += Math.exp(logProbability);
    logProbability += Math.log((trialCount - successes) / (successes + 1));
  }
  return { onlyFirst, onlySecond, p: Math.min(1, 2 * tail) };
}
