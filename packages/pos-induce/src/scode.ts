// S-CODE (Maron et al. 2010) assigns unit vectors u and v to the two sides of pairs, to maximize the likelihood of
//   p(x, y) = p(x) p(y) exp(-|u_x - v_y|^2) / Z
// by stochastic gradient ascent. On the sphere Z varies little, so it is treated as a constant.

import { createRandom, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { Heap, toUnitLength } from "@tallygram/numeric";
import { loadKernel, type Points } from "./kernel.ts";
import { MAX_PAIRS, PAIRS, SCODE_OPTIONS, type ScodeOptions } from "./spec.ts";

export const DIMENSIONS = 25;
const Z = 0.166;
/** The number of floats in a row of the kernel's tables. */
const ROW_LENGTH = 32;
const STEPS_PER_UNIT = 1024;
/** Training stops when a pass raises the mean log-likelihood by at most this. */
const TOLERANCE = 0.001;
const MAX_PASSES = 100;
const MAX_EVALUATION_PAIRS = 1_000_000;

/** The result of `scode`. */
export interface Embedding {
  /** A unit vector for each id of the pairs' first side. */
  first: Points;
  /** A unit vector for each id of the pairs' second side. */
  second: Points;
  /** The number of passes that were made. */
  passes: number;
}

/**
 * Embeds both sides of `pairs` on a sphere in 25 dimensions, so that ids that often co-occur are close.
 * @param pairs The two ids of each pair in turn. Each side's ids start at 0.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` past 200 million pairs.
 */
export async function scode(pairs: Uint32Array, options: ScodeOptions = {}): Promise<Embedding> {
  validateValue("pairs", pairs, PAIRS);
  validateOptions(options, SCODE_OPTIONS);
  const pairCount = pairs.length / 2;
  if (pairCount > MAX_PAIRS)
    throwError(`S-CODE received ${pairCount} pairs; the maximum is ${MAX_PAIRS}.`, "LIMIT_EXCEEDED");
  const random = createRandom(options.seed ?? 1);
  const kernel = await loadKernel();
  const heap = new Heap(kernel);
  const idCounts = [0, 0];
  for (let index = 0; index < pairs.length; index++)
    if (pairs[index] >= idCounts[index & 1]) idCounts[index & 1] = pairs[index] + 1;
  const tableAddresses = idCounts.map((idCount) => heap.allocate(idCount * ROW_LENGTH));
  const getVector = (side: number, id: number): Float32Array =>
    heap.view(tableAddresses[side] + 4 * ROW_LENGTH * id, DIMENSIONS);
  const negativeWeights = new Float32Array(2 * STEPS_PER_UNIT + 3).map(
    (_, index) => Math.exp((2 * (index - 1)) / STEPS_PER_UNIT - 4) / Z,
  );
  const weightTable = heap.add(negativeWeights) + 4 * (STEPS_PER_UNIT + 1);
  const pairsAddress = heap.allocate(pairs.length);
  for (const [side, idCount] of idCounts.entries())
    for (let id = 0; id < idCount; id++) {
      const vector = getVector(side, id);
      for (let axis = 0; axis < DIMENSIONS; axis++) vector[axis] = 2 * random() - 1;
      toUnitLength(vector);
    }
  // After a shuffle, the pair at a fixed offset is as good a negative sample as a random draw, and much faster to read.
  const shuffled = heap.integers.subarray(pairsAddress / 4);
  for (let pair = 0; pair < pairCount; pair++) {
    const target = Math.floor(random() * (pair + 1));
    for (let side = 0; side < 2; side++) {
      shuffled[2 * pair + side] = shuffled[2 * target + side];
      shuffled[2 * target + side] = tableAddresses[side] + 4 * ROW_LENGTH * pairs[2 * pair + side];
    }
  }

  let passes = 0;
  let logLikelihood = -Infinity;
  while (pairCount > 0 && passes < (options.passes ?? MAX_PASSES)) {
    const offset = Math.floor(random() * pairCount);
    const headCount = pairCount - offset;
    kernel.updatePairs(pairsAddress, headCount, pairsAddress + 8 * offset, weightTable, STEPS_PER_UNIT);
    kernel.updatePairs(pairsAddress + 8 * headCount, offset, pairsAddress, weightTable, STEPS_PER_UNIT);
    passes++;
    options.onProgress?.({ fraction: passes / (options.passes ?? passes + 3) });
    if (options.passes !== undefined) continue;
    const previous = logLikelihood;
    logLikelihood = kernel.computeMeanLogAffinity(pairsAddress, Math.min(pairCount, MAX_EVALUATION_PAIRS));
    if (logLikelihood - previous <= TOLERANCE) break;
  }
  const [first, second] = idCounts.map((idCount, side) => {
    const values = new Float32Array(idCount * DIMENSIONS);
    for (let id = 0; id < idCount; id++) values.set(getVector(side, id), id * DIMENSIONS);
    return { width: DIMENSIONS, values };
  });
  return { first, second, passes };
}
