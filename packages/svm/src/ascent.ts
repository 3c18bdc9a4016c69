// Minimizes |w|^2 / 2 + the sum over rows of cost * loss, until the duality gap is within the tolerance. Rounds of
// cheap sweeps over the active rows alternate with exact evaluations of all rows. See assembly/proximal.ts for damping.

import type { SolveKernel } from "./kernel.ts";

/** The convergence report of a training run. */
export interface TrainingReport {
  /** The value of the primal objective. */
  objective: number;
  /** The relative duality gap: `objective` exceeds the minimum by at most this fraction. */
  gap: number;
  /** Whether `gap` reached `tolerance` within `maxPasses`. */
  converged: boolean;
  /** The work done, in passes over the data. */
  passes: number;
}

/** One problem in the kernel's memory: one class against the rest, or all classes jointly. */
export interface DualProblem {
  kernel: SolveKernel;
  isJoint: boolean;
  weights: Float64Array;
  center: Float32Array;
  /** The weights from this index on are free, that is, unregularized. */
  freeStart: number;
  /** The step size of the free weights. */
  freeStep: number;
  /** The curvature of the dual objective: C times the mean squared norm of a row, scaled for the loss. */
  curvature: number;
  /** Whether `weights` and the duals hold a previous solution. */
  isWarmStart: boolean;
  /** A smaller objective is zero up to rounding, as when the free weights alone separate the classes. */
  negligibleObjective: number;
}

// The unit of work is about one byte of a row.
/** The default limit counts a pass as at least this much work, so a small problem gets more passes. */
const MIN_PASS_WORK = 4e6;
const CALL_WORK = 1024;
const RECENTER_WORK_PER_WEIGHT = 4;
const DEFAULT_MAX_PASSES = 2000;
const PASSES_PER_ROUND = 3;
const DAMPING_FACTOR = 1.3;

/** Returns a first-order estimate of the free weights' contribution to the duality gap. */
function estimateFreeGap({ weights, center, freeStart, freeStep }: DualProblem): number {
  let gap = 0;
  for (let index = freeStart; index < weights.length; index++) {
    const distance = Math.abs(weights[index] - center[index]);
    gap += (Math.max(Math.abs(weights[index]), distance) * distance) / freeStep;
  }
  return gap;
}

/** Takes one step of the method of multipliers on the free weights. */
function recenterFreeWeights({ weights, center, freeStart }: DualProblem): void {
  for (let index = freeStart; index < weights.length; index++) {
    const offset = weights[index] - center[index];
    center[index] = weights[index];
    weights[index] = center[index] + offset;
  }
}

/** Makes the previous solution the center, and recomputes the weights from it and the previous duals. */
function applyWarmStart({ kernel, isJoint, weights, center, freeStart }: DualProblem, damping: number): void {
  center.set(weights);
  for (let index = 0; index < weights.length; index++)
    weights[index] = center[index] * (index < freeStart ? damping / (1 + damping) : 1);
  (isJoint ? kernel.restoreMulticlass : kernel.restoreBinary)(1 / (1 + damping));
}

/** Balances the two parts of the gap: more damping reduces `rowGap` faster and `proximalGap` more slowly. */
function adaptDamping(damping: number, proximalGap: number, rowGap: number, maxDamping: number): number {
  const factor = proximalGap > 10 * rowGap ? 1 / DAMPING_FACTOR : proximalGap < rowGap ? DAMPING_FACTOR : 1;
  return Math.max(0, Math.min((1 + damping) * factor - 1, maxDamping));
}

/** Optimizes `problem` in place, until the relative gap is at most `tolerance` or the work reaches `maxPasses`. */
export function solveDual(problem: DualProblem, tolerance: number, maxPasses?: number): TrainingReport {
  const { kernel, isJoint, weights, center, freeStart, curvature, isWarmStart } = problem;
  const sweep = isJoint ? kernel.sweepMulticlass : kernel.sweepBinary;
  const evaluate = isJoint ? kernel.evaluateMulticlass : kernel.evaluateBinary;
  const totals = new Float64Array(kernel.memory.buffer, kernel.TOTALS.value, 5);
  // Damping conditions the dual but slows the center, so for a high curvature it grows only as the square root.
  const maxDamping = Math.max(0, Math.min(curvature, 8 * Math.sqrt(curvature)) - 1);
  let damping = maxDamping;
  if (isWarmStart) applyWarmStart(problem, damping);
  // The shrinking threshold is `shrinkFactor` times the root mean square KKT violation of the last sweep.
  let violation = 1;
  let shrinkFactor = 1;
  let rowGap = Number.POSITIVE_INFINITY;
  let work = 0;
  let workSinceRecenter = 0;

  for (;;) {
    evaluate(shrinkFactor * violation, work === 0 && !isWarmStart);
    let [loss, exactRowGap, activeCount, passWork] = totals;
    kernel.computeWeightNorms(freeStart, center.byteOffset, damping);
    const objective = loss + totals[0] / 2;
    let proximalGap = totals[1] / 2;
    const gap = exactRowGap + proximalGap + estimateFreeGap(problem);
    work += passWork;
    const isNegligible = objective < problem.negligibleObjective;
    const converged = gap <= tolerance * (objective - gap) || isNegligible;
    const maxWork = maxPasses ? maxPasses * passWork : DEFAULT_MAX_PASSES * Math.max(passWork, MIN_PASS_WORK);
    if (converged || !(work < maxWork)) {
      const relativeGap = isNegligible ? 0 : Math.max(0, gap / Math.max(0, objective - gap));
      return { objective, gap: relativeGap, converged, passes: work / passWork };
    }
    // An exact gap far above the sweeps' estimate means that shrinking removed rows too early.
    const isOvershrunk = exactRowGap > 4 * (rowGap + proximalGap);
    shrinkFactor = isOvershrunk ? Math.min(2 * shrinkFactor, 1000) : Math.max(1, 0.9 * shrinkFactor);

    const targetGap = Math.min(gap / 2, Math.max(gap / 30, (tolerance * objective) / 2));
    const roundEnd = work + PASSES_PER_ROUND * passWork;
    const freeWeights = weights.slice(freeStart);
    const maxDrift = shrinkFactor * violation;
    for (let estimatedGap = gap; estimatedGap > targetGap && work < roundEnd;) {
      if (workSinceRecenter >= RECENTER_WORK_PER_WEIGHT * freeStart && maxDamping > 0) {
        const newDamping = adaptDamping(damping, proximalGap, rowGap, maxDamping);
        kernel.recenterWeights(freeStart, center.byteOffset, damping, newDamping);
        damping = newDamping;
        proximalGap = totals[1] / 2;
        workSinceRecenter = 0;
      }
      const freeGap = estimateFreeGap(problem);
      recenterFreeWeights(problem);
      sweep(activeCount, 1 / (1 + damping), shrinkFactor * violation);
      [, rowGap, activeCount, , violation] = totals;
      work += totals[3] + CALL_WORK;
      workSinceRecenter += totals[3] + CALL_WORK;
      estimatedGap = rowGap + proximalGap + freeGap;
      // A diverging free weight may be constrained only by inactive rows, so a large drift forces an evaluation.
      if (freeWeights.some((weight, index) => Math.abs(weights[freeStart + index] - weight) > maxDrift))
        break;
    }
  }
}
