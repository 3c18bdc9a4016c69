import { containing } from "@tallygram/core";
import { createRandom, parsePattern } from "@tallygram/core/internal";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import {
  computeReferenceCounts,
  exportText,
  findMismatches,
  generateSentences,
} from "../../../test/support/reference-counts.ts";
import { buildConllu } from "../../../test/support/treebank.ts";
import { count, openStore, writePack } from "../src/index.ts";

const tempDirectory = createTempDirectory();
const TAGS = ["NN", "NNS", "JJ", "DT", "PRP$"];
const random = createRandom(1);
const pickRandom = (items) => items[Math.floor(random() * items.length)];
const sentences = generateSentences({ seed: 1, sentences: 1500, words: 40 });
const taggedSentences = sentences.map((sentence) => sentence.map((word) => `${word}/${pickRandom(TAGS)}`));
const conllu = buildConllu(...taggedSentences.map((sentence) => sentence.join(" ").replaceAll("/", "/X/")));
const untaggedCounts = computeReferenceCounts(sentences);
const taggedCounts = computeReferenceCounts(taggedSentences);
const stores = {};

beforeAll(async () => {
  await count([tempDirectory.file(conllu)], tempDirectory.path("store"), { tagged: true, keepDigits: true });
  stores.store = await openStore(tempDirectory.path("store"));
  await writePack(stores.store, tempDirectory.path("pack"));
  stores.pack = await openStore(tempDirectory.path("pack"));
});
afterAll(() => Promise.all(Object.values(stores).map((store) => store.close())));

describe.each(["store", "pack"])("a tagged %s", (name) => {
  test("holds the untagged and the tagged n-grams", async () => {
    const store = stores[name];
    await store.verify();
    expect(store.tags.toSorted()).toEqual(TAGS.toSorted());
    expect(findMismatches(await exportText(store), untaggedCounts)).toEqual([]);
    expect(findMismatches(await exportText((await store.tagged()).index), taggedCounts)).toEqual([]);
  });

  test("matches patterns of words and tags as a linear scan does", async () => {
    const fields = {
      w1: "w1/\\S+",
      w2: "w2/\\S+",
      "*": "\\S+",
      "N.*": "\\w+/NNS?",
      "JJ|DT": "\\w+/(JJ|DT)",
      PRP$: "\\w+/PRP\\$",
      "w1/NN": "w1/NN",
      "<s>": "<s>",
    };
    const queries = Array.from({ length: 60 }, () =>
      Array.from({ length: random() * 5 }, () => pickRandom(Object.keys(fields))),
    );
    for (const query of [...queries, ["w1", "w1", "w1", "w1"]]) {
      query.splice(Math.floor(random() * (query.length + 1)), 0, "N.*");
      const expression = new RegExp(`^${query.map((field) => fields[field]).join(" ")}$`);
      const counts = [...taggedCounts].filter(([ngram]) => expression.test(ngram)).map(([, count]) => count);
      const actual = await stores[name].match(parsePattern(query.join(" "), stores[name]), 3);
      expect(actual.count, query.join(" ")).toBe(counts.reduce((sum, count) => sum + count, 0));
      expect(actual.matches.map(({ count }) => count)).toEqual(counts.sort((a, b) => b - a).slice(0, 3));
    }
  });

  test("lists the most frequent n-grams that contain two words", async () => {
    for (const [first, second] of [
      ["w1", "w2"],
      ["w9", "w3"],
      ["w20", "w30"],
    ]) {
      const expected = [...untaggedCounts].filter(([ngram]) =>
        [first, second].every((word) => ngram.split(" ").includes(word)),
      );
      const { matches } = await containing(stores[name], first, second, 25);
      expect(matches.map(({ count }) => count)).toEqual(
        expected
          .map(([, count]) => count)
          .sort((a, b) => b - a)
          .slice(0, 25),
      );
      for (const { ngram, count } of matches) expect(expected).toContainEqual([ngram, count]);
    }
  });
});

test("an upper-case field is a tag only if the store has it", () => {
  const parseQuery = (query) => parsePattern(query, stores.store);
  expect(parseQuery("DT big N.*")).toEqual([{ tag: "DT" }, "big", { tag: "N.*" }]);
  expect(parseQuery("New York and/or")).toEqual(["New", "York", "and", "/", "or"]);
  expect(parseQuery("THE DT BUTTON")).toEqual(["THE", "DT", "BUTTON"]);
  expect(parseQuery("the \\DT button")).toEqual(["the", "DT", "button"]);
  expect(() => parseQuery("big V.*")).toThrow("No tag matches V.*");
  expect(() => parsePattern("big N.*", { ...stores.store, tags: undefined })).toThrow("without tags");
});

test("a treebank's words are joined into the tokenizer's tokens", async () => {
  const text = buildConllu("Do/AUX/VB n't/PART/RB Well/ADV/RB -/PUNCT/HYPH known/VERB/VBN").replace(
    /^([134]\t.*)_$/gm,
    "$1SpaceAfter=No",
  );
  await count([tempDirectory.file(text)], tempDirectory.path("joined"), { tagged: true, order: 1 });
  await using store = await openStore(tempDirectory.path("joined"));
  expect(await exportText((await store.tagged()).index)).toBe(
    "</s>\t1\n<s>\t1\ndon't/VB+RB\t1\nwell-known/RB+HYPH+VBN\t1\n",
  );
});

test("input that cannot be tagged is rejected", async () => {
  const countTagged = (text) => count([tempDirectory.file(text)], tempDirectory.path(), { tagged: true });
  await expect(countTagged("Raw text.")).rejects.toThrow("needs a tagger");
  await expect(countTagged(buildConllu("a/DET/DT b/_/_"))).rejects.toThrow(/:2: .*no tag/);
});

test("a pack's tagged part can be pruned by a row filter", async () => {
  const path = tempDirectory.path();
  await writePack(stores.store, path, { tagged: { filter: (rows, row) => rows.order(row) <= 2 } });
  await using pack = await openStore(path);
  expect(findMismatches(await exportText(pack), untaggedCounts)).toEqual([]);
  expect(
    findMismatches(await exportText((await pack.tagged()).index), computeReferenceCounts(taggedSentences, 2)),
  ).toEqual([]);
});
