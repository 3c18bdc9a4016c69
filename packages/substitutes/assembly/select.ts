// Selects the top scores of one gap with a min-heap. Scores arrive in tiles, whose size is a multiple of 16.

/**
 * For computing 2^x: the minimum of x; a number that, added to x, leaves the nearest integer in the low bits; and the
 * coefficients of a polynomial for the remainder, from degree 4 down.
 */
const EXP2_CONSTANTS = memory.data<f32>([-60, 12582912, 0.00958285, 0.05590643, 0.24024099, 0.69312419, 1]);

let heapKeys: usize = 0;
let heapSize: u32 = 0;
let maxScore: f32 = 0;
/** The sum of 10^(score - `maxScore`) over the scores so far. */
let mass: f64 = 0;

/** Packs `score` and `word` into a key that orders by ascending score, then by descending id. */
function encodeKey(score: f32, word: u32): i64 {
  const bits = reinterpret<i32>(score);
  return ((<i64>(bits ^ ((bits >> 31) >>> 1))) << 32) | <i64>~word;
}

function decodeScore(key: i64): f32 {
  const bits = <i32>(key >> 32);
  return reinterpret<f32>(bits ^ ((bits >> 31) >>> 1));
}

/** Replaces the minimum of a heap of `size` keys with `key`. The slot after the heap is overwritten by a sentinel. */
function replaceMinimum(size: u32, key: i64): void {
  let parent: u32 = 0;
  store<i64>(heapKeys + 8 * size, i64.MAX_VALUE);
  for (let child: u32 = 1; child < size; child = 2 * parent + 1) {
    child += <u32>(load<i64>(heapKeys + 8 * child, 8) < load<i64>(heapKeys + 8 * child));
    const childKey = load<i64>(heapKeys + 8 * child);
    if (childKey >= key) break;
    store<i64>(heapKeys + 8 * parent, childKey);
    parent = child;
  }
  store<i64>(heapKeys + 8 * parent, key);
}

/** Resets the state for a new gap. `address` must have space for `top` + 1 keys. */
export function startSelection(address: usize, top: u32): void {
  heapKeys = address;
  heapSize = top;
  maxScore = -f32.MAX_VALUE;
  mass = 0;
  for (let index: u32 = 0; index < top; index++)
    store<i64>(heapKeys + 8 * index, encodeKey(f32.NEGATIVE_INFINITY, 0));
}

/** Inserts each of `count` scores that exceeds the heap's minimum. The first is the score of `firstWord`. */
export function addTileToHeap(scores: usize, count: u32, firstWord: u32): void {
  let minScore = decodeScore(load<i64>(heapKeys));
  for (let start: u32 = 0; start < count; start += 16) {
    const block = scores + 4 * start;
    const a = v128.load(block);
    const b = v128.load(block, 16);
    const c = v128.load(block, 32);
    const d = v128.load(block, 48);
    const threshold = f32x4.splat(minScore);
    if (!v128.any_true(f32x4.gt(f32x4.pmax(f32x4.pmax(a, b), f32x4.pmax(c, d)), threshold))) continue;
    const low = i16x8.narrow_i32x4_s(f32x4.gt(a, threshold), f32x4.gt(b, threshold));
    const high = i16x8.narrow_i32x4_s(f32x4.gt(c, threshold), f32x4.gt(d, threshold));
    for (let mask = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)); mask !== 0; mask &= mask - 1) {
      const index = start + ctz<u32>(mask);
      const score = load<f32>(scores + 4 * index);
      if (score <= minScore) continue;
      replaceMinimum(heapSize, encodeKey(score, firstWord + index));
      minScore = decodeScore(load<i64>(heapKeys));
      if (score <= maxScore) continue;
      if (mass > 0) mass *= 10 ** (maxScore - score);
      maxScore = score;
    }
  }
}

/** Writes the selected `words` and `scores`, best first, and returns the mass. Unfilled slots have the id 0. */
export function finishSelection(words: usize, scores: usize): f64 {
  for (let size = heapSize; size-- > 0;) {
    const key = load<i64>(heapKeys);
    store<u32>(words + 4 * size, ~(<u32>key));
    store<f32>(scores + 4 * size, decodeScore(key));
    replaceMinimum(size, load<i64>(heapKeys + 8 * size));
  }
  return mass;
}

function sumLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Returns a tile's mass to within 4%: a fixed-point x, shifted into a float's exponent, approximates 2^x. */
function approximateMass(scores: usize, count: u32): f32 {
  const log2Of10 = f32x4.splat(<f32>(Math.LN10 / Math.LN2));
  const floor = f32x4.splat(maxScore - 18);
  const bias = f32x4.splat(<f32>(32768 + 127 - 0.0575 - (maxScore * Math.LN10) / Math.LN2));
  let evenSum = f32x4.splat(0);
  let oddSum = evenSum;
  for (let address = scores, end = scores + 4 * count; address < end; address += 32) {
    const even = f32x4.add(f32x4.mul(f32x4.pmax(floor, v128.load(address)), log2Of10), bias);
    const odd = f32x4.add(f32x4.mul(f32x4.pmax(floor, v128.load(address, 16)), log2Of10), bias);
    evenSum = f32x4.add(evenSum, i32x4.shl(even, 15));
    oddSum = f32x4.add(oddSum, i32x4.shl(odd, 15));
  }
  return sumLanes(f32x4.add(evenSum, oddSum));
}

/** Adds a tile to the mass, after `addTileToHeap`. Most tiles add under 1%, so an approximation is enough for them. */
export function addTileMass(scores: usize, count: u32): void {
  if (maxScore === -f32.MAX_VALUE) return;
  const approximation = approximateMass(scores, count);
  if (approximation < 0.01 * mass) mass += approximation;
  else addPreciseMass(scores, count);
}

/** Adds a tile to the mass, with each term accurate to five digits. */
function addPreciseMass(scores: usize, count: u32): void {
  const maxScores = f32x4.splat(maxScore);
  const log2Of10 = f32x4.splat(<f32>(Math.LN10 / Math.LN2));
  // Constants loaded from memory stay in registers. V8 would rebuild a literal at every use in the loop.
  const minPower = v128.load32_splat(EXP2_CONSTANTS);
  const rounder = v128.load32_splat(EXP2_CONSTANTS, 4);
  const c4 = v128.load32_splat(EXP2_CONSTANTS, 8);
  const c3 = v128.load32_splat(EXP2_CONSTANTS, 12);
  const c2 = v128.load32_splat(EXP2_CONSTANTS, 16);
  const c1 = v128.load32_splat(EXP2_CONSTANTS, 20);
  const c0 = v128.load32_splat(EXP2_CONSTANTS, 24);
  for (let address = scores, end = scores + 4 * count; address < end;) {
    let sum = f32x4.splat(0);
    for (const blockEnd = min(end, address + 1024); address < blockEnd; address += 16) {
      const power = f32x4.pmax(minPower, f32x4.mul(f32x4.sub(v128.load(address), maxScores), log2Of10));
      const rounded = f32x4.add(power, rounder);
      const fraction = f32x4.sub(power, f32x4.sub(rounded, rounder));
      const highTerms = f32x4.add(f32x4.mul(fraction, f32x4.add(f32x4.mul(fraction, c4), c3)), c2);
      const mantissa = f32x4.add(f32x4.mul(fraction, f32x4.add(f32x4.mul(fraction, highTerms), c1)), c0);
      sum = f32x4.add(sum, i32x4.add(mantissa, i32x4.shl(rounded, 23)));
    }
    mass += sumLanes(sum);
  }
}
