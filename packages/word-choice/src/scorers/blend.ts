// A blend has a CS-SVM's features with the weights tied across candidates: the limit of VAR-SVM with a group for
// each pattern. Its few weights need little training data, and apply to any candidates, however rare.
import { SPANS } from "@tallygram/core/internal";
import { MIN_LARGE_SET_SIZE } from "../decision.ts";
import { computeLogCount } from "../methods.ts";
import type { BlendKind, BlendScorerData } from "../model-data.ts";
import type { CandidateSet, GapFeatures } from "./gap-features.ts";

// Indices into a blend's weights.
const BASE_FEATURE = 0;
const PRIOR_FEATURE = 1;
const INTERACTION_FEATURE = 2;
const FIRST_PATTERN_FEATURE = 3;
const FEATURES_PER_PATTERN = 4;
const LANGUAGE_MODEL_FEATURE = FIRST_PATTERN_FEATURE + FEATURES_PER_PATTERN * SPANS.length;
export const BLEND_FEATURE_COUNT = LANGUAGE_MODEL_FEATURE + 1;
/** The concentration of the Dirichlet prior whose mean is the base distribution. */
const PRIOR_CONCENTRATION = 3;
/** The `minLogFrequency` at which the interaction feature is 0. */
const TYPICAL_LOG_FREQUENCY = 8;

export function getBlendKind({ targetIds, wordIds }: CandidateSet): BlendKind {
  if (!targetIds) return "netless";
  return wordIds.length < MIN_LARGE_SET_SIZE ? "few" : "many";
}

export function extractBlendFeatures(
  { candidateSet, baseScores, lmScores, countTable, tableOffset }: GapFeatures,
  onFeature: (candidate: number, feature: number, value: number) => void,
): void {
  const { targetIds, minLogFrequency, logPriors } = candidateSet;
  const width = baseScores.length;
  // The network is more reliable for candidates that were frequent in its training text.
  const reliability = targetIds ? Math.tanh((minLogFrequency - TYPICAL_LOG_FREQUENCY) / 3) : 0;
  for (let candidate = 0; candidate < width; candidate++) {
    onFeature(candidate, BASE_FEATURE, baseScores[candidate]);
    onFeature(candidate, PRIOR_FEATURE, logPriors[candidate]);
    onFeature(candidate, INTERACTION_FEATURE, reliability * baseScores[candidate]);
    if (lmScores) onFeature(candidate, LANGUAGE_MODEL_FEATURE, lmScores[candidate]);
  }
  for (let span = 0, row = tableOffset; span < SPANS.length; span++, row += width) {
    let total = 0;
    for (let candidate = 0; candidate < width; candidate++) total += countTable[row + candidate];
    const feature = FIRST_PATTERN_FEATURE + FEATURES_PER_PATTERN * span;
    for (let candidate = 0; total > 0 && candidate < width; candidate++) {
      const count = countTable[row + candidate];
      if (count === 0) continue;
      const pseudoCount = PRIOR_CONCENTRATION * (Math.exp(baseScores[candidate]) + 1e-4);
      onFeature(candidate, feature, computeLogCount(count));
      onFeature(candidate, feature + 1, 1);
      onFeature(candidate, feature + 2, count / (total + 1));
      // The log ratio of the Dirichlet posterior to the prior, up to a term that all candidates share.
      onFeature(candidate, feature + 3, Math.log(1 + count / pseudoCount));
    }
  }
}

/** Creates a function that scores the candidates of one gap. It returns the same array on every call. */
export function createBlendScorer(
  { blends }: BlendScorerData,
  candidateSet: CandidateSet,
): (features: GapFeatures) => Float64Array {
  const weights = blends[getBlendKind(candidateSet)];
  const scores = new Float64Array(candidateSet.wordIds.length);
  const addFeature = (candidate: number, feature: number, value: number): void => {
    scores[candidate] += weights[feature] * value;
  };
  return (features) => {
    scores.fill(0);
    extractBlendFeatures(features, addFeature);
    return scores;
  };
}
