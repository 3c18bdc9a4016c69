// Runs the same queries on every storage backend, and compares the results with a reference count.

import { readFileSync } from "node:fs";
import { createRandom, SPANS } from "@tallygram/core/internal";
import { openPack } from "@tallygram/ngram-index";
import { Level } from "level";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import {
  computeReferenceCounts,
  exportText,
  findMismatches,
  generateSentences,
  joinSentences,
} from "../../../test/support/reference-counts.ts";
import { count, countInto, openDatabase, openStore, writePack } from "../src/index.ts";

const tempDirectory = createTempDirectory();
const sentences = generateSentences({ seed: 1, sentences: 20_000, words: 3000 });
const text = tempDirectory.file(joinSentences(sentences));
const allCounts = computeReferenceCounts(sentences);
const MIN_COUNTS = [2, 2, 3, 3, 4];
const directory = tempDirectory.path();
const pack = tempDirectory.path();
const prunedPack = tempDirectory.path();
const level = new Level(tempDirectory.path());

beforeAll(async () => {
  await count([text], directory, { tokenized: true });
  await countInto([text], level.sublevel("counts"), { tokenized: true, memory: 2 ** 22 });
  await using store = await openStore(directory);
  expect(store.manifest.shards.length).toBeGreaterThan(4);
  expect(store.manifest.shards[0].pages).toBeGreaterThan(4);
  await writePack(store, pack);
  await writePack(store, prunedPack, { minCount: MIN_COUNTS });
});
afterAll(() => level.close());

describe.each([
  ["RocksDB", () => openStore(directory), allCounts],
  ["RocksDB with a cache of three pages", () => openStore(directory, { cacheBytes: 50_000 }), allCounts],
  ["level", () => openDatabase(level.sublevel("counts")), allCounts],
  ["a pack", () => openStore(pack), allCounts],
  [
    "a pack in memory with a cache of one page",
    () => openPack(readFileSync(pack), { cacheBytes: 1 }),
    allCounts,
  ],
  ["a pruned pack", () => openStore(prunedPack), computeReferenceCounts(sentences, 5, MIN_COUNTS)],
])("%s", (_name, openIndex, expected) => {
  const random = createRandom(2);
  const pickRandom = (items) => items[Math.floor(random() * items.length)];
  const getExpectedCount = (tokens) => expected.get(tokens.join(" ")) ?? 0;
  const ngrams = [...allCounts.keys()];
  const fillers = ["w1", "unseen", "w2", "w3", "w40", "w999", "</s>", "<s>", "w1"];
  let index: Awaited<ReturnType<typeof openIndex>>;
  beforeAll(async () => {
    index = await openIndex();
  });
  afterAll(() => index.close());

  test("exports every n-gram once, and verifies", async () => {
    expect(findMismatches(await exportText(index), expected)).toEqual([]);
    expect(index.manifest.ngrams.reduce((sum, count) => sum + count)).toBe(expected.size);
    await index.verify();
  });

  test("counts present and absent n-grams", async () => {
    const present = Array.from({ length: 5000 }, () => pickRandom(ngrams));
    const mutated = present.map((ngram) => ngram.replace(/\S+$/, () => `w${Math.floor(3100 ** random())}`));
    const queries = [...present, ...mutated, "", "unseen", "w1 unseen", "w1 w1 w1 w1 w1 w1", "</s> <s>"];
    expect([...(await index.counts(queries))]).toEqual(queries.map((query) => getExpectedCount([query])));
  });

  test("fills a gap at any position, in concurrent queries", async () => {
    const checks = Array.from({ length: 100 }, async () => {
      const tokens = pickRandom(ngrams).split(" ");
      const gap = Math.floor(random() * tokens.length);
      const before = tokens.slice(0, gap);
      const after = tokens.slice(gap + 1);
      const words = [tokens[gap], ...fillers];
      const counts = await index.fill(before, words, after);
      expect([...counts]).toEqual(words.map((word) => getExpectedCount([...before, word, ...after])));
    });
    await Promise.all(checks);
  });

  test.each([
    [400, fillers],
    [4, Array.from({ length: 1500 }, (_, word) => `w${word}`)],
  ])("counts all 14 patterns of %i windows", async (windowCount, words) => {
    const contexts = Array.from({ length: windowCount }, () => {
      const tokens = ["", "", "", "<s>", ...pickRandom(sentences), "</s>", "", "", ""];
      const gap = 4 + Math.floor(random() * (tokens.length - 8));
      return [...tokens.slice(gap - 4, gap), ...tokens.slice(gap + 1, gap + 5)];
    });
    const expectedHits = contexts.flatMap((tokens, window) =>
      SPANS.flatMap(({ left, right }, span) =>
        words.flatMap((word, filler) => {
          const count = getExpectedCount([...tokens.slice(4 - left, 4), word, ...tokens.slice(4, 4 + right)]);
          return count > 0 ? `${window} ${span} ${filler} ${count}` : [];
        }),
      ),
    );
    const encodeTokens = (tokens) => Uint32Array.from(tokens, (token: string) => index.wordId(token));
    const actualHits: string[] = [];
    await index.spans(
      encodeTokens(contexts.flat()),
      encodeTokens(words),
      ({ length, window, span, filler, count }) => {
        for (let hit = 0; hit < length; hit++)
          actualHits.push(`${window[hit]} ${span[hit]} ${filler[hit]} ${count[hit]}`);
      },
    );
    expect(expectedHits.length).toBeGreaterThan(windowCount);
    expect(actualHits.sort()).toEqual(expectedHits.sort());
  });

  test("matches wildcards at any positions, with the total and the top K", async () => {
    const rows = [...expected].map(([ngram, count]) => ({ tokens: ngram.split(" "), count }));
    const patterns = Array.from({ length: 40 }, () =>
      pickRandom(rows).tokens.map((token) => (random() < 0.4 ? null : token)),
    );
    for (const pattern of [...patterns, [null], [null, "w1"], [null, null, "w2"], ["unseen", null]]) {
      const isMatch = (tokens) =>
        tokens.length === pattern.length &&
        pattern.every((word, position) => !word || word === tokens[position]);
      const counts = rows.filter(({ tokens }) => isMatch(tokens)).map(({ count }) => count);
      const { count, matches } = await index.match(pattern, 5);
      expect(count).toBe(counts.reduce((sum, count) => sum + count, 0));
      expect(matches.map((match) => match.count)).toEqual(counts.sort((a, b) => b - a).slice(0, 5));
      expect(new Set(matches.map(({ ngram }) => ngram)).size).toBe(matches.length);
      for (const match of matches)
        expect(isMatch(match.ngram.split(" ")) && expected.get(match.ngram)).toBe(match.count);
    }
  });
});
