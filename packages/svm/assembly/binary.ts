// src/train.ts sets the exported globals.
// Dual coordinate ascent for one class against the rest (Hsieh et al. 2008). A row x with sign y has the margin y w.x
// and one dual variable, and contributes step * cost * dual * y * x to the weights. proximal.ts explains `step`.

import { getActiveRow, prefetchRows, setActiveRow, shuffleActiveRows } from "./active-set";
import { duals, getCost, getRow, HINGE, loss, rowCount, SQUARED_HINGE, setTotals, weights } from "./problem";
import { addShared, dotShared, getClass, getRowIndex, getSharedBytes, getSharedNorm } from "./row";

export let positiveClass: u32 = 0;

function getSign(row: usize): f64 {
  return select<f64>(1, -1, getClass(row) === positiveClass);
}

function computeMargin(row: usize): f64 {
  return getSign(row) * dotShared(row, weights, 8);
}

function getDualAddress(row: usize): usize {
  return duals + (getRowIndex(row) << 2);
}

function computeLoss(margin: f64): f64 {
  const slack = max<f64>(1 - margin, 0);
  if (loss === HINGE) return slack;
  return loss === SQUARED_HINGE ? slack * slack : max<f64>(-margin, 0) + Math.log1p(Math.exp(-abs(margin)));
}

/** Returns the lower bound that `dual` gives on the loss at `margin`. It equals the loss at the optimum. */
function computeLossBound(margin: f64, dual: f64): f64 {
  if (loss === HINGE) return dual * (1 - margin);
  if (loss === SQUARED_HINGE) return dual * (1 - margin - dual / 4);
  const entropy = dual > 0 && dual < 1 ? -dual * Math.log(dual) - (1 - dual) * Math.log1p(-dual) : 0;
  return entropy - dual * margin;
}

/** Solves b = sigmoid(-margin - curvature * (b - dual)) by Newton's method on logit(b), safeguarded by bisection. */
function solveLogisticDual(margin: f64, dual: f64, curvature: f64): f64 {
  let low = -margin - curvature * (1 - dual);
  let high = -margin + curvature * dual;
  let logit = -margin;
  while (true) {
    const value = 1 / (1 + Math.exp(-logit));
    const residual = logit + margin + curvature * (value - dual);
    const slope = value * (1 - value);
    const delta = -residual / (1 + curvature * slope);
    if (!(abs(delta) > 0.2)) return value + slope * delta;
    if (residual > 0) high = logit;
    else low = logit;
    logit = logit + delta > low && logit + delta < high ? logit + delta : (low + high) / 2;
  }
}

/** Returns the optimal value of one dual variable, with all others fixed. */
function solveDual(margin: f64, dual: f64, curvature: f64): f64 {
  if (loss === HINGE) return min<f64>(max<f64>(dual + (1 - margin) / (curvature + 1e-30), 0), 1);
  if (loss === SQUARED_HINGE) return max<f64>(dual + (1 - margin - dual / 2) / (curvature + 0.5), 0);
  return solveLogisticDual(margin, dual, curvature);
}

/** Returns 1 if `dual` is at a bound and its gradient points outward by more than `threshold`, without branching. */
function canShrink(margin: f64, dual: f64, threshold: f64): u32 {
  const isAtZero = <u32>(dual === 0) & <u32>(margin > 1 + threshold) & <u32>(loss <= SQUARED_HINGE);
  return isAtZero | (<u32>(dual === 1) & <u32>(margin < 1 - threshold) & <u32>(loss === HINGE));
}

/** Optimizes the duals of the `count` active rows in random order, and shrinks the active set. */
export function sweepBinary(count: u32, step: f64, shrinkThreshold: f64): void {
  shuffleActiveRows(count);
  let activeCount: u32 = 0;
  let gap: f64 = 0;
  let work: f64 = 0;
  let updateCount: f64 = 1e-30;
  let squaredViolation: f64 = 0;
  for (let index: u32 = 0; index < count; index++) {
    prefetchRows(index, count, 4);
    const row = getActiveRow(index);
    const margin = computeMargin(row);
    const dual = <f64>load<f32>(getDualAddress(row));
    work += <f64>(getSharedBytes(row) + 64);
    if (canShrink(margin, dual, shrinkThreshold)) continue;
    setActiveRow(activeCount++, row);
    const cost = getCost(row);
    const curvature = cost * step * getSharedNorm(row);
    const newDual = <f32>solveDual(margin, dual, curvature);
    const delta = <f64>newDual - dual;
    if (delta === 0) continue;
    // The exact logistic gap needs three logarithms. Its second-order estimate is enough to end a round of sweeps.
    if (loss > SQUARED_HINGE)
      gap += (cost * delta * delta) / ((newDual + dual) * (2 - newDual - dual) * 0.5 + 1e-9);
    else gap += cost * (computeLoss(margin) - computeLossBound(margin, dual));
    squaredViolation += delta * delta * curvature * curvature;
    updateCount += 1;
    store<f32>(getDualAddress(row), newDual);
    addShared(row, weights, 8, delta * cost * step * getSign(row));
  }
  setTotals(0, gap, activeCount, work, squaredViolation / updateCount);
}

/** Computes the exact loss and duality gap over all rows, and rebuilds the active set. */
export function evaluateBinary(shrinkThreshold: f64): void {
  let activeCount: u32 = 0;
  let totalLoss: f64 = 0;
  let totalBound: f64 = 0;
  let work: f64 = 0;
  for (let index: u32 = 0; index < rowCount; index++) {
    const row = getRow(index);
    const margin = computeMargin(row);
    const dual = <f64>load<f32>(getDualAddress(row));
    totalLoss += getCost(row) * computeLoss(margin);
    totalBound += getCost(row) * computeLossBound(margin, dual);
    work += <f64>(getSharedBytes(row) + 64);
    setActiveRow(activeCount, row);
    activeCount += 1 - canShrink(margin, dual, shrinkThreshold);
  }
  setTotals(totalLoss, totalLoss - totalBound, activeCount, work, 0);
}

/** Adds the contribution of the stored duals to the weights, for a warm start. */
export function restoreBinary(step: f64): void {
  for (let index: u32 = 0; index < rowCount; index++) {
    const row = getRow(index);
    const scale = <f64>load<f32>(getDualAddress(row)) * getCost(row) * step * getSign(row);
    if (scale !== 0) addShared(row, weights, 8, scale);
  }
}
