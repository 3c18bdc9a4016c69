// src/train.ts sets the exported globals.
// The state that the binary and multiclass solvers share. src/train.ts allocates the arrays.

import { getClass } from "./row";

export const HINGE: u32 = 0;
export const SQUARED_HINGE: u32 = 1;

export let loss: u32 = HINGE;
export let rowCount: u32 = 0;
/** The address of each row. */
export let rows: usize = 0;
export let weights: usize = 0;
/** The dual variables, each divided by its row's cost. */
export let duals: usize = 0;
/** The cost of each class: C times the class weight. */
export let costs: usize = 0;

/** The f64 results of the last kernel call. */
export const TOTALS = memory.data(48, 8);

export function getRow(index: u32): usize {
  return load<u32>(rows + (index << 2));
}

export function getCost(row: usize): f64 {
  return load<f64>(costs + (getClass(row) << 3));
}

/** Writes the results of a pass to `TOTALS`, with the square root of `meanSquare`, the mean squared KKT violation. */
export function setTotals(totalLoss: f64, gap: f64, activeCount: u32, work: f64, meanSquare: f64): void {
  store<f64>(TOTALS, totalLoss);
  store<f64>(TOTALS, gap, 8);
  store<f64>(TOTALS, <f64>activeCount, 16);
  store<f64>(TOTALS, work, 24);
  store<f64>(TOTALS, Math.sqrt(meanSquare), 32);
}
