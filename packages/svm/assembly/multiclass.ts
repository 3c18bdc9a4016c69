// src/train.ts sets the exported globals.
// Dual ascent for SVMs with one slack variable per row (Crammer and Singer 2001; Bergsma 2010, equations 4.2, 4.4
// and 4.6). A row's dual variables, its masses, sum to 1 over the classes, and each contributes
// cost * mass * (x_gold - x_class) to the weights. The gradient of a mass is its class's score, plus 1 for an
// incorrect class. Each update is an exact line search that transfers mass between the maximal violating pair.

import { getActiveRow, PREFETCH_SINK, prefetchRows, setActiveRow, shuffleActiveRows } from "./active-set";
import { addVector, classCount, dotVectors, freeBytes, scoreClass, scoreClasses } from "./class-vectors";
import { duals, getCost, getRow, HINGE, loss, rowCount, setTotals, weights } from "./problem";
import { ENTRY_BYTES, getClass, getRowIndex, getSharedBytes, getSharedEnd, HEADER_BYTES } from "./row";

const MAX_UPDATES_PER_ROW: u32 = 4;
/** The time that `scoreClass` takes, in units of the time per class of `scoreClasses`. */
const SINGLE_CLASS_WORK: u32 = 5;

// A row's dual list is a u16 size and then that many items, each a u16 class and an f32 mass. The gold class is
// first, and its mass is implied by the others. The rest are the incorrect classes that shrinking has not removed.
const ITEM_BYTES: u32 = 6;
const MASS_OFFSET = 2;
export let listBytes: u32 = 0;
// Buffers of f64 for the current row: `scores` by class, and `gradients` and `masses` by position in the list.
export let scores: usize = 0;
export let gradients: usize = 0;
export let masses: usize = 0;

function getList(row: usize): usize {
  return duals + getRowIndex(row) * listBytes;
}

function getItem(list: usize, position: u32): usize {
  return list + 2 + position * ITEM_BYTES;
}

function getItemClass(list: usize, position: u32): u32 {
  return load<u16>(getItem(list, position));
}

function getF64(array: usize, index: u32): f64 {
  return load<f64>(array + (index << 3));
}

function setF64(array: usize, index: u32, value: f64): void {
  store<f64>(array + (index << 3), value);
}

/** Fills `gradients` and `masses` for `list`. It reads `scores` if `hasScores`, and otherwise scores each class. */
function readList(row: usize, list: usize, size: u32, hasScores: bool): void {
  let incorrectMass: f64 = 0;
  for (let position: u32 = 0; position < size; position++) {
    const classIndex = getItemClass(list, position);
    const mass = <f64>load<f32>(getItem(list, position), MASS_OFFSET);
    const score = hasScores ? getF64(scores, classIndex) : scoreClass(row, classIndex);
    setF64(gradients, position, score + <f64>(position > 0));
    setF64(masses, position, mass);
    incorrectMass += mass;
  }
  // The squared hinge loss replaces the bound on `incorrectMass` with a quadratic penalty.
  setF64(masses, 0, loss === HINGE ? (incorrectMass < 1 - 1e-6 ? 1 - incorrectMass : 0) : Infinity);
  if (loss !== HINGE) setF64(gradients, 0, getF64(gradients, 0) + incorrectMass / 2);
}

/** Loads the weights of the first three classes of `list` into the CPU cache, as `prefetchRows` does for rows. */
function prefetchWeights(row: usize, list: usize, size: u32): void {
  const column0 = weights + (getItemClass(list, 0) << 3);
  const column1 = weights + (getItemClass(list, min<u32>(1, size - 1)) << 3);
  const column2 = weights + (getItemClass(list, min<u32>(2, size - 1)) << 3);
  let sum: u32 = 0;
  for (let entry = row + HEADER_BYTES, end = getSharedEnd(row); entry < end; entry += ENTRY_BYTES) {
    const offset = load<u32>(entry) * (classCount << 3);
    sum += load<u32>(column0 + offset) + load<u32>(column1 + offset) + load<u32>(column2 + offset);
  }
  store<u32>(PREFETCH_SINK, sum);
}

// The list positions of the maximal violating pair: the lowest gradient with positive mass, and the highest gradient.
let source: u32 = 0;
let target: u32 = 0;

