import { count, openStore } from "@tallygram/ngram-store";
import { CONFUSION_SETS, PREPOSITIONS } from "@tallygram/word-choice/internal";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { estimateBilingualConfusionMatrix } from "../src/bilingual-confusion-matrix.ts";
import { parseEdict, parseFreedict } from "../src/cognate-models.ts";
import { deriveSets } from "../src/derive-sets.ts";
import { IRREGULAR_FORMS } from "../src/irregular-forms.ts";
import { areSimilarPronunciations, getPronunciations } from "../src/pronunciations.ts";
import { adjustConfusionMatrix } from "../src/word-choice-model.ts";
import { parseSemcor } from "../src/wsd-model.ts";

const temp = createTempDirectory();
const getCell = (matrix, intended, observed) =>
  matrix[PREPOSITIONS.indexOf(intended) * PREPOSITIONS.length + PREPOSITIONS.indexOf(observed)];

test.each([
  ["bed", "bad", true],
  ["bat", "pat", true],
  ["hair", "air", true],
  ["bat", "cat", false],
  ["bad", "pet", false],
  ["car", "cart", false],
])("%s and %s have similar pronunciations: %s", (a, b, expected) => {
  expect(areSimilarPronunciations(getPronunciations(a)[0], getPronunciations(b)[0])).toBe(expected);
});

test("deriveSets pairs confusable words, but not spelling variants, inflections, names or rare words", async () => {
  const lines =
    "steak stake,trail trial,thing think,brand band,anyone,any one,color colour,book books,flour Flower";
  const text = `${`${lines.replaceAll(",", "\n")}\n`.repeat(130)}${"Flower Flower flower\n".repeat(130)}knight night\n`;
  const directory = temp.path();
  await count([temp.file(text)], directory, { order: 2, keepCase: true, threads: 1 });
  await using store = await openStore(directory);
  const sets = await deriveSets(store);
  expect(sets.slice(0, CONFUSION_SETS.length).map(({ members }) => members)).toEqual(CONFUSION_SETS);
  const derivedSets = sets.slice(CONFUSION_SETS.length);
  expect(
    Object.fromEntries(derivedSets.map(({ members, similarity }) => [members.join("/"), similarity])),
  ).toEqual({
    "any one/anyone": 1,
    "stake/steak": 1,
    "trail/trial": 0.4,
    "thing/think": 0.4,
    "band/brand": 0.08,
  });
});

test("prepositions that share a translation are confusable, in proportion to their frequencies", async () => {
  const bitext = `${"en\tin\n".repeat(3)}en\ton\n${"con\twith\n".repeat(4)}`;
  const matrix = await estimateBilingualConfusionMatrix(temp.file(bitext));
  // P(on | in) = 1/4 and P(in | on) = 3/4, and their frequency-weighted mean over the 8 tokens is 3/16.
  expect(getCell(matrix, "in", "on")).toBeCloseTo(4 / 3, 5);
  expect(getCell(matrix, "on", "in")).toBeCloseTo(4, 5);
  expect(matrix.filter(Boolean)).toHaveLength(2);
});

test("adjustConfusionMatrix never corrects a specific preposition, and scales down corrections to 'of'", () => {
  const matrix = adjustConfusionMatrix(new Float32Array(PREPOSITIONS.length ** 2).fill(5));
  expect([getCell(matrix, "in", "behind"), getCell(matrix, "of", "in"), getCell(matrix, "in", "of")]).toEqual(
    [0, 1, 5],
  );
});

test("dictionary parsers return the one-word glosses of Greek and kana headwords", () => {
  const freedict = "θέατρο /theatro/ <n>\n1. theatre, stage (raised)\n2. play house\nOK /ok/\nokay\n";
  expect(parseFreedict(freedict)).toEqual([
    ["θέατρο", "theatre"],
    ["θέατρο", "stage"],
  ]);
  expect(parseEdict("カメラ /(n) camera/movie camera/(P)/\n水 [みず] /(n) water/\n")).toEqual([
    ["カメラ", "camera"],
  ]);
});

test("parseSemcor returns the annotated nouns, without proper names or brownv documents", async () => {
  const rows = "Ann\tNNP\tperson%1:03:00::\nate\tVBD\teat%2:34:00::\n\nA\tDT\t_\ndish\tNN\tdish%1:13:00::\n";
  const [document, ...others] = await parseSemcor(`# doc brown1/a\n${rows}\n# doc brownv/b\n${rows}`);
  expect(others).toEqual([]);
  expect(document.sentences).toEqual([
    ["Ann", "ate"],
    ["A", "dish"],
  ]);
  expect(document.targets).toMatchObject([
    { sentenceIndex: 1, tokenIndex: 1, goldSenses: [{ key: "dish%1:13:00::" }] },
  ]);
});

test("an irregular verb form has both past tags, and a plural has NNS", () => {
  const entries = IRREGULAR_FORMS.filter(({ form }) => form === "swum" || form === "geese");
  expect(entries.map(({ lemma, xpos }) => `${lemma} ${xpos}`)).toEqual(["swim VBD", "swim VBN", "goose NNS"]);
});
