import { accuracy } from "@tallygram/core";
import { assertInteger, createRandom, shuffle, throwError, validateValue } from "@tallygram/core/internal";
import { createCalibratedModel, scoreRows } from "./calibrate.ts";
import { type Examples, selectRows } from "./examples.ts";
import { resolveSettings, type Settings } from "./settings.ts";
import { EXAMPLES, TUNE_OPTIONS, type TuneOptions } from "./spec.ts";
import { Problem, type TrainResult } from "./train.ts";

/** The result of `tune`. */
export interface TuneResult extends TrainResult {
  /** The selected cost. */
  C: number;
  /** The held-out accuracy of each cost that was tried, in ascending order of cost. */
  trials: { C: number; accuracy: number }[];
}

type Split = { problem: Problem; heldOut: Examples };

/** 1e-9, 3e-9, 1e-8, ..., 1e4. */
const DEFAULT_COSTS = Array.from({ length: 27 }, (_, n) => Number(`${n % 2 ? 3 : 1}e${(n >> 1) - 9}`));
/** The default search stops after this many trials without improvement, once C is high enough to affect the model. */
const MAX_STALE_TRIALS = 3;

/** Creates stratified folds. A class with only one example is never held out, so every fold trains on every class. */
async function createFolds(examples: Examples, foldCount: number, settings: Settings): Promise<Split[]> {
  const { labels } = examples;
  assertInteger("folds", foldCount, 2, labels.length);
  const rows = shuffle([...labels.keys()], createRandom(settings.seed)).sort((a, b) => labels[a] - labels[b]);
  const isSingleton = (index: number): boolean =>
    [index - 1, index + 1].every((neighbor) => labels[rows[neighbor]] !== labels[rows[index]]);
  const folds = rows.map((_, index) => (isSingleton(index) ? -1 : index % foldCount));
  const splits: Split[] = [];
  for (let fold = 0; fold < foldCount; fold++) {
    const trainingRows = rows.filter((_, index) => folds[index] !== fold);
    const heldOutRows = rows.filter((_, index) => folds[index] === fold);
    const problem = await Problem.load([selectRows(examples, trainingRows)], settings);
    splits.push({ problem, heldOut: selectRows(examples, heldOutRows) });
  }
  return splits;
}

/** Implements `tune`, which index.ts documents. Each trial is warm-started from the previous one. */
export async function tune(examples: Examples, options: TuneOptions = {}): Promise<TuneResult> {
  validateValue("examples", examples, EXAMPLES);
  const settings = resolveSettings(options, TUNE_OPTIONS);
  const { development: heldOut, folds = TUNE_OPTIONS.folds.default } = options;
  const problem = await Problem.load([examples], settings);
  const splits = heldOut ? [{ problem, heldOut }] : await createFolds(examples, folds, settings);
  const goldLabels = splits.flatMap((split) => [...split.heldOut.labels]);
  if (goldLabels.length === 0)
    throwError("There are no held-out examples on which to select C.", "BAD_INPUT");

  // Far below this cost no example reaches the margin, and C only scales the weights.
  const baseCost = 1 / problem.store.totalSquaredNorm;
  // VAR-SVM keeps changing below it, toward equal weights, which is best with few examples.
  const minCost = baseCost / (settings.kind === "var" ? 3000 : 30);
  const costs =
    options.costs?.toSorted((a, b) => a - b) ?? DEFAULT_COSTS.filter((C) => C > minCost || C > 10);
  const trials: TuneResult["trials"] = [];
  let best: { C: number; accuracy: number; results: TrainResult[] } | undefined;
  let staleCount = 0;
  for (const C of costs) {
    const results = splits.map((split) => split.problem.solve(C, true));
    const predictions = results.flatMap(({ model }, index) => [...model.predictAll(splits[index].heldOut)]);
    const trial = { C, accuracy: accuracy(predictions, goldLabels) };
    trials.push(trial);
    if (!best || trial.accuracy > best.accuracy) {
      best = { ...trial, results };
      staleCount = 0;
    } else if (!options.costs && C > 100 * baseCost && ++staleCount === MAX_STALE_TRIALS) break;
  }

  const { C, results } = best ?? throwError("`costs` must not be empty.");
  const { model, report } = heldOut ? results[0] : problem.solve(C);
  if (!options.calibrate) return { model, report, C, trials };
  const rows = splits.flatMap((split, index) => scoreRows(results[index].model, split.heldOut, model.labels));
  return { model: createCalibratedModel(model, rows), report, C, trials };
}
