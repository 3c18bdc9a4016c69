import { denseExamples } from "@tallygram/svm";
import { expect, test } from "vitest";
import { fitWithDropout } from "../src/train/dropout.ts";

test("a feature that every row has is never dropped, so the probabilities match the data", () => {
  // Nine in ten rows with the value 1 are positive, and one in five with the value -1.
  const values = Array.from({ length: 2000 }, (_, row) => [row % 2 ? 1 : -1]);
  const labels = values.map(([value], row) => Number((row >> 1) % 10 < (value > 0 ? 9 : 2)));
  const rows = denseExamples(labels, Float32Array.from(values.flat()));
  const { weights, bias } = fitWithDropout(rows, 1);
  const computeProbability = (value) => 1 / (1 + Math.exp(-bias - weights[0] * value));
  expect(computeProbability(1)).toBeCloseTo(0.9, 1);
  expect(computeProbability(-1)).toBeCloseTo(0.2, 1);
});
