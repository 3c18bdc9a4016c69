// Each kind's objective is implemented here from its definition, and minimized by an independent method.

import { describe, expect, test } from "vitest";
import { train } from "../src/index.ts";
import { dot, findMinimum, generateProblem } from "./synthetic-problems.ts";

const LOSSES = {
  l1: (margin) => [Math.max(0, 1 - margin), margin < 1 ? -1 : 0],
  l2: (margin) => [Math.max(0, 1 - margin) ** 2, -2 * Math.max(0, 1 - margin)],
  logistic: (margin) => [
    Math.max(-margin, 0) + Math.log1p(Math.exp(-Math.abs(margin))),
    -1 / (1 + Math.exp(margin)),
  ],
};

/** Returns a function from weights to the objective and a subgradient. A row's loss is that of its smallest margin. */
function createObjective(rows, loss, { groups = [] as number[][], free = [] as number[] } = {}) {
  return (weights) => {
    const gradient = weights.map((weight, index) =>
      free.includes(index) || groups.flat().includes(index) ? 0 : weight,
    );
    let value = dot(gradient, gradient) / 2;
    for (const group of groups) {
      const mean = group.reduce((sum, index) => sum + weights[index], 0) / group.length;
      for (const index of group) {
        gradient[index] = (weights[index] - mean) / group.length;
        value += (weights[index] - mean) ** 2 / group.length / 2;
      }
    }
    for (const { cost, vectors } of rows) {
      const minMarginVector = vectors.reduce((a, b) => (dot(a, weights) <= dot(b, weights) ? a : b));
      const [rowLoss, slope] = LOSSES[loss](dot(minMarginVector, weights));
      value += cost * rowLoss;
      for (const index of gradient.keys()) gradient[index] += cost * slope * minMarginVector[index];
    }
    return [value, gradient];
  };
}

/** With groups, the solver's common value only approximates the mean, so its objective may differ by the gap. */
function expectOptimal(evaluate, weights, report, hasGroups = false) {
  const [value] = evaluate(weights);
  const minimum = findMinimum(weights.length, evaluate);
  expect(report.converged).toBe(true);
  expect(Math.abs(report.objective / value - 1)).toBeLessThan(5e-5 + (hasGroups ? report.gap : 0));
  expect(value / minimum).toBeGreaterThan(1 - 1e-5);
  expect(value / minimum - 1).toBeLessThanOrEqual(Math.min(0.001, report.gap + 1e-5));
}

describe.each([
  { seed: 1, C: 0.01, scale: 1 },
  { seed: 2, C: 1, scale: 1 },
  { seed: 3, C: 10, scale: 20 },
])("with C $C and features of size $scale", ({ seed, C, scale }) => {
  test.each(Object.keys(LOSSES))("binary %s, with class weights and a bias", async (loss) => {
    const { labels, matrix, examples } = generateProblem({ seed, scale, classCount: 2 });
    const { model, report } = await train(examples, {
      kind: "binary",
      loss,
      C,
      bias: true,
      classWeights: { 1: 3 },
    });
    const rows = labels.map((label, row) => ({
      cost: C * (label === 1 ? 3 : 1),
      vectors: [[...matrix[row], 1].map((value) => (label === 1 ? value : -value))],
    }));
    expectOptimal(
      createObjective(rows, loss),
      [...matrix[0].map((_, feature) => model.weight(feature, 1)), model.getIntercept(1)],
      report,
    );
  });

  test("one against the rest is one binary problem per class", async () => {
    const { labels, matrix, examples } = generateProblem({ seed, scale, blockSize: 2 });
    const { report } = await train(examples, { kind: "ova", loss: "l1", C });
    const buildBinaryRows = (positive) =>
      labels.map((label, row) => ({
        cost: C,
        vectors: [matrix[row].map((value) => (label === positive ? value : -value))],
      }));
    const minimum = [0, 1, 2].reduce(
      (sum, label) => sum + findMinimum(6, createObjective(buildBinaryRows(label), "l1")),
      0,
    );
    expect(Math.abs(report.objective / minimum - 1)).toBeLessThan(0.001);
  });

  const { labels, matrix, blocks, examples } = generateProblem({ seed, scale, blockSize: 2 });
  const classes = [0, 1, 2];
  /** `getClassVector` returns a row's vector for one class, with an entry for every weight. */
  const buildJointRows = (getClassVector) =>
    labels.map((label, row) => ({
      cost: C,
      vectors: classes
        .filter((otherLabel) => otherLabel !== label)
        .map((otherLabel) => {
          const otherVector = getClassVector(matrix[row], otherLabel);
          return getClassVector(matrix[row], label).map((value, index) => value - otherVector[index]);
        }),
    }));
  const getBlockVector = (row, label) => [
    ...row.map((value, feature) => (blocks[label].includes(feature) ? value : 0)),
    ...classes.map((classLabel) => Number(classLabel === label)),
  ];
  const getBlockWeights = (model) => [
    ...classes.flatMap((label) => blocks[label].map((feature) => model.weight(feature, label))),
    ...classes.map((label) => model.getIntercept(label)),
  ];
  const classFeatures = { ...blocks };

  test.each(["l1", "l2"])("K-SVM %s", async (loss) => {
    const { model, report } = await train(examples, { kind: "k", loss, C });
    const rows = buildJointRows((row, label) =>
      classes.flatMap((classLabel) => row.map((value) => (classLabel === label ? value : 0))),
    );
    expectOptimal(
      createObjective(rows, loss),
      classes.flatMap((label) => matrix[0].map((_, feature) => model.weight(feature, label))),
      report,
    );
  });

  test.each([
    ["CS-SVM", { kind: "cs", bias: true }, {}],
    ["VAR-SVM with one group", { kind: "var", bias: true }, { groups: [[0, 1, 2, 3, 4, 5]] }],
    [
      "VAR-SVM with some weights regularized toward zero",
      { kind: "var", bias: true, groups: [[1, 3, 5]] },
      { groups: [[1, 3, 5]] },
    ],
    [
      "VAR-SVM with two groups and a free bias",
      {
        kind: "var",
        bias: "free",
        groups: [
          [0, 2, 4],
          [1, 3, 5],
        ],
      },
      {
        groups: [
          [0, 2, 4],
          [1, 3, 5],
        ],
        free: [6, 7, 8],
      },
    ],
  ])("%s", async (_name, options, regularizer) => {
    const { model, report } = await train(examples, { ...options, classFeatures, C });
    expectOptimal(
      createObjective(buildJointRows(getBlockVector), "l1", regularizer),
      getBlockWeights(model),
      report,
      "groups" in regularizer,
    );
  });

  test("CS-SVM+ is CS-SVM with the sum of a block as one more feature", async () => {
    const { model, report } = await train(examples, {
      kind: "cs",
      bias: true,
      classFeatures,
      sums: blocks,
      C,
    });
    const getBlockVectorWithSums = (row, label) => [
      ...getBlockVector(row, label),
      ...classes.map((classLabel) => (classLabel === label ? row[2 * label] + row[2 * label + 1] : 0)),
    ];
    const minimum = findMinimum(12, createObjective(buildJointRows(getBlockVectorWithSums), "l1"));
    expect(Math.abs(report.objective / minimum - 1)).toBeLessThan(0.001);
    // The sums' weights are folded into the model's, so its losses must be those that the objective counted.
    const [losses] = createObjective(buildJointRows(getBlockVector), "l1", {
      free: [0, 1, 2, 3, 4, 5, 6, 7, 8],
    })(getBlockWeights(model));
    expect(losses).toBeLessThan(report.objective);
  });
});
