import { createRandom } from "@tallygram/core/internal";
import { addVector } from "@tallygram/numeric";
import { expect, test } from "vitest";
import { cluster, factorise, learnWordVectors, toUnitLength } from "../src/vectors/index.ts";

const WIDTH = 32;
const dot = (first, second) => first.reduce((sum, value, index) => sum + value * second[index], 0);
const computeCosine = (first, second) =>
  dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
const getRow = (matrix, row) => matrix.subarray(row * WIDTH, (row + 1) * WIDTH);
const toSparseRow = (values) => ({ columns: [...values.keys()], values });

test("factorise with power 1 preserves the norms and angles of a low-rank matrix", async () => {
  const random = createRandom(1);
  const dense = Array.from({ length: 10 }, () => Array.from({ length: 50 }, () => random() - 0.5));
  const { rows, columns, lengths } = await factorise(dense.map(toSparseRow), 50, WIDTH, { power: 1 });
  for (const [row, values] of dense.entries()) {
    expect(lengths[row]).toBeCloseTo(Math.hypot(...values), 3);
    expect(dot(getRow(rows, row), getRow(rows, 0))).toBeCloseTo(computeCosine(values, dense[0]), 3);
    const projection = getRow(rows, row).map((_, component) =>
      values.reduce((sum, value, column) => sum + value * columns[column * WIDTH + component], 0),
    );
    expect(computeCosine(projection, getRow(rows, row))).toBeCloseTo(1, 4);
  }
});

test("factorise scales each component by its singular value, and basisRows limits the basis", async () => {
  // Sixteen rows along column 0 and one along column 1 give the singular values 4 and 1.
  const matrix = [...Array(16).fill([2, 0, 0]), [0, 3, 0], [0, 0, 5]].map(toSparseRow);
  const { lengths } = await factorise(matrix, 3, WIDTH, { basisRows: 17 });
  expect([...lengths.subarray(15)]).toEqual([2 * 4 ** -0.5, 3, 0].map((length) => expect.closeTo(length, 3)));
});

test("cluster separates two directions, and assigns every point to its nearest centroid", async () => {
  const random = createRandom(1);
  const vectors = Float32Array.from({ length: 60 * WIDTH }, () => 0.2 * (random() - 0.5));
  for (let row = 0; row < 60; row++) {
    vectors[row * WIDTH + (row % 2)] += 1;
    toUnitLength(getRow(vectors, row));
  }
  const twoClusters = [...(await cluster(vectors, WIDTH, 2))];
  expect(twoClusters).toEqual(twoClusters.map((_, row) => (twoClusters[0] + row) % 2));

  const assignments = await cluster(vectors, WIDTH, 5, 3);
  expect(await cluster(vectors, WIDTH, 5, 3)).toEqual(assignments);
  const centroids = Array.from({ length: 5 }, () => new Float32Array(WIDTH));
  for (const [index, value] of vectors.entries())
    centroids[assignments[Math.floor(index / WIDTH)]][index % WIDTH] += value;
  for (const [row, assignment] of assignments.entries()) {
    const cosines = centroids.map((centroid) => computeCosine(centroid, getRow(vectors, row)));
    expect(assignment).toBe(cosines.indexOf(Math.max(...cosines)));
  }
  expect(new Set(await cluster(vectors.subarray(0, 3 * WIDTH), WIDTH, 10)).size).toBe(3);
  expect(await cluster(new Float32Array(0), WIDTH, 0)).toHaveLength(0);
});

test("learnWordVectors ranks frequent words, and encodes their contexts and capitalization", async () => {
  const lines = [
    "the cat sleeps here",
    "the dog sleeps here",
    "we met Émile today",
    "we met Ann today",
    "the end",
  ];
  const table = await learnWordVectors([...lines, ...lines, ...lines, "rare"], { tokenized: true });
  const words = new TextDecoder().decode(table.words).trimEnd().split("\n");
  expect(words.join(" ")).toBe("the sleeps here we met today cat dog émile ann end");
  const getVector = (word) => {
    const vector = new Float32Array(table.width);
    addVector(table, words.indexOf(word), vector, 0);
    return vector;
  };
  const computeSimilarity = (first, second) =>
    computeCosine(getVector(first).slice(0, -2), getVector(second).slice(0, -2));
  expect(computeSimilarity("cat", "dog")).toBeCloseTo(1, 3);
  expect(computeSimilarity("cat", "ann")).toBeLessThan(0.5);
  expect(["émile", "ann", "cat"].map((word) => Math.sign(getVector(word).at(-2)))).toEqual([1, 1, -1]);
  expect((await learnWordVectors([...lines, ...lines, ...lines], { words: 2 })).scales).toHaveLength(2);
});

test("rejects invalid arguments and options", async () => {
  await expect(factorise([], 3, 20)).rejects.toThrow(
    "`width` must be a positive multiple of 32; received 20.",
  );
  await expect(cluster(new Float32Array(WIDTH), WIDTH, 0)).rejects.toThrow(
    "`maxClusters` must be an integer >= 1",
  );
  await expect(learnWordVectors("one string")).rejects.toThrow("`texts` must be an iterable of strings");
  await expect(learnWordVectors([], { words: 0 })).rejects.toThrow("`words` must be an integer >= 1");
});
