import { createRandom } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { generateSyntheticCorpus } from "../../../test/support/synthetic-language.ts";
import { createFeatureExtractor } from "../src/features.ts";
import {
  clustersSvg,
  hintonSvg,
  induce,
  kMeans,
  manyToOne,
  scode,
  vMeasure,
  word2vecLines,
} from "../src/index.ts";
import { indexText } from "../src/indexed-text.ts";
import { createSuffixMatcher } from "../src/suffixes.ts";

const { sentences, tags } = generateSyntheticCorpus(400);

test("manyToOne and vMeasure match reference values", () => {
  expect(manyToOne([0, 0, 0, 1, 1], "aabbb")).toBe(0.8);
  // The examples of scikit-learn's v_measure_score.
  expect(vMeasure([0, 0, 1, 2], "aabb")).toBeCloseTo(0.8);
  expect(vMeasure([0, 1, 0, 1], "aabb")).toBeCloseTo(0);
  expect(vMeasure([1, 1, 0, 0], "aabb")).toBeCloseTo(1);
});

test("kMeans assigns each point to the nearest weighted cluster mean", async () => {
  const random = createRandom(1);
  const points = Array.from({ length: 300 }, () => [random(), random(), random()].map(Math.fround));
  const weights = points.map(() => 1 + 50 * random() ** 4);
  const labels = await kMeans({ width: 3, values: Float32Array.from(points.flat()) }, 18, { weights });
  const sumWeighted = (label, getValue) =>
    points.reduce(
      (sum, point, index) => sum + (labels[index] === label ? weights[index] * getValue(point) : 0),
      0,
    );
  const centers = Array.from({ length: 18 }, (_, label) =>
    [0, 1, 2].map((axis) => sumWeighted(label, (point) => point[axis]) / sumWeighted(label, () => 1)),
  );
  const distances = points.map((point) =>
    centers.map((center) => Math.hypot(...center.map((value, axis) => value - point[axis]))),
  );
  expect([...labels]).toEqual(distances.map((row) => row.indexOf(Math.min(...row))));
});

test("scode gives close unit vectors to ids with the same contexts", async () => {
  const random = createRandom(1);
  const pairs = Array.from({ length: 20_000 }, (_, index) => [
    index % 12,
    4 * Math.floor(5 * random()) + (index % 4),
  ]);
  const { values } = (await scode(Uint32Array.from(pairs.flat()))).first;
  const computeDot = (a, b) =>
    values.subarray(25 * a, 25 * a + 25).reduce((sum, value, axis) => sum + value * values[25 * b + axis], 0);
  for (let id = 0; id < 8; id++) {
    expect(computeDot(id, id)).toBeCloseTo(1, 5);
    expect(computeDot(id, id + 4)).toBeGreaterThan(0.9);
    expect(computeDot(id, id + 1)).toBeLessThan(0.3);
  }
});

test("the suffix matcher finds only productive endings", () => {
  const words = "walk jump play talk look cook"
    .split(" ")
    .flatMap((stem) => [stem, `${stem}ed`, `${stem}ing`]);
  const findSuffix = createSuffixMatcher(words);
  expect(["Zorbed", "zorbing", "stalk", "red"].map(findSuffix)).toEqual(["ed", "ing", undefined, undefined]);
});

test("a sentence-initial capital is folded if the lowercase form is more frequent, and is not a feature", () => {
  const text = indexText([
    ["The", "Ada", "the", "12"],
    ["Ada", "THE", "7"],
  ]);
  expect(Array.from(text.ids, (id) => text.words[id]).join(" ")).toBe("the Ada the 12 Ada THE 7");
  const features = [...text.ids.keys()].map(createFeatureExtractor(text));
  const [, capital, , number] = features;
  expect(number).not.toEqual(capital);
  expect(features).toEqual([[], capital, [], number, [], capital, number]);
});

test.each([
  [{}, 0.9],
  [{ byInstance: true }, 0.9],
  [{ method: "vectors" }, 0.75],
  [{ method: "vectors", byInstance: true }, 0.6],
  [{ method: "bigrams" }, 0.6],
])("induce with %j recovers the classes of a synthetic language", async (options, minAccuracy) => {
  const induced = await induce(sentences, { clusters: 5, ...options });
  const labels = induced.sentences.flatMap(({ clusters }) => clusters);
  expect(manyToOne(labels, tags.flat())).toBeGreaterThan(minAccuracy);
  const wordLabelPairs = new Set(sentences.flat().map((word, index) => `${word} ${labels[index]}`));
  expect(wordLabelPairs.size > induced.words.length).toBe(options.byInstance === true);
});

test("induce is deterministic for a seed, and the exports escape its words", async () => {
  const text = [...sentences.slice(0, 30), [], ["<b>&", "new word"]];
  const induced = await induce(text, { clusters: 200, seed: 3 });
  expect(await induce(text, { clusters: 200, seed: 3 })).toEqual(induced);
  expect(await clustersSvg(induced)).toContain("&#60;b&#62;&#38;");
  expect(await hintonSvg(induced, text.flat())).not.toContain("<b>");
  const [header, ...rows] = word2vecLines(induced);
  expect(header).toBe(`${new Set(text.flat()).size} 25\n`);
  expect(new Set(rows.map((row) => row.split(" ").length))).toEqual(new Set([26]));
});

test("induce accepts a single token, and applies `tokenized` to a string", async () => {
  const induced = await induce("Zorb,zorb", { clusters: 3, tokenized: true });
  expect(induced.sentences).toEqual([{ tokens: ["Zorb,zorb"], clusters: [0] }]);
});

test.each(["scode", "vectors", "bigrams"])("%s gives an empty result for empty input", async (method) => {
  const induced = await induce(" ", { method, raw: [] });
  expect(induced).toMatchObject({ sentences: [], words: [] });
  for (const svg of [await clustersSvg(induced), await hintonSvg(induced, [])])
    expect(svg).not.toMatch(/NaN|Infinity|<text/);
});

const TWO_POINTS = { width: 1, values: Float32Array.of(0, 1) };

test.each([
  [() => induce("a", { method: "bigrams", byInstance: true }), "`byInstance` requires `method`"],
  [() => induce(["a b"]), "`input[0]` must be an array"],
  [() => kMeans([[0], [1]], 2), "`points` must be"],
  [() => kMeans(TWO_POINTS, 0), "`clusters` must be an integer >= 1"],
  [() => kMeans(TWO_POINTS, 2, { weights: [1] }), "`weights` has length 1; expected 2"],
  [() => scode(Uint32Array.of(0)), "`pairs` must be a Uint32Array of even length"],
])("an invalid argument is rejected (%#)", async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});
