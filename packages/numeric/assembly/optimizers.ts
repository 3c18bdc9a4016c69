import { addScaled, dot, fill } from "./vectors";

/** Returns `decay * average + (weight * value + floor)`. `floor` prevents subnormal results, which are slow. */
function updateAverage(average: v128, decay: f32, value: v128, weight: f32, floor: f32): v128 {
  const increment = f32x4.add(f32x4.mul(value, f32x4.splat(weight)), f32x4.splat(floor));
  return f32x4.add(f32x4.mul(average, f32x4.splat(decay)), increment);
}

/**
 * Takes one step of Adam (Kingma and Ba 2015), without bias correction. For every four weights, `moments` has their
 * four first moments, then their four second moments.
 */
export function applyAdam(weights: usize, gradients: usize, moments: usize, length: u32, rate: f32): void {
  for (let offset: u32 = 0; offset < length << 2; offset += 16) {
    const gradient = v128.load(gradients + offset);
    const square = f32x4.mul(gradient, gradient);
    const state = moments + 2 * offset;
    const mean = inline.always(updateAverage(v128.load(state), 0.9, gradient, 0.1, 1e-20));
    const meanSquare = inline.always(updateAverage(v128.load(state, 16), 0.999, square, 0.001, 1e-12));
    v128.store(state, mean);
    v128.store(state, meanSquare, 16);
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.sqrt(meanSquare));
    v128.store(weights + offset, f32x4.sub(v128.load(weights + offset), step));
  }
}

/** A weight table with sparse gradients. Threads share `weights` and `squareSums`; the other arrays are per thread. */
@unmanaged
export class EmbeddingTable {
  width: u32;
  weights: usize;
  /** For each row, the sum over past steps of its gradient's mean square. */
  squareSums: usize;
  /** For each row, the address of its pending gradient, or 0. */
  gradientAddresses: usize;
  /** The indices of the `pendingCount` rows that have a pending gradient, and those gradients. */
  pendingRows: usize;
  gradients: usize;
  pendingCount: u32;

  getRowAddress(row: u32): usize {
    return this.weights + 4 * this.width * row;
  }

  /** Adds `scale` times `gradient` to the pending gradient of `row`. */
  addGradient(row: u32, gradient: usize, scale: f32): void {
    const entry = this.gradientAddresses + (row << 2);
    if (load<u32>(entry) === 0) {
      store<u32>(entry, this.gradients + 4 * this.width * this.pendingCount);
      store<u32>(this.pendingRows + (this.pendingCount++ << 2), row);
      fill(load<u32>(entry), this.width, 0);
    }
    addScaled(load<u32>(entry), gradient, this.width, scale);
  }

  /** Applies and clears the pending gradients by row-wise AdaGrad. `epsilon` damps a row's first, small gradients. */
  applyAdaGrad(rate: f32, epsilon: f32): void {
    for (let index: u32 = 0; index < this.pendingCount; index++) {
      const row = load<u32>(this.pendingRows + (index << 2));
      const gradient = this.gradients + 4 * this.width * index;
      const meanSquare = dot(gradient, gradient, this.width) / <f32>this.width;
      const squareSum = load<f32>(this.squareSums + (row << 2)) + meanSquare;
      store<f32>(this.squareSums + (row << 2), squareSum);
      addScaled(this.getRowAddress(row), gradient, this.width, -rate / sqrt<f32>(squareSum + epsilon));
      store<u32>(this.gradientAddresses + (row << 2), 0);
    }
    this.pendingCount = 0;
  }
}
