import { createRandom } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import {
  addVector,
  applySoftmax,
  computeLogSumExp,
  computeSigmoid,
  findLowerBound,
  findMaximum,
  findPartitionPoint,
  quantizeVectors,
  selectNormalizedRows,
  toUnitLength,
} from "../src/index.ts";

test("binary searches agree with a linear search, with duplicates and bounds", () => {
  const sorted = [1, 3, 3, 3, 7, 9];
  for (let value = 0; value <= 10; value++) {
    const expected = sorted.filter((element) => element < value).length;
    expect(findLowerBound(sorted, value)).toBe(expected);
    expect(findLowerBound(sorted, value, 2, 5)).toBe(Math.min(5, Math.max(2, expected)));
    expect(findPartitionPoint(0, sorted.length, (index) => sorted[index] < value)).toBe(expected);
  }
  expect(findLowerBound([], 1)).toBe(0);
});

test("softmax and log-sum-exp do not overflow on large logits", () => {
  const logits = [1000, 1000 + Math.log(3)];
  expect(computeLogSumExp(logits)).toBeCloseTo(1000 + Math.log(4), 10);
  expect(applySoftmax(logits)).toEqual([expect.closeTo(0.25, 10), expect.closeTo(0.75, 10)]);
  expect(findMaximum([])).toBe(Number.NEGATIVE_INFINITY);
});

test("computeSigmoid inverts the log odds and saturates", () => {
  expect([-1000, Math.log(4), 1000].map(computeSigmoid)).toEqual([0, expect.closeTo(0.8, 10), 1]);
});

test("toUnitLength returns the norm and leaves a zero vector unchanged", () => {
  const vector = Float32Array.of(3, -4);
  expect(toUnitLength(vector)).toBe(5);
  expect(vector).toEqual(Float32Array.of(0.6, -0.8));
  const zeros = new Float32Array(2);
  expect(toUnitLength(zeros)).toBe(0);
  expect(zeros).toEqual(new Float32Array(2));
});

test("a quantized row is within half a step of the original, at any magnitude", () => {
  const random = createRandom(1);
  const magnitudes = [1e-3, 0, 1e3];
  const vectors = Float32Array.from(
    { length: 24 },
    (_, index) => magnitudes[index >> 3] * (2 * random() - 1),
  );
  const table = quantizeVectors(vectors, 8);
  for (const [row, magnitude] of magnitudes.entries()) {
    const target = new Float32Array(9);
    addVector(table, row, target, 1, 2);
    expect(target[0]).toBe(0);
    for (let column = 0; column < 8; column++)
      expect(Math.abs(target[1 + column] / 2 - vectors[8 * row + column])).toBeLessThanOrEqual(
        magnitude / 254,
      );
  }
});

test("selectNormalizedRows scales the requested rows to norm 127", () => {
  const table = { width: 2, values: Int8Array.of(3, 4, 0, -9), scales: Float32Array.of(1, 1) };
  expect(selectNormalizedRows(table, [1, 0])).toEqual(Int8Array.of(0, -127, 76, 102));
});