/** Sets `source` and `target`, and returns the KKT violation: the difference between their gradients. */
function findViolatingPair(size: u32): f64 {
  let maxGradient = -Infinity;
  let minGradient = Infinity;
  let maxPosition: u32 = 0;
  let minPosition: u32 = 0;
  for (let position: u32 = 0; position < size; position++) {
    const gradient = getF64(gradients, position);
    if (gradient > maxGradient) {
      maxGradient = gradient;
      maxPosition = position;
    }
    if (getF64(masses, position) > 0 && gradient < minGradient) {
      minGradient = gradient;
      minPosition = position;
    }
  }
  target = maxPosition;
  source = minPosition;
  return maxGradient - minGradient;
}

let rowLoss: f64 = 0;

/** Sets `rowLoss`, and returns the current row's duality gap divided by its cost. */
function computeRowGap(size: u32): f64 {
  let incorrectMass: f64 = 0;
  let weightedGradient: f64 = 0;
  for (let position: u32 = 1; position < size; position++) {
    incorrectMass += getF64(masses, position);
    weightedGradient += getF64(masses, position) * getF64(gradients, position);
  }
  const penalty = loss === HINGE ? 0 : incorrectMass / 2;
  const goldScore = getF64(gradients, 0) - penalty;
  let slack: f64 = 0;
  for (let position: u32 = 1; position < size; position++) {
    if (getF64(gradients, position) - goldScore > slack) slack = getF64(gradients, position) - goldScore;
  }
  rowLoss = loss === HINGE ? slack : slack * slack;
  return rowLoss - (weightedGradient - incorrectMass * (goldScore + penalty / 2));
}

/**
 * Removes the classes that have no mass and a gradient at least `threshold` below that of `source`.
 * Returns 1 if two or more classes can still exchange mass, and otherwise 0.
 */
function shrinkList(list: usize, size: u32, threshold: f64): u32 {
  const cutoff = getF64(gradients, source) - threshold;
  let newSize: u32 = 1;
  for (let position: u32 = 1; position < size; position++) {
    const mass = load<f32>(getItem(list, position), MASS_OFFSET);
    store<u16>(getItem(list, newSize), getItemClass(list, position));
    store<f32>(getItem(list, newSize), mass, MASS_OFFSET);
    newSize += <u32>(mass > 0) | <u32>(getF64(gradients, position) > cutoff);
  }
  store<u16>(list, newSize);
  return <u32>(newSize + (<u32>(getF64(masses, 0) > 0) | <u32>(getF64(gradients, 0) > cutoff)) > 2);
}

/** Transfers the optimal amount of mass from `source` to `target`, and updates `masses` and `gradients`. */
function transferMass(row: usize, list: usize, size: u32, violation: f64, step: f64): void {
  const cost = getCost(row);
  const targetClass = getItemClass(list, target);
  const sourceClass = getItemClass(list, source);
  const penalty = loss !== HINGE && (target === 0 || source === 0) ? 0.5 : 0;
  const squaredDistance =
    dotVectors(row, targetClass, targetClass, step) +
    dotVectors(row, sourceClass, sourceClass, step) -
    2 * dotVectors(row, targetClass, sourceClass, step);
  const curvature = cost * max<f64>(squaredDistance, 0) + penalty + 1e-30;
  const mass = min(violation / curvature, getF64(masses, source));
  setF64(masses, target, getF64(masses, target) + mass);
  setF64(masses, source, getF64(masses, source) - mass);
  setF64(gradients, 0, getF64(gradients, 0) + (source === 0 ? penalty : -penalty) * mass);
  // Without free weights, only the pair's own scores change.
  const affectedCount = freeBytes > 0 ? size : 2;
  for (let index: u32 = 0; index < affectedCount; index++) {
    const position = freeBytes > 0 ? index : index === 0 ? target : source;
    const classIndex = getItemClass(list, position);
    const delta =
      dotVectors(row, classIndex, sourceClass, step) - dotVectors(row, classIndex, targetClass, step);
    setF64(gradients, position, getF64(gradients, position) + cost * mass * delta);
  }
}

/** Stores `masses` in `list`. The weights change by the rounded f32 values, so they stay consistent with the duals. */
function writeList(row: usize, list: usize, size: u32, step: f64): void {
  let totalDelta: f64 = 0;
  for (let position: u32 = 1; position < size; position++) {
    const item = getItem(list, position);
    const mass = <f32>getF64(masses, position);
    const delta = <f64>mass - <f64>load<f32>(item, MASS_OFFSET);
    if (delta === 0) continue;
    store<f32>(item, mass, MASS_OFFSET);
    addVector(row, load<u16>(item), -delta * getCost(row), step);
    totalDelta += delta;
  }
  if (abs(totalDelta) > 1e-15) addVector(row, getClass(row), totalDelta * getCost(row), step);
}

