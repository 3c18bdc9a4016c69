// Weighted k-means: minimizes the sum over points of weight times squared distance from the cluster's center.
// It runs many times from k-means++ (Arthur and Vassilvitskii 2007) on a sample, then refines the best on all points.

import {
  assertInteger,
  Counter,
  createRandom,
  throwError,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import { findPartitionPoint, Heap } from "@tallygram/numeric";
import { getPoint, loadKernel, type Points } from "./kernel.ts";
import { K_MEANS_OPTIONS, type KMeansOptions, POINTS } from "./spec.ts";

const MIN_SAMPLE_SIZE = 10_000;
const MAX_ITERATIONS = 50;
/** Iteration stops when at most this fraction of the points change cluster. */
const CONVERGENCE_FRACTION = 0.001;

/** Returns the first index at which `cumulativeWeights` exceeds `target`, or else the last index. */
function findWeightedIndex(cumulativeWeights: Float64Array, target: number): number {
  return findPartitionPoint(0, cumulativeWeights.length - 1, (index) => cumulativeWeights[index] <= target);
}

/** k-means++: draws each center from the points, by weight times squared distance from the previous centers. */
function initializeCenters(
  points: Points,
  weights: Float64Array,
  clusterCount: number,
  random: () => number,
): Float32Array {
  const { width, values } = points;
  const centers = new Float32Array(clusterCount * width);
  const minDistances = new Float64Array(weights.length).fill(1e30);
  const cumulativeWeights = new Float64Array(weights.length);
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    let total = 0;
    for (let point = 0; point < weights.length; point++) {
      total += weights[point] * minDistances[point];
      cumulativeWeights[point] = total;
    }
    const center = getPoint(points, findWeightedIndex(cumulativeWeights, random() * total));
    centers.set(center, cluster * width);
    for (let point = 0; point < weights.length; point++) {
      let distance = 0;
      for (let axis = 0; axis < width; axis++) distance += (values[point * width + axis] - center[axis]) ** 2;
      if (distance < minDistances[point]) minDistances[point] = distance;
    }
  }
  return centers;
}

/** Runs Lloyd's algorithm on `centers` in place. `score` is higher for a better clustering; `labels` is reused. */
type Solver = (centers: Float32Array) => { score: number; labels: Uint32Array };

async function createSolver(
  { width, values }: Points,
  weights: Float64Array,
  clusterCount: number,
): Promise<Solver> {
  const kernel = await loadKernel();
  const heap = new Heap(kernel);
  const pointCount = weights.length;
  const columnCount = 16 * Math.ceil(clusterCount / 16);
  const pointsAddress = heap.add(values);
  const matrixAddress = heap.allocate((width + 2) * columnCount);
  const labelsAddress = heap.allocate(pointCount);
  const labels = heap.viewAs(Uint32Array, labelsAddress, pointCount);
  const matrix = heap.view(matrixAddress, (width + 2) * columnCount).fill(-Infinity);

  /** Assigns each point to the nearest of `centers`, and returns the number of labels that changed. */
  function assignPoints(centers: Float32Array): number {
    for (let cluster = 0; cluster < clusterCount; cluster++) {
      let squaredNorm = 0;
      for (let axis = 0; axis < width; axis++) {
        matrix[axis * columnCount + cluster] = centers[cluster * width + axis];
        squaredNorm += centers[cluster * width + axis] ** 2;
      }
      matrix[width * columnCount + cluster] = -squaredNorm / 2;
    }
    return kernel.assignPoints(pointsAddress, pointCount, width, matrixAddress, columnCount, labelsAddress);
  }

  /** Moves each of `centers` to the mean of its points. Returns the negated objective, up to a constant. */
  function updateCenters(centers: Float32Array): number {
    const sums = new Float64Array(centers.length);
    const clusterWeights = new Float64Array(clusterCount);
    for (let point = 0; point < weights.length; point++) {
      const weight = weights[point];
      const start = labels[point] * width;
      clusterWeights[labels[point]] += weight;
      for (let axis = 0; axis < width; axis++) sums[start + axis] += weight * values[point * width + axis];
    }
    let score = 0;
    for (let index = 0; index < sums.length; index++) {
      const weight = clusterWeights[Math.floor(index / width)];
      if (weight > 0) centers[index] = sums[index] / weight;
      score += sums[index] * centers[index];
    }
    return score;
  }

  return (centers) => {
    for (let iteration = 1; ; iteration++) {
      const hasConverged = assignPoints(centers) <= CONVERGENCE_FRACTION * pointCount;
      const score = updateCenters(centers);
      if (iteration === MAX_ITERATIONS || (iteration > 1 && hasConverged)) return { score, labels };
    }
  };
}

/** Systematic sampling by weight. Returns the distinct sampled points, and the number of times each was drawn. */
function sampleByWeight(points: Points, weights: Float64Array, sampleSize: number): [Points, Float64Array] {
  if (weights.length <= sampleSize / 4) return [points, weights];
  const cumulativeWeights = weights.slice();
  for (let point = 1; point < weights.length; point++)
    cumulativeWeights[point] += cumulativeWeights[point - 1];
  const step = cumulativeWeights[weights.length - 1] / sampleSize;
  const drawCounts = new Counter<number>();
  for (let draw = 0; draw < sampleSize; draw++)
    drawCounts.add(findWeightedIndex(cumulativeWeights, (draw + 0.5) * step));
  const values = new Float32Array(drawCounts.size * points.width);
  for (const [row, point] of [...drawCounts.keys()].entries())
    values.set(getPoint(points, point), row * points.width);
  return [{ width: points.width, values }, Float64Array.from(drawCounts.values())];
}

/**
 * Partitions `points` into at most `clusters` clusters. Returns each point's label, from 0 by descending total weight.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option, or unless `weights` has one per point.
 */
export async function kMeans(
  points: Points,
  clusters: number,
  options: KMeansOptions = {},
): Promise<Uint32Array> {
  validateValue("points", points, POINTS);
  assertInteger("clusters", clusters, 1);
  validateOptions(options, K_MEANS_OPTIONS);
  const pointCount = points.values.length / points.width;
  const weights = options.weights ? Float64Array.from(options.weights) : new Float64Array(pointCount).fill(1);
  if (weights.length !== pointCount)
    throwError(`\`weights\` has length ${weights.length}; expected ${pointCount}, the number of points.`);
  if (pointCount === 0) return new Uint32Array(0);
  const random = createRandom(options.seed ?? 1);
  const clusterCount = Math.min(clusters, pointCount);
  const sample = sampleByWeight(points, weights, Math.max(MIN_SAMPLE_SIZE, 40 * clusterCount));
  const solveSample = await createSolver(...sample, clusterCount);
  const runs = Array.from({ length: options.restarts ?? K_MEANS_OPTIONS.restarts.default }, () => {
    const centers = initializeCenters(...sample, clusterCount, random);
    return { centers, score: solveSample(centers).score };
  });
  const solve = await createSolver(points, weights, clusterCount);
  const { labels } = solve(runs.reduce((best, run) => (run.score > best.score ? run : best)).centers);
  const clusterWeights = new Counter<number>();
  for (const [point, label] of labels.entries()) clusterWeights.add(label, weights[point]);
  const ranks = new Map(clusterWeights.getKeysByCount().map((label, rank) => [label, rank]));
  return labels.map((label) => ranks.get(label) as number);
}
