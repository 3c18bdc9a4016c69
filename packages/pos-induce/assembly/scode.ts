// The inner loop of S-CODE. A row is 32 floats: a unit vector in the first 28, and its update count in the last.
// A pair is the addresses of two rows.

const UPDATE_COUNT_OFFSET: u32 = 124;
const INITIAL_LEARNING_RATE: f32 = 0.2;
/** The number of updates after which a row's learning rate has halved. */
const HALF_LIFE: f32 = 50;

/** Returns the sum of the four lanes in every lane. */
function sumLanes(lanes: v128): v128 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.add(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2));
}

function multiplyLanes(u: usize, v: usize, offset: u32): v128 {
  return f32x4.mul(v128.load(u + offset), v128.load(v + offset));
}

function dotRows(u: usize, v: usize): f32 {
  const low = f32x4.add(
    f32x4.add(multiplyLanes(u, v, 0), multiplyLanes(u, v, 16)),
    f32x4.add(multiplyLanes(u, v, 32), multiplyLanes(u, v, 48)),
  );
  const high = f32x4.add(
    f32x4.add(multiplyLanes(u, v, 64), multiplyLanes(u, v, 80)),
    multiplyLanes(u, v, 96),
  );
  return f32x4.extract_lane(sumLanes(f32x4.add(low, high)), 0);
}

/** Returns p x + q y - r z, for the four floats at `offset` of the rows x, y and z. */
function combineLanes(offset: u32, p: v128, x: usize, q: v128, y: usize, r: v128, z: usize): v128 {
  const sum = f32x4.add(f32x4.mul(p, v128.load(x + offset)), f32x4.mul(q, v128.load(y + offset)));
  return f32x4.sub(sum, f32x4.mul(r, v128.load(z + offset)));
}

function square(lanes: v128): v128 {
  return f32x4.mul(lanes, lanes);
}

/** Moves `row` toward the `positive` sample and away from the `negative` one, then scales it to unit length. */
function updateRow(row: usize, positive: usize, negative: usize, negativeWeight: f32): void {
  const updateCount = load<f32>(row, UPDATE_COUNT_OFFSET);
  const rate = (INITIAL_LEARNING_RATE * HALF_LIFE) / (HALF_LIFE + updateCount);
  store<f32>(row, updateCount + 1, UPDATE_COUNT_OFFSET);
  const decay = f32x4.splat(1 - rate + rate * negativeWeight);
  const attraction = f32x4.splat(rate);
  const repulsion = f32x4.splat(rate * negativeWeight);
  const a = inline.always(combineLanes(0, decay, row, attraction, positive, repulsion, negative));
  const b = inline.always(combineLanes(16, decay, row, attraction, positive, repulsion, negative));
  const c = inline.always(combineLanes(32, decay, row, attraction, positive, repulsion, negative));
  const d = inline.always(combineLanes(48, decay, row, attraction, positive, repulsion, negative));
  const e = inline.always(combineLanes(64, decay, row, attraction, positive, repulsion, negative));
  const f = inline.always(combineLanes(80, decay, row, attraction, positive, repulsion, negative));
  const g = inline.always(combineLanes(96, decay, row, attraction, positive, repulsion, negative));
  const low = f32x4.add(f32x4.add(square(a), square(b)), f32x4.add(square(c), square(d)));
  const squaredNorm = sumLanes(f32x4.add(low, f32x4.add(f32x4.add(square(e), square(f)), square(g))));
  const scale = f32x4.splat(1 / sqrt<f32>(f32x4.extract_lane(squaredNorm, 0)));
  v128.store(row, f32x4.mul(a, scale));
  v128.store(row, f32x4.mul(b, scale), 16);
  v128.store(row, f32x4.mul(c, scale), 32);
  v128.store(row, f32x4.mul(d, scale), 48);
  v128.store(row, f32x4.mul(e, scale), 64);
  v128.store(row, f32x4.mul(f, scale), 80);
  v128.store(row, f32x4.mul(g, scale), 96);
}

/** The number of pairs whose weights are computed before any is updated, so that their cache misses overlap. */
const BATCH_SIZE: u32 = 16;
const NEGATIVE_WEIGHTS = memory.data(8 * 16, 16);
/** Rows are prefetched by loading them. Storing the result here keeps the compiler from removing the loads. */
const PREFETCH_SINK = memory.data(4);

/**
 * Updates both rows of each of `pairCount` pairs. The negative samples are the rows of `negativePairs`, which follow
 * the marginal distributions. `weightTable` has exp(-d^2) / Z by dot product, with `stepsPerUnit` entries for each
 * unit, and points to the entry for 0.
 */
export function updatePairs(
  pairs: usize,
  pairCount: u32,
  negativePairs: usize,
  weightTable: usize,
  stepsPerUnit: f32,
): void {
  for (let start: u32 = 0; start < pairCount; start += BATCH_SIZE) {
    const byteCount: u32 = 8 * min(BATCH_SIZE, pairCount - start);
    const batch = pairs + 8 * start;
    const negatives = negativePairs + 8 * start;
    let prefetched: u32 = 0;
    for (let offset: u32 = 0; offset < byteCount; offset += 4) {
      const row = load<u32>(batch + offset);
      const negative = load<u32>(negatives + offset);
      prefetched ^= load<u32>(row) ^ load<u32>(row, 64) ^ load<u32>(negative) ^ load<u32>(negative, 64);
    }
    store<u32>(PREFETCH_SINK, prefetched);
    // offset ^ 4 is the other side of the same pair.
    for (let offset: u32 = 0; offset < byteCount; offset += 4) {
      const product = inline.always(dotRows(load<u32>(batch + offset), load<u32>(negatives + (offset ^ 4))));
      // Adding 1.5 * 2^23 leaves the nearest integer in the low bits.
      const step = reinterpret<i32>(product * stepsPerUnit + 12582912) - 0x4b400000;
      store<f32>(NEGATIVE_WEIGHTS + offset, load<f32>(weightTable + 4 * step));
    }
    for (let side: u32 = 0; side < 8; side += 4)
      for (let offset = side; offset < byteCount; offset += 8) {
        const positive = load<u32>(batch + (offset ^ 4));
        const negative = load<u32>(negatives + (offset ^ 4));
        const weight = load<f32>(NEGATIVE_WEIGHTS + offset);
        inline.always(updateRow(load<u32>(batch + offset), positive, negative, weight));
      }
  }
}

/** Returns the mean of -d^2 over `pairCount` pairs, where d is the distance between a pair's rows. */
export function computeMeanLogAffinity(pairs: usize, pairCount: u32): f64 {
  let sum: f64 = 0;
  for (let pair = pairs; pair < pairs + 8 * pairCount; pair += 8)
    sum += dotRows(load<u32>(pair), load<u32>(pair, 4));
  return (2 * sum) / pairCount - 2;
}