/** Optimizes the masses of the `count` active rows in random order, and shrinks the lists and the active set. */
export function sweepMulticlass(count: u32, step: f64, shrinkThreshold: f64): void {
  shuffleActiveRows(count);
  let activeCount: u32 = 0;
  let gap: f64 = 0;
  let work: f64 = 0;
  let updateCount: f64 = 1e-30;
  let squaredViolation: f64 = 0;
  for (let index: u32 = 0; index < count; index++) {
    prefetchRows(index, count, listBytes);
    const row = getActiveRow(index);
    const list = getList(row);
    const size = <u32>load<u16>(list);
    const shouldScoreAll = size * SINGLE_CLASS_WORK > classCount + 12;
    if (shouldScoreAll) scoreClasses(row, scores);
    else prefetchWeights(row, list, size);
    readList(row, list, size, shouldScoreAll);
    work += <f64>((getSharedBytes(row) + 64) * min(size * SINGLE_CLASS_WORK, classCount + 12));
    let violation = findViolatingPair(size);
    if (violation > 0) {
      gap += getCost(row) * computeRowGap(size);
      squaredViolation += violation * violation;
      updateCount += 1;
      const tolerance = violation / 8;
      for (let update: u32 = 0; update < MAX_UPDATES_PER_ROW && violation > tolerance; update++) {
        transferMass(row, list, size, violation, step);
        violation = findViolatingPair(size);
      }
      writeList(row, list, size, step);
    }
    setActiveRow(activeCount, row);
    activeCount += shrinkList(list, size, shrinkThreshold);
  }
  setTotals(0, gap, activeCount, work, squaredViolation / updateCount);
}

/** Appends every missing class to `list` with zero mass. `gradients` is reused to flag the classes that are present. */
function unshrinkList(row: usize, list: usize): void {
  let size = max<u32>(load<u16>(list), 1);
  store<u16>(getItem(list, 0), getClass(row));
  for (let classIndex: u32 = 0; classIndex < classCount; classIndex++) setF64(gradients, classIndex, 0);
  for (let position: u32 = 0; position < size; position++) setF64(gradients, getItemClass(list, position), 1);
  for (let classIndex: u32 = 0; size < classCount; classIndex++) {
    store<u16>(getItem(list, size), classIndex);
    store<f32>(getItem(list, size), 0, MASS_OFFSET);
    size += <u32>(getF64(gradients, classIndex) === 0);
  }
}

/** Computes the exact loss and duality gap over all rows, and rebuilds the lists and the active set. */
export function evaluateMulticlass(shrinkThreshold: f64, hasZeroWeights: bool): void {
  let activeCount: u32 = 0;
  let totalLoss: f64 = 0;
  let gap: f64 = 0;
  let work: f64 = 0;
  memory.fill(scores, 0, classCount << 3);
  for (let index: u32 = 0; index < rowCount; index++) {
    const row = getRow(index);
    const list = getList(row);
    unshrinkList(row, list);
    if (!hasZeroWeights) scoreClasses(row, scores);
    readList(row, list, classCount, true);
    findViolatingPair(classCount);
    gap += getCost(row) * computeRowGap(classCount);
    totalLoss += getCost(row) * rowLoss;
    work += <f64>((getSharedBytes(row) + 64) * (classCount + 12));
    setActiveRow(activeCount, row);
    activeCount += shrinkList(list, classCount, shrinkThreshold);
  }
  setTotals(totalLoss, gap, activeCount, work, 0);
}

/** Adds the contribution of the stored duals to the weights, for a warm start. */
export function restoreMulticlass(step: f64): void {
  for (let index: u32 = 0; index < rowCount; index++) {
    const row = getRow(index);
    const list = getList(row);
    const size = <u32>load<u16>(list);
    for (let position: u32 = 1; position < size; position++) {
      setF64(masses, position, load<f32>(getItem(list, position), MASS_OFFSET));
      store<f32>(getItem(list, position), 0, MASS_OFFSET);
    }
    writeList(row, list, size, step);
  }
}
