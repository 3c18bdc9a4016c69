import { accuracy } from "@tallygram/core";
import { createRandom } from "@tallygram/core/internal";
import { selectRows } from "@tallygram/svm/internal";
import { expect, test } from "vitest";
import { calibrate, denseExamples, ExampleBuilder, train, tune } from "../src/index.ts";
import { trainMany } from "../src/node/index.ts";
import { generateProblem } from "./synthetic-problems.ts";

const { examples, blocks } = generateProblem({ rowCount: 300 });
const heldOut = generateProblem({ seed: 2, rowCount: 500 });

test("features and weights can be addressed by name", async () => {
  const namedExamples = new ExampleBuilder()
    .add(1, { good: 1, film: 1 })
    .add(
      -1,
      new Map([
        ["film", 1],
        ["bad", 2],
      ]),
    )
    .build();
  const { model } = await train(namedExamples);
  expect([model.predict({ good: 1, unseen: 9 }), model.predict({ bad: 1 })]).toEqual([1, -1]);
  expect([model.weight("good") > 0, model.weight("good", -1) < 0, model.weight("unseen")]).toEqual([
    true,
    true,
    0,
  ]);
  expect([...model.predictAll(new ExampleBuilder().add(0, { bad: 1 }).add(0, { good: 1 }).build())]).toEqual([
    -1, 1,
  ]);
});

test("training is deterministic for a seed, and dense rows equal sparse ones", async () => {
  const trainWeights = async (data, seed) => [...(await train(data, { kind: "k", seed })).model.data.matrix];
  const dense = denseExamples(heldOut.labels, Float64Array.from(heldOut.matrix.flat()));
  expect(await trainWeights(dense, 5)).toEqual(await trainWeights(heldOut.examples, 5));
  expect(await trainWeights(dense, 6)).not.toEqual(await trainWeights(dense, 5));
});

test("the report shows non-convergence when maxPasses is reached", async () => {
  const { report } = await train(examples, { kind: "k", C: 1000, maxPasses: 2 });
  expect(report.converged).toBe(false);
  expect(report.gap).toBeGreaterThan(0.001);
});

test.each([{ kind: "ova" }, { kind: "k" }, { kind: "var", classFeatures: { ...blocks } }])(
  "a warm-started search for C reaches the objective of a cold start: $kind",
  async (options) => {
    const costs = [0.001, 0.1, 10];
    for (const development of [heldOut.examples, undefined]) {
      const { C, trials, report } = await tune(examples, { ...options, costs, development });
      expect(trials.find((trial) => trial.C === C).accuracy).toBe(
        Math.max(...trials.map((trial) => trial.accuracy)),
      );
      expect(report.objective / (await train(examples, { ...options, C })).report.objective).toBeCloseTo(
        1,
        2,
      );
    }
    const { trials } = await tune(examples, { ...options, costs, development: heldOut.examples });
    const { model } = await train(examples, { ...options, C: 10 });
    expect(
      Math.abs(trials[2].accuracy - accuracy(model.predictAll(heldOut.examples), heldOut.labels)),
    ).toBeLessThan(0.02);
  },
);

test("with a tiny C, VAR-SVM predicts by the unweighted sum, even for classes without examples", async () => {
  const small = generateProblem({ classCount: 8, rowCount: 8 });
  const large = generateProblem({ classCount: 8, rowCount: 200, seed: 2 });
  const partial = new ExampleBuilder();
  for (const row of [0, 1, 2, 3, 4]) partial.add(small.labels[row], small.matrix[row]);
  const { model } = await train(partial.build(), {
    kind: "var",
    classFeatures: { ...small.blocks },
    C: 1e-7,
  });
  const expected = large.matrix.map((row) => {
    const sums = large.blocks.map((block) => block.reduce((sum, feature) => sum + row[feature], 0));
    return sums.indexOf(Math.max(...sums));
  });
  expect([...model.predictAll(large.examples)]).toEqual(expected);
});

test("calibration recovers the probabilities that generated the labels", async () => {
  const random = createRandom(1);
  const computeTrueProbability = (x) => 1 / (1 + Math.exp(-(2 * x - 1)));
  const sampleExamples = () => {
    const builder = new ExampleBuilder();
    for (let row = 0; row < 5000; row++) {
      const x = 6 * random() - 3;
      builder.add(random() < computeTrueProbability(x) ? 1 : -1, [x]);
    }
    return builder.build();
  };
  const { model } = await train(sampleExamples(), { loss: "l1" });
  expect(() => model.probabilities([0])).toThrow(/Calibrate/);
  const logistic = await train(sampleExamples(), { loss: "logistic", bias: true });
  const crossValidated = await tune(sampleExamples(), { calibrate: true, costs: [1] });
  for (const candidate of [calibrate(model, sampleExamples()), logistic.model, crossValidated.model]) {
    for (const x of [-1, 0, 0.5, 2])
      expect(Math.abs(candidate.probabilities([x])[0] - computeTrueProbability(x))).toBeLessThan(0.04);
  }
});

test("trainMany equals sequential training, and numbers a failing problem", async () => {
  const tasks = Array.from({ length: 400 }, (_, seed) => ({
    examples: generateProblem({ seed, rowCount: 30 }).examples,
    options: { C: 0.1 },
  }));
  const trained = await trainMany(tasks, 2);
  for (const index of [0, 199, 399])
    expect(trained[index].model.data.matrix).toEqual(
      (await train(tasks[index].examples, tasks[index].options)).model.data.matrix,
    );
  await expect(trainMany([tasks[0], { examples: denseExamples([1], Float32Array.of(1)) }])).rejects.toThrow(
    /Problem 2: Every example/,
  );
});

