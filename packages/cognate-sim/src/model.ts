import { defineModel } from "@tallygram/io/model";
import { computeSigmoid } from "@tallygram/numeric";
import type { Calibration } from "@tallygram/svm/internal";
import type { EditCosts } from "./aligner.ts";
import { extractExtendedFeatures } from "./features/extended.ts";
import { Scorer, type Weights } from "./scorer.ts";

const TASK = "cognates";
/** A candidate with a lower score is clearly not a cognate, and does not penalize the others. */
const MIN_COMPETING_SCORE = -1;
const COMPETITION_WEIGHT = 0.3;

/** The contents of a model file. The property names are part of the file format. */
export interface ModelData extends Weights {
  costs: EditCosts;
  /** The calibration of a single pair's score. */
  alone: Calibration;
  /** The calibration of a score after {@link applyCompetitionPenalty}. */
  amongRivals: Calibration;
}

/** A trained similarity model for one pair of languages. */
export class CognateModel {
  readonly task = TASK;
  readonly data: ModelData;
  readonly scorer: Scorer;

  constructor(data: ModelData) {
    this.data = data;
    this.scorer = new Scorer(extractExtendedFeatures, data.costs, data);
  }

  /** Converts `score` to a probability. `isPenalized` is true for a result of {@link applyCompetitionPenalty}. */
  computeConfidence(score: number, isPenalized = false): number {
    const { scale, offset } = isPenalized ? this.data.amongRivals : this.data.alone;
    return computeSigmoid(scale * score + offset);
  }
}

/** The functions that load and save cognate models. There is no default model, so a path is required. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: TASK,
  version: 1,
  create: (data: ModelData) => new CognateModel(data),
});

/** Lowers each candidate's score in proportion to the best of the other `scores`: a word rarely has two cognates. */
export function applyCompetitionPenalty(scores: Float64Array): Float64Array {
  let best = MIN_COMPETING_SCORE;
  let runnerUp = MIN_COMPETING_SCORE;
  for (const score of scores) {
    runnerUp = Math.max(runnerUp, Math.min(best, score));
    best = Math.max(best, score);
  }
  return scores.map(
    (score) => score - COMPETITION_WEIGHT * ((score === best ? runnerUp : best) - MIN_COMPETING_SCORE),
  );
}
