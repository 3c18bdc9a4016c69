import { mcnemar } from "@tallygram/core";
import type { Cell, Score, Table } from "./results.ts";

/** Whether a system was correct on each item. Several lists are macro-averaged. */
export type Outcomes = boolean[] | boolean[][];

/** Outcomes by system name and test set. A missing test set is `undefined`. */
export type OutcomesBySystem = Record<string, (Outcomes | undefined)[]>;

/** The 97.5th percentile of the standard normal distribution. */
const Z_CRITICAL = 1.959964;
const JACKKNIFE_GROUP_COUNT = 10;
/** The 97.5th percentile of Student's t with `JACKKNIFE_GROUP_COUNT - 1` degrees of freedom. */
const T_CRITICAL = 2.262157;

export const computeSum = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

/** Returns `scale * successCount / itemCount`, with Wilson's (1927) score interval. */
export function computeWilsonInterval(successCount: number, itemCount: number, scale = 100): Score {
  const zSquared = Z_CRITICAL ** 2;
  const variance = (successCount * (itemCount - successCount)) / itemCount;
  const center = (successCount + zSquared / 2) / (itemCount + zSquared);
  const radius = (Z_CRITICAL * Math.sqrt(variance + zSquared / 4)) / (itemCount + zSquared);
  const value = (scale * successCount) / itemCount;
  return { value, low: scale * (center - radius), high: scale * (center + radius), items: itemCount };
}

/** Returns the number of findings per 1,000 words. */
export function computeFalseAlarmRate(findingCount: number, wordCount: number): Score {
  return { ...computeWilsonInterval(findingCount, wordCount, 1000), lowerIsBetter: true };
}

/** Returns the mean of independent scores. Their intervals add in quadrature on each side, as in Newcombe (1998). */
export function computeMeanScore(scores: readonly Score[]): Score {
  const value = computeSum(scores.map((score) => score.value)) / scores.length;
  const computeRadius = (side: "low" | "high"): number =>
    Math.hypot(...scores.map((score) => score[side] - score.value)) / scores.length;
  const items = computeSum(scores.map((score) => score.items));
  return { value, low: value - computeRadius("low"), high: value + computeRadius("high"), items };
}

/** Returns the percentage of correct outcomes. Empty lists are left out of a macro-average. */
export function computeAccuracy(outcomes: Outcomes): Score {
  const lists = (Array.isArray(outcomes[0]) ? outcomes : [outcomes]) as boolean[][];
  const scores = lists.map((list) => computeWilsonInterval(list.filter(Boolean).length, list.length));
  return computeMeanScore(scores.filter(({ items }) => items > 0));
}

/** Returns `computeMetric(items)`, with a delete-a-group jackknife interval. */
export function computeJackknifeInterval<Item>(
  items: readonly Item[],
  computeMetric: (subset: readonly Item[]) => number,
): Score {
  const estimates = Array.from({ length: JACKKNIFE_GROUP_COUNT }, (_, group) =>
    computeMetric(items.filter((_, index) => index % JACKKNIFE_GROUP_COUNT !== group)),
  );
  const mean = computeSum(estimates) / JACKKNIFE_GROUP_COUNT;
  const squaredError = computeSum(estimates.map((estimate) => (estimate - mean) ** 2));
  const radius = T_CRITICAL * Math.sqrt((1 - 1 / JACKKNIFE_GROUP_COUNT) * squaredError);
  const value = computeMetric(items);
  return { value, low: value - radius, high: value + radius, items: items.length };
}

/**
 * Returns the `rows` and `reference` of a table. After `leadingRows`, each system has a row with its accuracy on each
 * test set, and McNemar's p against the system `reference`.
 */
export function compareAccuracies(
  outcomesBySystem: OutcomesBySystem,
  reference: string,
  ...leadingRows: Cell[][]
): Pick<Table, "rows" | "reference"> {
  const rows = Object.entries(outcomesBySystem).map(([system, outcomesByTestSet]) => [
    system,
    ...outcomesByTestSet.map((outcomes, testSetIndex) => {
      if (!outcomes) return null;
      const isCorrect = outcomes.flat();
      const isReferenceCorrect = outcomesBySystem[reference][testSetIndex]?.flat();
      if (isCorrect.length === 0) return "";
      if (system === reference || !isReferenceCorrect) return computeAccuracy(outcomes);
      const { p } = mcnemar(isCorrect, isReferenceCorrect, new Array(isCorrect.length).fill(true));
      return { ...computeAccuracy(outcomes), p };
    }),
  ]);
  return { rows: [...leadingRows, ...rows], reference };
}