test.each([
  [denseExamples([1, 2], Float32Array.of(1, Number.NaN)), {}, /Row 2 .* not a number/],
  [
    { ...denseExamples([1, 2], Float32Array.of(1, 1, 1, 1)), indices: Uint32Array.of(0, 1, 1, 0) },
    {},
    /Row 2: index 0 comes after 1/,
  ],
  [denseExamples([4, 4], Float32Array.of(1, 2)), {}, /Every example has the label 4/],
  [examples, { kind: "binary" }, /two classes, and the examples have 3/],
  [examples, { C: 0 }, /`C` must be a number > 0; received 0/],
  [examples, { kind: "var", groups: [[0, 1], [1]] }, /Feature 1 is in two groups/],
  [examples, { classWeights: { 9: 2 } }, /Class 9/],
  [examples, { kind: "k", loss: "logistic" }, /needs `kind` binary or ova; received k/],
  [examples, { bias: "free" }, /free bias needs `kind` cs or var/],
  [examples, { classFeatures: { 0: [0] } }, /`classFeatures` needs/],
  [examples, { kind: "cs", groups: [[0]] }, /`groups` needs/],
  [examples, { kind: "cs", classFeatures: { 0: ["absent"] } }, /Unknown feature "absent"/],
  [examples, { kind: "cs", classFeatures: { 0: [0] }, sums: [[0, 1]] }, /Sum 1 needs/],
  [examples, { classWeights: { 0: -1 } }, /`classWeights` must be/],
  [examples, { cost: 1 }, /Unknown option `cost`/],
  ["1 1:1", {}, /`examples` must be/],
])("train rejects invalid input: %#", async (data, options, message) => {
  await expect(train(data, options)).rejects.toThrow(message);
});

test("free weights converge on data that they almost separate", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = createRandom(seed);
    const builder = new ExampleBuilder();
    for (let row = 0; row < 200; row++) {
      const evidence = (random() - 0.5) * 20;
      const features = [0, 1, 2, 3].map(() => evidence * random() ** 2 + random() - 0.5);
      builder.add(evidence + random() > 0.5 ? 1 : -1, features);
    }
    const { report } = await train(builder.build(), {
      kind: "var",
      groups: [
        [0, 1],
        [2, 3],
      ],
      C: 1e-6,
    });
    expect(report.converged).toBe(true);
  }
});

test("a stream of batches equals one batch, and keeps feature names", async () => {
  const namedExamples = new ExampleBuilder()
    .add(-1, { bad: 1, film: 1 })
    .add(1, { good: 1, film: 1 })
    .build();
  async function* streamRows() {
    for (const row of [0, 1]) yield selectRows(namedExamples, [row]);
  }
  for (const options of [{ kind: "k" }, { kind: "cs", classFeatures: { 1: ["good"] } }]) {
    const { model } = await train(streamRows(), options);
    expect(model.data).toEqual((await train(namedExamples, options)).model.data);
    expect([model.labels, model.predict({ good: 1 }), model.predict({ bad: 1 })]).toEqual([[1, -1], 1, -1]);
  }
});

test("the default search for C ascends, and selects the first of the most accurate", async () => {
  const { C, trials } = await tune(examples, { development: heldOut.examples });
  const costs = trials.map((trial) => trial.C);
  const accuracies = trials.map((trial) => trial.accuracy);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  expect(C).toBe(costs[accuracies.indexOf(Math.max(...accuracies))]);
  expect(costs.at(-1)).toBeLessThan(1e4);
});

test("one-versus-all logistic probabilities are normalized sigmoids", async () => {
  const { model } = await train(examples, { loss: "logistic" });
  const sigmoids = [...model.scores(heldOut.matrix[0])].map((score) => 1 / (1 + Math.exp(-score)));
  const total = sigmoids.reduce((sum, value) => sum + value);
  expect([...model.probabilities(heldOut.matrix[0])]).toEqual(
    sigmoids.map((value) => expect.closeTo(value / total, 12)),
  );
});

test("invalid arguments throw coded errors", async () => {
  const { model } = await train(examples);
  const cases = [
    [() => model.predict("good film"), "BAD_ARGUMENT"],
    [() => model.predict([Number.NaN]), "BAD_INPUT"],
    [() => model.weight(0, 7), "BAD_ARGUMENT"],
    [() => new ExampleBuilder().add(0.5, [1]), "BAD_INPUT"],
    [() => denseExamples([1, 2], Float32Array.of(1, 2, 3)), "BAD_INPUT"],
    [() => calibrate(model, denseExamples([7], Float32Array.of(1))), "BAD_INPUT"],
    [() => calibrate("model.txt", examples), "BAD_ARGUMENT"],
    [() => tune(examples, { costs: [] }), "BAD_ARGUMENT"],
    [() => tune(examples, { folds: 301 }), "BAD_ARGUMENT"],
    [() => trainMany([{}], 1), "BAD_ARGUMENT"],
  ];
  for (const [call, code] of cases)
    await expect(Promise.try(call), String(call)).rejects.toMatchObject({ code });
});
