import { createRandom, readConllu } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { buildConllu, generateTreebank, NOUNS } from "../../../test/support/treebank.ts";
import { createThesaurus } from "../src/baselines.ts";
import {
  Association,
  createPseudoTest,
  DependencyTree,
  dagan,
  decodeModel,
  encodeModel,
  erk,
  kellerLapata,
  mutualInformation,
} from "../src/internal.ts";
import { countPairs, readCounts, trainSelpref, writeCounts } from "../src/node/internal.ts";
import { packPairs, unpackPairs } from "../src/packed-pairs.ts";
import { induceNameLists } from "../src/train/name-lists.ts";
import { createNegativeSampler } from "../src/train/negatives.ts";

const temp = createTempDirectory();
const UNSEEN_PAIRS = ["boil soup", "edit poem", "warn pilot"];
const treebank = generateTreebank({
  seed: 1,
  sentences: 4000,
  avoids: (verb, noun) => UNSEEN_PAIRS.includes(`${verb} ${noun}`),
});
const counts = await countPairs([temp.file(treebank)]);
const objects = new Association(counts.uses, "object");
const model = await decodeModel(await encodeModel(await trainSelpref(counts)));
const findIndices = (verb, noun) => [objects.heads.indexOf(verb), counts.uses.names.indexOf(noun)];

test.each([
  [
    "soup/NOUN/NN/3/nsubj:pass was/AUX/VBD/3/aux:pass eaten/VERB/VBN/0/root/eat by/ADP/IN/5/case dogs/NOUN/NNS/3/obl:agent/dog",
    "object:eat soup, subject:eat dog",
  ],
  [
    "soup/_/NN/3/nsubjpass was/_/VBD/3/auxpass eaten/_/VBN/0/root/eat by/_/IN/3/agent dogs/_/NNS/4/pobj/dog",
    "object:eat soup, subject:eat dog",
  ],
  [
    "Ann/PROPN/NNP/3/nsubj Lee/PROPN/NNP/1/flat gave/VERB/VBD/0/root/give up/ADP/RP/3/compound:prt tea/NOUN/NN/3/obj and/CCONJ/CC/7/cc rum/NOUN/NN/5/conj",
    "subject:give up Ann Lee, object:give up tea, object:give up rum",
  ],
  ["warn/VERB/VB/0/root New/PROPN/NNP/3/compound York/PROPN/NNP/1/iobj", "object:warn New York"],
  [
    "hot/ADJ/JJ/2/amod soup/NOUN/NN/0/root that/PRON/WDT/5/obj we/PRON/PRP/5/nsubj ate/VERB/VBD/2/acl:relcl/eat",
    "adjective:hot soup, object:eat soup, subject:eat we",
  ],
  [
    "boiled/VERB/VBN/2/amod/boil eggs/NOUN/NNS/4/nsubj/egg are/AUX/VBP/4/cop hard/ADJ/JJ/0/root",
    "adjective:hard egg, object:boil egg",
  ],
])("extracts the pairs of a dependency tree (%#)", (sentence, expected) => {
  const [{ words }] = readConllu(buildConllu(sentence));
  const pairs = new DependencyTree(words)
    .extractOccurrences()
    .map(({ context, noun }) => `${context} ${noun}`);
  expect(pairs.filter((pair) => /^(object|subject|adjective):/.test(pair)).join(", ")).toBe(expected);
});

test("counts and mutual information equal those of a naive count", () => {
  const pairs = [...readConllu(treebank)].map(({ words }) =>
    ["root", "obj|nsubj:pass"].map((relation) => words.find(({ deprel }) => deprel.match(relation)).lemma),
  );
  const countMatches = (verb, noun) =>
    pairs.filter((pair) => (!verb || pair[0] === verb) && (!noun || pair[1] === noun)).length;
  for (const noun of NOUNS.FOODS) {
    const count = countMatches("chew", noun);
    const expectedCount = (countMatches("chew") * countMatches("", noun)) / pairs.length;
    expect(model.plausible("chew", noun).count).toBe(count);
    expect(mutualInformation(objects)(...findIndices("chew", noun))).toBeCloseTo(
      Math.log(count / expectedCount),
    );
  }
});

test("the model and the smoothed baselines accept unseen pairs, whose mutual information is undefined", () => {
  for (const pair of UNSEEN_PAIRS) {
    const [verb, noun] = pair.split(" ");
    expect(mutualInformation(objects)(...findIndices(verb, noun))).toBeUndefined();
    const otherNouns = Object.values(NOUNS).flatMap((nouns) => (nouns.includes(noun) ? [] : nouns));
    const { count, margin } = model.plausible(verb, noun);
    expect(count).toBe(0);
    expect(margin).toBeGreaterThan(
      Math.max(...otherNouns.map((other) => model.plausible(verb, other).margin)),
    );
    for (const scorePair of [dagan(objects)(), erk(objects, counts)()])
      expect(scorePair(...findIndices(verb, noun))).toBeGreaterThan(0);
  }
  for (const noun of [...NOUNS.TEXTS, ...NOUNS.PEOPLE])
    expect(model.plausible("boil", noun).margin).toBeLessThan(0);
  const scoreRipe = (noun) => model.plausible("ripe", noun, { relation: "adjective" }).score;
  expect(scoreRipe("plum")).toBeGreaterThan(scoreRipe("memo"));
});

