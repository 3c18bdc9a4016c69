import { denseExamples, LinearModel } from "@tallygram/svm/internal";
import { expect, test } from "vitest";
import { updateCorrections } from "../src/train/corrections.ts";
import { VECTOR_WIDTH } from "../src/train/noun-space.ts";

test("a correction is along the SVM's weights, and proportional to the loss and the class weight", () => {
  // The margin equals the first feature.
  const matrix = Float64Array.of(0, 1, 0);
  const model = new LinearModel({ kind: "binary", loss: "l2", labels: [1, -1], hasBias: true, matrix });
  const examples = denseExamples([1, 1, -1, 1, 1], Float32Array.of(0, 1, -1, 1, 0, 1, 2, 1, 0, 1));
  const corrections = new Float32Array(4 * VECTOR_WIDTH);
  updateCorrections(corrections, model, examples, [0, 1, 2, 3, -1], { 1: 2 });
  const [onBoundary, misclassified, negative, outsideMargin] = [0, 1, 2, 3].map(
    (row) => corrections[row * VECTOR_WIDTH],
  );
  expect(onBoundary).toBeGreaterThan(0);
  expect(misclassified / onBoundary).toBeCloseTo(2);
  expect(negative / onBoundary).toBeCloseTo(-0.5);
  expect(outsideMargin).toBe(0);
  expect(corrections.filter((value) => value !== 0)).toHaveLength(3);
});
