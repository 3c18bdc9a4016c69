import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  accuracy,
  elevenPointAveragePrecision,
  learningCurve,
  manyToOne,
  mcnemar,
  precisionRecall,
  spearman,
  vMeasure,
} from "../src/index.ts";

test("accuracy, precision, recall and F", () => {
  const predicted = [..."aaabb"];
  const gold = [..."aabaa"];
  expect(accuracy(predicted, gold)).toBe(2 / 5);
  expect(precisionRecall(predicted, gold, "a")).toEqual({
    precision: 2 / 3,
    recall: 1 / 2,
    f: expect.closeTo(4 / 7, 9),
  });
  expect(precisionRecall(predicted, gold, "a", 0.5).f).toBeCloseTo(5 / 8, 9);
  expect(precisionRecall(predicted, gold, "c")).toEqual({ precision: 0, recall: 0, f: 0 });
  expect(() => accuracy([1], [1, 2])).toThrow(/same length/);
});

test("11-point average precision equals its definition over every threshold", () => {
  const items = fc.array(fc.tuple(fc.integer({ min: 0, max: 6 }), fc.boolean()), {
    minLength: 1,
    maxLength: 40,
  });
  const property = fc.property(items, (pairs) => {
    const total = pairs.filter(([, relevant]) => relevant).length;
    fc.pre(total > 0);
    const points = pairs.map(([threshold]) => {
      const retrieved = pairs.filter(([score]) => score >= threshold);
      const hitCount = retrieved.filter(([, relevant]) => relevant).length;
      return { recall: hitCount / total, precision: hitCount / retrieved.length };
    });
    const findBestPrecision = (level) =>
      Math.max(...points.filter(({ recall }) => recall >= level / 10).map(({ precision }) => precision));
    const expected =
      Array.from({ length: 11 }, (_, level) => findBestPrecision(level)).reduce((sum, value) => sum + value) /
      11;
    const actual = elevenPointAveragePrecision(
      pairs.map(([score]) => score),
      pairs.map(([, relevant]) => relevant),
    );
    expect(actual).toBeCloseTo(expected, 9);
  });
  fc.assert(property, { seed: 1 });
});

test("Spearman's correlation, with and without ties", () => {
  // 1 - 6 * (1 + 1 + 1 + 1) / (5 * 24)
  expect(spearman([1, 2, 3, 4, 5], [20, 10, 40, 30, 50])).toBeCloseTo(0.8, 9);
  // Pearson's correlation of the ranks 1.5, 1.5, 3, 4 and 1, 2, 3, 4.
  expect(spearman([1, 1, 2, 3], [1, 2, 3, 4])).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5), 9);
});

test("McNemar's test is the binomial tail, for small and large counts", () => {
  const runTest = (wins, losses) => {
    const first = [...new Array(wins).fill(1), ...new Array(losses).fill(0), 1, 0];
    const second = [...new Array(wins).fill(0), ...new Array(losses).fill(1), 1, 0];
    return mcnemar(first, second, new Array(first.length).fill(1));
  };
  expect(runTest(8, 2)).toEqual({
    onlyFirst: 8,
    onlySecond: 2,
    p: expect.closeTo((2 * (1 + 10 + 45)) / 1024, 9),
  });
  expect(runTest(0, 0).p).toBe(1);
  // 1.96 standard deviations, after the correction for continuity.
  expect(runTest(5098, 4901).p).toBeCloseTo(0.05, 3);
});

test("a learning curve scores nested, repeatable subsets", async () => {
  const subsets: number[][] = [];
  const curve = await learningCurve(250, (rows) => subsets.push([...rows]) && new Set(rows).size);
  expect(curve).toEqual([10, 100, 250].map((size) => ({ size, score: size })));
  expect(subsets[1].slice(0, 10)).toEqual(subsets[0]);
  expect(subsets[2]).not.toEqual(subsets[2].toSorted((a, b) => a - b));
});

test("many-to-one accuracy and V-measure", () => {
  expect(manyToOne([0, 0, 0, 1, 1], [..."aabbb"])).toBe(4 / 5);
  expect(vMeasure([1, 1, 0, 0], [..."aabb"])).toBeCloseTo(1, 9);
  expect(vMeasure([0, 1, 0, 1], [..."aabb"])).toBeCloseTo(0, 9);
  // Homogeneity is 1 and completeness is log 2 / log 4.
  expect(vMeasure([0, 1, 2, 3], [..."aabb"])).toBeCloseTo(2 / 3, 9);
});
