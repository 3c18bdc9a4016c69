import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CandidateIndex } from "../src/experiments.ts";
import { explain, score } from "../src/index.ts";
import { MEASURES } from "../src/measures.ts";
import { normalizeSpelling } from "../src/spelling.ts";
import { Transducer } from "../src/train/transducer.ts";
import { WeightTable } from "../src/weight-table.ts";

/** Fills a dynamic programming table over the prefixes of `a` and `b`, and returns its last cell. */
function fillTable(a, b, getBorderValue, computeCell) {
  const table = Array.from({ length: a.length + 1 }, () => []);
  for (let i = 0; i <= a.length; i++)
    for (let j = 0; j <= b.length; j++)
      table[i][j] =
        i * j === 0
          ? getBorderValue(i + j)
          : computeCell(a[i - 1] === b[j - 1], table[i - 1][j - 1], table[i - 1][j], table[i][j - 1]);
  return table[a.length][b.length];
}
const computeLcsLength = (a, b) =>
  fillTable(
    a,
    b,
    () => 0,
    (isMatch, diagonal, above, left) => (isMatch ? diagonal + 1 : Math.max(above, left)),
  );
const computeEditDistance = (a, b) =>
  fillTable(
    a,
    b,
    (length) => length,
    (isMatch, diagonal, above, left) => Math.min(diagonal + Number(!isMatch), above + 1, left + 1),
  );
const createWordArbitrary = (maxLength: number, minLength = 1) =>
  fc.string({ unit: fc.constantFrom(..."abcñǆ"), minLength, maxLength, size: "max" });

test("the measures reproduce the thesis's worked examples", () => {
  expect(
    ["light licht", "eight acht", "sutoresu stress", "sutoresu stories"].map((pair) =>
      MEASURES.lcsr(...pair.split(" ")),
    ),
  ).toEqual([0.8, 0.4, 0.625, 0.75]);
  expect(MEASURES.dice("colour", "couleur")).toBe(6 / 11);
  expect(MEASURES.dice("aaaa", "aa")).toBe(2 / 4);
  expect(MEASURES.prefix("colour", "couleur")).toBe(2 / 7);
  expect(MEASURES.mean("colour", "couleur")).toBeCloseTo((2 / 7 + 6 / 11 + 5 / 7 + 5 / 7) / 4);
  expect(MEASURES.lcsf("light", "licht")).toBeCloseTo(-Math.log(5 * 5 * 0.066 ** 4));
});

test("LCSR, NED and the alignment match reference implementations", async () => {
  const property = fc.asyncProperty(
    createWordArbitrary(12),
    createWordArbitrary(12),
    async (firstWord, secondWord) => {
      const [a, b] = [firstWord, secondWord].map(normalizeSpelling);
      const maxLength = Math.max(a.length, b.length);
      expect(MEASURES.lcsr(a, b)).toBe(computeLcsLength(a, b) / maxLength);
      expect(MEASURES.ned(a, b)).toBe(1 - computeEditDistance(a, b) / maxLength);
      const { alignment } = await explain(a, b);
      expect([0, 1].map((side) => alignment.map((column) => column[side]).join(""))).toEqual([a, b]);
      expect(alignment.filter(([first, second]) => first !== second)).toHaveLength(computeEditDistance(a, b));
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("the search matches a brute-force search at every word length", async () => {
  const list = fc.array(
    fc.oneof(createWordArbitrary(9, 0), createWordArbitrary(18), createWordArbitrary(70, 28)),
    { maxLength: 40, size: "max" },
  );
  const property = fc.asyncProperty(
    list,
    list,
    fc.constantFrom(0.2, 0.58, 0.6, 1),
    async (queries, words, cutoff) => {
      const actual = [...(await CandidateIndex.create(words, cutoff)).search(queries)].map(
        ([, candidates]) => [...candidates.sort()],
      );
      const isCandidate = (a, b) => computeLcsLength(a, b) / Math.max(a.length, b.length) >= cutoff;
      expect(actual).toEqual(
        queries.map((query) => [...words.keys()].filter((index) => isCandidate(query, words[index]))),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the search splits a batch whose pairs overflow the buffer", async () => {
  const words = Array.from({ length: 1700 }, (_, index) => `catalogue${index}`);
  const results = [...(await CandidateIndex.create(words)).search(words)];
  expect(new Set(results.map(([, candidates]) => candidates.buffer)).size).toBeGreaterThan(1);
  expect(results.map(([query, { length }]) => [query, length])).toEqual(
    words.map((_, query) => [query, 1700]),
  );
});

test("other scripts are romanized, and NFC and NFD accents get the same score", async () => {
  expect(
    ["Συμφωνία", "аэрозо́ль", "ストレス", "パーティー", "ｳｨｯｸﾞ", "NACIO\u0301N"].map(normalizeSpelling),
  ).toEqual(["symfonia", "aerozol", "sutoresu", "pati", "wiggu", "nación"]);
  const scores = ["nación", "nacio\u0301n"].map(
    async (word) => (await score(word, "nation", { language: "es" })).score,
  );
  expect(new Set(await Promise.all(scores)).size).toBe(1);
});

test("the score is finite for any characters", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 5 }),
    fc.constantFrom("\ud800", "\0", "ッ", "ー", "ァ"),
  );
  const property = fc.asyncProperty(
    text,
    text,
    fc.constantFrom({}, { language: "ja" }),
    async (a, b, options) => Number.isFinite((await explain(a, b, options)).score),
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
  await expect(score("a".repeat(251), "a")).rejects.toThrow("the maximum is 250");
});

test("the transducer's probability is the sum over all edit sequences", () => {
  const transducer = new Transducer([
    ["kat", "cat"],
    ["akt", "act"],
    ["ta", "t"],
  ]);
  const getProbability = (a, b) =>
    transducer.probabilities[
      64 * (a ? transducer.alphabet.indexOf(a) + 2 : 0) + (b ? transducer.alphabet.indexOf(b) + 2 : 0)
    ];
  const sumSequences = (a, b) =>
    a + b === ""
      ? getProbability()
      : (a ? getProbability(a[0]) * sumSequences(a.slice(1), b) : 0) +
        (b ? getProbability("", b[0]) * sumSequences(a, b.slice(1)) : 0) +
        (a && b ? getProbability(a[0], b[0]) * sumSequences(a.slice(1), b.slice(1)) : 0);
  expect(transducer.computeLogProbability("taka", "cat")).toBeCloseTo(Math.log(sumSequences("taka", "cat")));
  expect(getProbability("k", "c")).toBeGreaterThan(10 * getProbability("k", "t"));
});

test("the weight table returns each key's weight, and 0 for other keys", async () => {
  const keys = [...new Set(await fc.sample(fc.nat(2 ** 30 - 1), { seed: 1, numRuns: 30_000 }))];
  const weights = Int16Array.from(keys.slice(0, 13_000), (key) => (key % 65_535) - 32_767);
  const table = new WeightTable(Uint32Array.from(keys.slice(0, 13_000)), weights);
  const queries = Int32Array.from(keys);
  const ones = new Float32Array(keys.length).fill(1);
  expect(keys.map((_, index) => table.computeDotProduct(queries, ones, index, index + 1))).toEqual(
    keys.map((_, index) => weights[index] ?? 0),
  );
});