test("bestNouns, similar and rankAntecedents recover the treebank's noun classes", () => {
  const nouns = model.bestNouns("printed", { top: 12 }).map(({ noun }) => noun);
  expect(nouns.sort()).toEqual(NOUNS.TEXTS.toSorted());
  const heads = model.similar("print", { top: 3 }).map(({ head }) => head);
  expect(heads.sort()).toEqual(["draft", "edit", "skim"]);
  const [best] = model.rankAntecedents("boiled", ["the judge", "soups", "a letter"]);
  expect(best).toMatchObject({ candidate: "soups", index: 1, head: "boil", noun: "soup" });
});

test("training from a counts file on one thread gives an identical model", async () => {
  await writeCounts(temp.path("counts"), counts);
  const retrained = await trainSelpref(await readCounts(temp.path("counts")), { threads: 1 });
  expect(Buffer.compare(await encodeModel(retrained), await encodeModel(model))).toBe(0);
});

test("raw text is parsed, and input without trees or without frequent nouns is rejected", async () => {
  const { uses } = await countPairs([temp.file("Dogs eat bones. ".repeat(3))], { threads: 1 });
  expect(uses.rows).toEqual(["anywhere", "object:eat", "subject:eat"]);
  const path = temp.file(buildConllu("dogs/NOUN/NNS"), "no-trees.conllu");
  await expect(countPairs([path], { threads: 1 })).rejects.toMatchObject({
    code: "BAD_INPUT",
    path,
    line: 1,
  });
  const sparseCounts = await countPairs([temp.file("Dogs eat bones.")], { threads: 1 });
  await expect(trainSelpref(sparseCounts)).rejects.toThrow("No training pairs");
});

test("name lists are induced from titles and from the preposition `in`", async () => {
  const sentences = ["Lee", "Ray", "Fox"].flatMap((name) => [
    `Dr./PROPN/NNP/0/root ${name}/PROPN/NNP/1/flat`,
    `Ann/PROPN/NNP/0/root ${name}/PROPN/NNP/1/flat`,
    "in/ADP/IN/2/case Oslo/PROPN/NNP/0/root",
  ]);
  const { uses } = await countPairs([temp.file(buildConllu(...sentences).repeat(3))], { threads: 1 });
  expect(induceNameLists(uses)).toMatchObject({
    "given name": ["ann"],
    "family name": ["fox", "lee", "ray"],
    place: ["oslo"],
  });
});

test("negatives are distinct, are not positives, and have about the frequency of their positives", () => {
  const frequencies = Float64Array.from({ length: 5000 }, (_, noun) => Math.ceil(1e5 / (noun + 1)));
  const positives = Array.from({ length: 200 }, (_, index) => 200 + 20 * index);
  const sampleNegatives = createNegativeSampler({ frequencies, nounTotals: frequencies }, createRandom(1));
  const samples = sampleNegatives(positives);
  expect(new Set([...positives, ...samples.flat()]).size).toBe(600);
  for (const [index, negatives] of samples.entries())
    for (const noun of negatives)
      expect(Math.abs(Math.log(frequencies[noun] / frequencies[positives[index]]))).toBeLessThan(0.25);
});

test("createPseudoTest removes exactly the held-out pairs from the counts", () => {
  const { developmentTrials, testTrials, counts: remainingCounts } = createPseudoTest(counts, "object");
  const remaining = new Association(remainingCounts.uses, "object");
  const trials = [...developmentTrials, ...testTrials];
  expect(trials.length).toBeGreaterThan(0);
  for (const { head, positive } of trials) expect(remaining.getCount(head, positive)).toBe(0);
  const heldOutCount = trials.reduce((sum, { head, positive }) => sum + objects.getCount(head, positive), 0);
  expect(remaining.total).toBe(objects.total - heldOutCount);
});

test("Lin's similarity is the fraction of positive PMI in shared columns", () => {
  // The PMI of rows 0 and 1 with column 0 is log 1.5, and that of row 0 with column 1 is log 3.
  const rows = { starts: [0, 2, 4, 5], columns: [0, 1, 0, 2, 2], counts: [1, 1, 1, 1, 2] };
  const expected = (2 * Math.log(1.5)) / (2 * Math.log(1.5) + Math.log(3));
  expect(createThesaurus(rows, 3, 5)(0)).toEqual([[1, expect.closeTo(expected, 2)]]);
});

test("kellerLapata sums over inflections and articles", async () => {
  const ngramCounts = { boiled: 10, soup: 4, soups: 1, "boiled the soup": 1, "boiled soups": 1 };
  const source = {
    fingerprint: { tokens: 100 },
    counts: async (ngrams) => Float64Array.from(ngrams, (ngram) => ngramCounts[ngram] ?? 0),
  };
  expect(await kellerLapata(source, counts)("boil", "soup")).toBeCloseTo(Math.log(4));
  expect(await kellerLapata(source, counts)("boil", "memo")).toBeUndefined();
});

test("unpackPairs inverts packPairs", () => {
  const pairsByHead = [
    [
      [0, 1],
      [63, 2],
      [64, 128],
      [199_999, 4e9],
    ],
    [],
    [[5, 1]],
  ];
  expect(pairsByHead.map((_, head) => [...unpackPairs(packPairs(pairsByHead), head)])).toEqual(pairsByHead);
});
