import type { Trial } from "@tallygram/selpref-dsp/internal";
import type { Score } from "../results.ts";
import { computeJackknifeInterval, computeSum, computeWilsonInterval } from "../scores.ts";

/** Scores a pair of word ids. A positive score accepts the pair, and `undefined` means that it cannot be scored. */
export type PairScorer = (head: number, noun: number) => number | undefined | Promise<number | undefined>;

/** The names of the scores that {@link evaluateTrials} returns. */
export const METRIC_NAMES = ["P", "R", "F", "Weighted F", "Pairwise", "Coverage"];

/** The nouns of a trial: the positive one, and then the negative ones. */
type ScoredTrial = { score: number; frequency: number }[];

/** With `isWeighted`, each noun counts in proportion to its frequency. */
function computeMetrics(trials: readonly ScoredTrial[], isWeighted = false): Record<string, number> {
  let truePositiveWeight = 0;
  let acceptedWeight = 0;
  let positiveWeight = 0;
  for (const trial of trials)
    for (const [index, { score, frequency }] of trial.entries()) {
      const weight = isWeighted ? frequency : 1;
      if (index === 0) positiveWeight += weight;
      if (score > 0) acceptedWeight += weight;
      if (score > 0 && index === 0) truePositiveWeight += weight;
    }
  const precision = truePositiveWeight / acceptedWeight;
  const recall = truePositiveWeight / positiveWeight;
  return { precision, recall, fScore: (2 * precision * recall) / (precision + recall) };
}

/** Computes the metrics of Bergsma (2010, table 6.1). A pair that `scorePair` cannot score counts as rejected. */
export async function evaluateTrials(
  trials: readonly Trial[],
  scorePair: PairScorer,
  nounFrequencies: Float64Array,
): Promise<Score[]> {
  const scoredTrials = await Array.fromAsync(trials, ({ head, positive, negatives }) =>
    Array.fromAsync([positive, ...negatives], async (noun) => ({
      score: (await scorePair(head, noun)) ?? -Infinity,
      frequency: nounFrequencies[noun],
    })),
  );
  // Pairwise accuracy compares the positive noun with the first negative one. A tie counts as half correct.
  const pairwiseCredits = scoredTrials
    .filter(([positive, negative]) => Math.max(positive.score, negative.score) > -Infinity)
    .map(([positive, negative]) => (Math.sign(positive.score - negative.score) + 1) / 2);
  return [
    computeJackknifeInterval(scoredTrials, (subset) => computeMetrics(subset).precision),
    computeJackknifeInterval(scoredTrials, (subset) => computeMetrics(subset).recall),
    computeJackknifeInterval(scoredTrials, (subset) => computeMetrics(subset).fScore),
    computeJackknifeInterval(scoredTrials, (subset) => computeMetrics(subset, true).fScore),
    computeWilsonInterval(computeSum(pairwiseCredits), pairwiseCredits.length, 1),
    computeWilsonInterval(pairwiseCredits.length, trials.length, 1),
  ];
}
