// src/train.ts sets the exported globals.
// Operations on a row's class vectors. The vector of a class is the row's shared entries, applied to that class's
// weights, plus that class's segment. A segment starts with its free entries, whose weights are unregularized and
// may be common to several classes.

import { weights } from "./problem";
import {
  addScaled,
  addShared,
  dot,
  dotShared,
  ENTRY_BYTES,
  getSharedEnd,
  getSharedNorm,
  HEADER_BYTES,
} from "./row";

export let classCount: u32 = 0;
/** The size of the free entries of one segment. */
export let freeBytes: u32 = 0;
export let hasSegments = false;
/** The step size of the unregularized weights. */
export let freeStep: f64 = 0;

/** Returns the address of a class's segment. For `classIndex` = `classCount`, it is the end of the last segment. */
function getSegment(row: usize, classIndex: u32): usize {
  return row + load<u32>(getSharedEnd(row) + (classIndex << 3));
}

function scoreSegment(row: usize, classIndex: u32): f64 {
  return hasSegments ? dot(getSegment(row, classIndex), getSegment(row, classIndex + 1), weights, 8) : 0;
}

export function scoreClass(row: usize, classIndex: u32): f64 {
  return dotShared(row, weights + (classIndex << 3), classCount << 3) + scoreSegment(row, classIndex);
}

/** Writes the score of every class to `scores`, 12 at a time. It reads and writes up to 11 classes past the last. */
export function scoreClasses(row: usize, scores: usize): void {
  const end = getSharedEnd(row);
  const stride = classCount << 3;
  for (let offset: u32 = 0; offset < stride; offset += 96) {
    let sum0 = f64x2.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let sum4 = sum0;
    let sum5 = sum0;
    for (let entry = row + HEADER_BYTES; entry < end; entry += ENTRY_BYTES) {
      const address = weights + offset + load<u32>(entry) * stride;
      const value = f64x2.splat(<f64>load<f32>(entry, 4));
      sum0 = f64x2.add(sum0, f64x2.mul(value, v128.load(address)));
      sum1 = f64x2.add(sum1, f64x2.mul(value, v128.load(address, 16)));
      sum2 = f64x2.add(sum2, f64x2.mul(value, v128.load(address, 32)));
      sum3 = f64x2.add(sum3, f64x2.mul(value, v128.load(address, 48)));
      sum4 = f64x2.add(sum4, f64x2.mul(value, v128.load(address, 64)));
      sum5 = f64x2.add(sum5, f64x2.mul(value, v128.load(address, 80)));
    }
    v128.store(scores + offset, sum0);
    v128.store(scores + offset, sum1, 16);
    v128.store(scores + offset, sum2, 32);
    v128.store(scores + offset, sum3, 48);
    v128.store(scores + offset, sum4, 64);
    v128.store(scores + offset, sum5, 80);
  }
  for (let classIndex: u32 = 0; hasSegments && classIndex < classCount; classIndex++) {
    const address = scores + (classIndex << 3);
    store<f64>(address, load<f64>(address) + scoreSegment(row, classIndex));
  }
}

/** Returns the change in the score of `classA` that `addVector(row, classB, 1, step)` would cause. */
export function dotVectors(row: usize, classA: u32, classB: u32, step: f64): f64 {
  let sum = classA === classB ? step * getSharedNorm(row) : 0;
  if (!hasSegments) return sum;
  if (classA === classB) sum += step * <f64>load<f32>(getSharedEnd(row) + (classA << 3), 4);
  const segmentA = getSegment(row, classA);
  const segmentB = getSegment(row, classB);
  for (let offset: u32 = 0; offset < freeBytes; offset += ENTRY_BYTES) {
    if (load<u32>(segmentA + offset) !== load<u32>(segmentB + offset)) continue;
    sum += freeStep * <f64>load<f32>(segmentA + offset, 4) * <f64>load<f32>(segmentB + offset, 4);
  }
  return sum;
}

/** Adds `scale` times a class vector to the weights, with `freeStep` for free weights and `step` for the rest. */
export function addVector(row: usize, classIndex: u32, scale: f64, step: f64): void {
  addShared(row, weights + (classIndex << 3), classCount << 3, scale * step);
  if (!hasSegments) return;
  const segment = getSegment(row, classIndex);
  addScaled(segment, segment + freeBytes, weights, 8, scale * freeStep);
  addScaled(segment + freeBytes, getSegment(row, classIndex + 1), weights, 8, scale * step);
}
