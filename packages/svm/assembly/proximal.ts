// The proximal point method. Dual ascent converges slowly when C times a row's squared norm is large, so the sweeps
// solve a better-conditioned problem with the added term damping / 2 * |w - center|^2, and the center then moves to
// its solution. If u is the weight vector that the duals define, w = (u + damping * center) / (1 + damping).

import { TOTALS, weights } from "./problem";

/** Writes |w|^2 and |w - u|^2 over the first `count` weights to `TOTALS`. */
export function computeWeightNorms(count: u32, center: usize, damping: f64): void {
  let squaredNorm: f64 = 0;
  let squaredOffset: f64 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const weight = load<f64>(weights + (index << 3));
    const offset = damping > 0 ? weight - <f64>load<f32>(center + (index << 2)) : 0;
    squaredNorm += weight * weight;
    squaredOffset += offset * offset;
  }
  store<f64>(TOTALS, squaredNorm);
  store<f64>(TOTALS, damping * damping * squaredOffset, 8);
}

/** Sets the center to w, recomputes w for that center and `newDamping`, and writes the old |w - u|^2 to `TOTALS`. */
export function recenterWeights(count: u32, center: usize, damping: f64, newDamping: f64): void {
  const step = 1 / (1 + newDamping);
  let squaredResidual: f64 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const weight = load<f64>(weights + (index << 3));
    const residual = damping * (weight - <f64>load<f32>(center + (index << 2)));
    store<f32>(center + (index << 2), <f32>weight);
    store<f64>(weights + (index << 3), (weight + residual + newDamping * <f64>(<f32>weight)) * step);
    squaredResidual += residual * residual;
  }
  store<f64>(TOTALS, squaredResidual, 8);
}
