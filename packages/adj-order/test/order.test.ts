import { createRandom, shuffle } from "@tallygram/core/internal";
import { english } from "@tallygram/english";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { buildConllu } from "../../../test/support/treebank.ts";
import { findBestOrder } from "../src/best-order.ts";
import {
  extractPairs,
  findCandidateAdjectivePairs,
  order,
  orderAll,
  orderPhrases,
  scorePairs,
  trainAdjOrder,
  writeModel,
} from "../src/internal.ts";
import { readPairs } from "../src/node/index.ts";

const temp = createTempDirectory();

test.each([
  "big red",
  "unprecedented statistical",
  "lovely little old French",
  "big bad wolf",
  "the small round wooden table",
  "huge Zorblatian",
])("orderPhrases restores the reversed phrase: %s", async (phrase) => {
  const words = phrase.split(" ");
  const start = Number(words[0] === "the");
  const [{ order }] = await orderPhrases([[...words.slice(0, start), ...words.slice(start).reverse()]]);
  expect(order).toEqual(words);
});

test("reversing a pair negates its log odds and swaps its counts", async () => {
  const { logOdds, counts } = await scorePairs([
    { first: "old", second: "dear" },
    { first: "dear", second: "old" },
  ]);
  expect(logOdds[0]).toBeCloseTo(-logOdds[1], 5);
  expect([counts[0], counts[1]]).toEqual([counts[3], counts[2]]);
});

test("the bigram method's confidence is the smoothed relative frequency of the order", async () => {
  const ordering = await order(["old", "little"], { method: "bigram" });
  const [{ count, reversed }] = ordering.evidence;
  expect(ordering.order).toEqual(["little", "old"]);
  expect(ordering.confidence).toBeCloseTo((count + 0.5) / (count + reversed + 1));
});

test("orderAll equals single calls across batch boundaries", async () => {
  const phrases = [{ adjectives: ["red", "big", "old"], noun: "car" }, { adjectives: ["new", "shiny"] }];
  const expected = await Promise.all(phrases.map(({ adjectives, noun }) => order(adjectives, { noun })));
  expect(await orderAll(Array(50).fill(phrases).flat())).toEqual(Array(50).fill(expected).flat());
});

test("the `noun` option of orderAll applies to phrases that have no noun", async () => {
  const adjectives = ["red", "big"];
  const expected = [await order(adjectives, { noun: "ball" }), await order(adjectives, { noun: "car" })];
  expect(expected[0]).not.toEqual(await order(adjectives));
  expect(await orderAll([{ adjectives }, { adjectives, noun: "car" }], { noun: "ball" })).toEqual(expected);
});

test("confidence is 0 for fewer than two words, and low for unknown words", async () => {
  expect(await order([])).toEqual({ order: [], confidence: 0, evidence: [] });
  expect(await order(["red"])).toMatchObject({ order: ["red"], confidence: 0 });
  expect((await order(["qwxa", "qwxb"])).confidence).toBeLessThan(0.7);
});

test("order accepts 100 adjectives, and rejects more or invalid arguments", async () => {
  expect((await order(Array(100).fill("red"))).order).toHaveLength(100);
  await expect(order(Array(101).fill("red"))).rejects.toThrow("has length 101; the maximum is 100");
  await expect(order("red big")).rejects.toThrow("`adjectives` must be an array");
  await expect(order(["red"], { methd: "bigram" })).rejects.toThrow("Unknown option `methd`");
  await expect(orderAll([["red", "big"]])).rejects.toThrow("`phrases[0]` must be an object");
  await expect(order([], { model: { task: "verb-tag" } })).rejects.toMatchObject({ code: "BAD_MODEL" });
});

test("findBestOrder matches an exhaustive search", () => {
  function listPermutations(items) {
    if (items.length < 2) return [items];
    return items.flatMap((item, index) =>
      listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
    );
  }
  const tables = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 25, maxLength: 25 });
  const property = fc.property(tables, (table) => {
    const getLogOdds = (a, b) => table[5 * a + b] - table[5 * b + a];
    const computeLogLikelihood = (items) =>
      items
        .flatMap((a, index) => items.slice(index + 1).map((b) => -Math.log1p(Math.exp(-getLogOdds(a, b)))))
        .reduce((sum, term) => sum + term);
    const expected = Math.max(...listPermutations([0, 1, 2, 3, 4]).map(computeLogLikelihood));
    expect(computeLogLikelihood(findBestOrder(5, getLogOdds))).toBeCloseTo(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("findCandidateAdjectivePairs finds consecutive adjectives without a tagger", async () => {
  const tokens = "she has a red big ball and a small dog".split(" ");
  expect(await findCandidateAdjectivePairs(tokens.length, (index) => tokens[index], await english())).toEqual(
    [3],
  );
});

test("readPairs extracts pairs and their counts from CoNLL-U and from raw text", async () => {
  const conllu = buildConllu(
    "A/DET/DT Big/ADJ/JJ red/ADJ/JJ ball/NOUN/NN",
    "red/ADJ/JJ ,/PUNCT/, big/ADJ/JJ ball/NOUN/NN",
  );
  const selfCounts = {
    adjacent: [1, 0],
    withComma: [0, 1],
    inPhrase: [1, 0],
    withNoun: [1, 0],
    lastWithNoun: [1, 1],
    asFirst: [1, 0],
    asSecond: [1, 0],
  };
  const pair = { first: "big", second: "red", noun: "ball" };
  expect(await readPairs([temp.file(conllu, "a.conllu")], { threads: 1 })).toEqual([{ ...pair, selfCounts }]);
  expect(await readPairs([temp.file("She has a big red ball.")], { threads: 1 })).toMatchObject([pair]);
});

test("a trained model generalizes a total order to an unseen pair, and loads from a path", async () => {
  const adjectives = ["zub", "mip", "kol", "dra", "fen", "aar"];
  const random = createRandom(1);
  const samplePair = () =>
    shuffle([...adjectives.keys()], random)
      .slice(0, 2)
      .sort();
  const sentences = Array.from({ length: 400 }, samplePair)
    .filter(([a, b]) => a !== 1 || b !== 4)
    .map(([a, b]) => ({
      tokens: ["A", adjectives[a], adjectives[b], "thing"],
      tags: ["DT", "JJ", "JJ", "NN"],
    }));
  const pairs = extractPairs([...sentences, { tokens: ["fen", "mip", "."], tags: ["JJ", "JJ", "."] }]);
  expect(pairs).toHaveLength(sentences.length);
  const model = await trainAdjOrder(pairs);
  await writeModel(temp.path("order.model"), model);
  expect((await order(["fen", "mip"], { model })).order).toEqual(["mip", "fen"]);
  expect((await order(adjectives.toSorted(), { model: temp.path("order.model") })).order).toEqual(adjectives);
});
