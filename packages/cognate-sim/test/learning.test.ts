import { createRandom, shuffle } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { generateDictionary } from "../../../test/support/cognates.ts";
import { UNIT_COSTS } from "../src/aligner.ts";
import { alignSentences } from "../src/bitext/translations.ts";
import { buildLexicon, generateTriples, SYSTEMS } from "../src/experiments.ts";
import { PairFeatures } from "../src/features/pair-features.ts";
import { createPhraseExtractor, createPositionalExtractor } from "../src/features/thesis.ts";
import {
  decodeModel,
  encodeModel,
  explain,
  falseFriends,
  find,
  score,
  trainCognates,
  translationsOf,
} from "../src/index.ts";

function listFeatureNames(extractFeatures, foreign, english) {
  const pair = new PairFeatures(UNIT_COSTS);
  pair.names = [];
  pair.setWords(foreign, english);
  extractFeatures(pair);
  return pair.names.map((name) => name.split(" ")[1]);
}

test("the features are those that the thesis lists", () => {
  const phrases = listFeatureNames(createPhraseExtractor(3, ["mismatches"]), "sutoresu", "stress");
  expect(phrases).toEqual(
    expect.arrayContaining("^:^ ^s:^s s:s su:s ut:t t:t sut:st tor:tr es:es".split(" ")),
  );
  expect(phrases).not.toContain("st:s");
  expect(listFeatureNames(createPhraseExtractor(1, ["mismatches"]), "économique", "economic")).toEqual(
    expect.arrayContaining(["ique$:ic$", "que:c"]),
  );
  const positional = listFeatureNames(createPositionalExtractor("original"), "sutoresu", "stress");
  expect(positional).toEqual(expect.arrayContaining("s:s s:st su:s su:t su:st su:tr r:s".split(" ")));
  expect(positional).not.toContain("es:es");
});

test("training learns suffixes and is deterministic, and the model round-trips through its encoding", async () => {
  const { model } = await trainCognates(generateDictionary(150));
  const bytes = await encodeModel(model);
  expect(await encodeModel((await trainCognates(generateDictionary(150))).model)).toEqual(bytes);
  const unseen = generateDictionary(20, 2).filter(([foreign]) => foreign[0] !== "x");
  const results = await find(
    unseen.map(([foreign]) => foreign),
    generateDictionary(20, 2).map(([, english]) => english),
    { model: await decodeModel(bytes) },
  );
  expect(results.map(({ foreign, english }) => [foreign, english])).toEqual(unseen);
  const { score, features } = await explain(...unseen[0], { model });
  expect(features.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(score);
  await expect(trainCognates(generateDictionary(3))).rejects.toThrow("needs 10 translations");
});

test.each(Object.keys(SYSTEMS))("%s scores the suffix of the training data higher", async (name) => {
  const lexicon = buildLexicon(generateDictionary(100));
  const triples = [];
  for await (const triple of generateTriples(lexicon, [...lexicon.translations.keys()])) triples.push(triple);
  const measure = await SYSTEMS[name]({ english: lexicon.english, triples });
  expect(measure("tomasula", "tomasuled")).toBeGreaterThan(measure("tomasula", "tomasuler"));
});

test.each([
  ["es", "velocidad", "velocity", "veracity"],
  ["de", "kreativ", "creative", "relative"],
  ["el", "συμφωνία", "symphony", "sardonic"],
  ["ja", "ストレス", "stress", "stories"],
])(
  "the shipped %s model distinguishes a cognate from a similar word and an unrelated one",
  async (language, foreign, ...english) => {
    const scores = await Promise.all(
      [...english, "dog", ""].map((word) => score(foreign, word, { language })),
    );
    expect(scores.map(({ confidence }) => confidence > 0.5)).toEqual([true, false, false, false]);
  },
);

test("falseFriends excludes translations and their inflections", async () => {
  const dictionary = [
    ["actual", "current"],
    ["real", "actual"],
    ["nación", "nation"],
    ["países", "nations"],
  ];
  expect(await falseFriends(dictionary, { language: "es" })).toMatchObject([
    { foreign: "actual", english: "actual", means: ["current"], englishIs: ["real"] },
  ]);
});

test("aligns a bitext's words in any order, and filters the pairs", () => {
  const random = createRandom(1);
  const formatId = (id) => id.toString(20).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const sentences = Array.from({ length: 1500 }, () => {
    const ids = shuffle([...Array(300).keys()], random).slice(0, 5);
    const order = shuffle([0, 1, 2, 3, 4], random);
    const english = order.map((index) => `${ids[index] === 0 ? "E" : "e"}${formatId(ids[index])}`).join(" ");
    return {
      foreign: ids.map((id) => `f${formatId(id)}`).join(" "),
      english,
      gold: ids.map((_, index) => [index, order.indexOf(index)]),
    };
  });
  expect(alignSentences(sentences)).toEqual(sentences.map(({ gold }) => gold));
  const pairs = translationsOf(sentences, { minPmi: 7 });
  expect(pairs).toHaveLength(299);
  expect(pairs.filter(([foreign, english]) => foreign.slice(1) !== english.slice(1))).toEqual([]);
  expect(translationsOf(sentences, { minPmi: 10 })).toEqual([]);
  expect(translationsOf(sentences, { minCount: 60 })).toEqual([]);
  const linkedPairs = translationsOf(
    [
      {
        foreign: "un chat 2",
        english: "a cat 2",
        links: [
          [0, 1],
          [1, 0],
          [2, 2],
        ],
      },
    ],
    { minCount: 1, minPmi: 1 },
  );
  expect(linkedPairs.sort()).toEqual([
    ["chat", "a"],
    ["un", "cat"],
  ]);
});
