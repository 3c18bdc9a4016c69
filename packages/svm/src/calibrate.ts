// Platt scaling (Platt 1999), and for more than two classes its one-parameter form, temperature scaling.

import { throwError, validateValue } from "@tallygram/core/internal";
import type { Examples } from "./examples.ts";
import { applyCalibration, type Calibration, LinearModel } from "./model.ts";
import { EXAMPLES, MODEL } from "./spec.ts";

/** The class scores of one example, and the index of its gold class among them. */
export interface ScoredRow {
  scores: Float64Array;
  goldIndex: number;
}

/** The cross-entropy, with its gradient and Hessian with respect to the scale (0) and the offset (1). */
type Derivatives = Record<"loss" | "g0" | "g1" | "h00" | "h01" | "h11", number>;

const MAX_ITERATIONS = 100;

function computeDerivatives(rows: readonly ScoredRow[], calibration: Calibration): Derivatives {
  // Label smoothing keeps the scale finite when every row is classified correctly.
  const smoothing = 1 / (rows.length + 2);
  const totals = { loss: 0, g0: 0, g1: 0, h00: 1e-12, h01: 0, h11: 1e-12 };
  for (const { scores, goldIndex } of rows) {
    const probabilities = applyCalibration(scores, calibration);
    const mean = scores.reduce((sum, score, index) => sum + score * probabilities[index], 0);
    scores.forEach((score, index) => {
      const probability = probabilities[index];
      const target = index === goldIndex ? 1 - smoothing : smoothing / (scores.length - 1);
      totals.loss -= target * Math.log(probability + 1e-300);
      totals.g0 += (probability - target) * score;
      totals.h00 += probability * (score - mean) ** 2;
      // The offset applies only to the first of two classes.
      if (index > 0 || scores.length > 2) return;
      totals.g1 += probability - target;
      totals.h01 += probability * (score - mean);
      totals.h11 += probability * (1 - probability);
    });
  }
  return totals;
}

/** Returns the maximum-likelihood calibration of `rows`, found by Newton's method with step halving. */
export function fitCalibration(rows: readonly ScoredRow[]): Calibration {
  let calibration: Calibration = { scale: 0, offset: 0 };
  let derivatives = computeDerivatives(rows, calibration);
  for (let iteration = 0, stepSize = 1; iteration < MAX_ITERATIONS; iteration++) {
    const { loss, g0, g1, h00, h01, h11 } = derivatives;
    const determinant = h00 * h11 - h01 ** 2;
    const scaleStep = (stepSize * (h11 * g0 - h01 * g1)) / determinant;
    const offsetStep = (stepSize * (h00 * g1 - h01 * g0)) / determinant;
    if (!(scaleStep * g0 + offsetStep * g1 > 1e-9 * loss)) break;
    const candidate = { scale: calibration.scale - scaleStep, offset: calibration.offset - offsetStep };
    const candidateDerivatives = computeDerivatives(rows, candidate);
    stepSize = candidateDerivatives.loss < loss ? 1 : stepSize / 2;
    if (stepSize < 1) continue;
    calibration = candidate;
    derivatives = candidateDerivatives;
  }
  return calibration;
}

/** Scores the examples whose label is in `labels`, in that class order. Returns [] if `model` lacks a class. */
export function scoreRows(model: LinearModel, examples: Examples, labels = model.labels): ScoredRow[] {
  const alignedExamples = model.alignFeatures(examples);
  const classIndices = labels.map((label) => model.labels.indexOf(label));
  if (classIndices.includes(-1)) return [];
  return Array.from(examples.labels, (label, row) => {
    const modelScores = model.computeRowScores(alignedExamples, row);
    const scores = Float64Array.from(classIndices, (classIndex) => modelScores[classIndex]);
    return { scores, goldIndex: labels.indexOf(label) };
  }).filter(({ goldIndex }) => goldIndex >= 0);
}

export function createCalibratedModel(model: LinearModel, rows: readonly ScoredRow[]): LinearModel {
  if (rows.length === 0)
    throwError(`No held-out example has one of the model's labels: ${model.labels.join(", ")}.`, "BAD_INPUT");
  return new LinearModel({ ...model.data, calibration: fitCalibration(rows) });
}

/**
 * Returns a copy of `model` that also gives probabilities.
 * @param heldOut Examples that `model` was not trained on.
 * @throws {TallygramError} `BAD_INPUT` if no example in `heldOut` has one of the model's labels.
 */
export function calibrate(model: LinearModel, heldOut: Examples): LinearModel {
  validateValue("model", model, MODEL);
  validateValue("heldOut", heldOut, EXAMPLES);
  return createCalibratedModel(model, scoreRows(model, heldOut));
}
