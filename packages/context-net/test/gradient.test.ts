// Compares the training kernel's gradients with central differences of an independent float64 forward pass.

import { createRandom } from "@tallygram/core/internal";
import { beforeAll, expect, test } from "vitest";
import {
  EMBEDDING_SIZE,
  FIRST_SUFFIX_ROW,
  FIRST_UNITS,
  FIRST_WORD_ROW,
  INPUT_SIZE,
  packCode,
  SECOND_UNITS,
  WINDOW_CODES,
} from "../src/encoding.ts";
import { loadTrainKernel } from "../src/node/train-kernel.ts";
import { createNet } from "../src/node/weights.ts";

/** Target 1 is in both sets. */
const SETS = [
  [0, 1, 2],
  [1, 3],
];
const PRIORS = [0.5, 0, -0.5, 0.2];
const WORD_COUNT = 6;
const random = createRandom(1);
const pickInteger = (limit) => Math.floor(limit * random());
/** Each example has 11 near tokens, then as many distant tokens as its label. */
const EXAMPLES = [0, 1, 3].map((label) => ({
  label,
  tokens: Array.from({ length: 11 + label }, () => [
    1 + pickInteger(WORD_COUNT),
    pickInteger(5),
    pickInteger(8),
  ]),
}));

/** Float64 copies of the kernel's initial weights, and the kernel's gradients, by array name. */
const weights = {};
const gradients = {};
let firstStride: number;
let meanProbability: number;

function dot(vector, matrix, start, step = 1) {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += vector[index] * matrix[start + step * index];
  return sum;
}

/** Returns the probability of the label in each set that contains it. */
function computeProbabilities({ label, tokens }) {
  const input = new Float64Array(INPUT_SIZE);
  for (const [index, [word, suffix, shape]] of tokens.entries()) {
    const isNear = index < 11;
    for (const row of [FIRST_WORD_ROW + word, FIRST_SUFFIX_ROW + suffix, ...(isNear ? [shape] : [])])
      for (let column = 0; column < EMBEDDING_SIZE; column++)
        input[Math.min(index, 11) * EMBEDDING_SIZE + column] +=
          (isNear ? 1 : 0.35) * weights.embedding[row * EMBEDDING_SIZE + column];
  }
  const computeLayer = (length, computeSum) =>
    Float64Array.from({ length }, (_, unit) => (unit === length - 1 ? 1 : Math.max(0, computeSum(unit))));
  const first = computeLayer(FIRST_UNITS, (unit) => dot(input, weights.first, unit * firstStride));
  const second = computeLayer(SECOND_UNITS, (unit) => dot(first, weights.second, unit, SECOND_UNITS));
  const odds = PRIORS.map((prior, target) =>
    Math.exp(prior + dot(second, weights.output, target * SECOND_UNITS)),
  );
  return SETS.filter((set) => set.includes(label)).map(
    (set) => odds[label] / set.reduce((sum, target) => sum + odds[target], 0),
  );
}

const computeLoss = () =>
  EXAMPLES.flatMap(computeProbabilities).reduce((sum, probability) => sum - Math.log(probability), 0);

/** Solves AdaGrad's first step, change = -gradient / sqrt(mean(gradient ** 2) + epsilon), for each row's gradient. */
function invertAdaGrad(before, after, width, epsilon) {
  const changes = before.map((value, index) => after[index] - value);
  for (let start = 0; start < changes.length; start += width) {
    const row = changes.subarray(start, start + width);
    const scale = -Math.sqrt(epsilon / (1 - dot(row, row, 0) / width));
    row.set(row.map((change) => scale * change));
  }
  return changes;
}

/** Adam's first step stores 0.1 times each gradient, interleaved with the second moments in groups of four. */
const invertAdam = (before, moments) => before.map((_, index) => 10 * moments[2 * index - (index % 4)]);

beforeAll(async () => {
  const net = await createNet(WORD_COUNT, SETS, PRIORS, 1, random);
  const kernel = await loadTrainKernel(net, 0);
  const view = (name, length) => new Float32Array(net.memory.buffer, kernel[name].value, length);
  firstStride = kernel.INPUT_STRIDE.value / 4;
  const lengths = {
    embedding: net.sizes.rowCount * EMBEDDING_SIZE,
    first: FIRST_UNITS * firstStride,
    second: FIRST_UNITS * SECOND_UNITS,
    output: PRIORS.length * SECOND_UNITS,
  };
  // Weights and embeddings on the kernel's fixed-point grid keep rounding from switching ReLU units on or off.
  for (const [name, length] of Object.entries(lengths)) {
    const values = view(`${name}Weights`, length);
    values.set(
      values.map((value) =>
        name === "embedding" ? (20 * Math.round(200 * value)) / 1024 : Math.round(2048 * value) / 2048,
      ),
    );
    weights[name] = Float64Array.from(values);
  }
  kernel.packFirstLayer();
  for (const [index, { label, tokens }] of EXAMPLES.entries()) {
    const codes = tokens.map((token) => packCode(...token));
    new Uint32Array(net.memory.buffer, kernel.windows.value).set(codes, index * WINDOW_CODES);
    new Uint32Array(net.memory.buffer, kernel.labels.value)[index] = label;
  }
  meanProbability = kernel.trainBatch(EXAMPLES.length, 0, 1, 1);
  gradients.embedding = invertAdaGrad(
    weights.embedding,
    view("embeddingWeights", lengths.embedding),
    EMBEDDING_SIZE,
    0.01,
  );
  gradients.first = invertAdam(weights.first, view("firstMoments", 2 * lengths.first));
  // The padding at the end of each row is never read, and its gradients are arbitrary.
  gradients.first = gradients.first.map((value, index) => (index % firstStride < INPUT_SIZE ? value : 0));
  gradients.second = invertAdam(weights.second, view("secondMoments", 2 * lengths.second));
  gradients.output = invertAdaGrad(weights.output, view("outputWeights", lengths.output), SECOND_UNITS, 1);
});

test("the training kernel's forward pass matches the reference", () => {
  const expected =
    EXAMPLES.reduce((sum, example) => sum + computeProbabilities(example)[0], 0) / EXAMPLES.length;
  expect(meanProbability).toBeCloseTo(expected, 3);
});

test.each(["embedding", "first", "second", "output"])(
  "the gradient of the %s weights matches the numerical gradient",
  (name) => {
    const original = weights[name];
    // Along a random direction of ±1, the derivative is about the norm of the gradient, and every element contributes.
    const tolerance = 0.005 * Math.sqrt(dot(gradients[name], gradients[name], 0));
    for (let trial = 0; trial < 5; trial++) {
      const direction = original.map(() => (random() < 0.5 ? -1 : 1));
      const [upperLoss, lowerLoss] = [1e-8, -1e-8].map((step) => {
        weights[name] = original.map((value, index) => value + step * direction[index]);
        return computeLoss();
      });
      weights[name] = original;
      expect(Math.abs((upperLoss - lowerLoss) / 2e-8 - dot(direction, gradients[name], 0))).toBeLessThan(
        tolerance,
      );
    }
  },
);
