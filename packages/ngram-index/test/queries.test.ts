import { SPANS } from "@tallygram/core/internal";
import { describe, expect, test } from "vitest";
import {
  computeReferenceCounts,
  exportText,
  findMismatches,
  generateSentences,
} from "../../../test/support/reference-counts.ts";
import { detectSplits, openPack } from "../src/internal.ts";
import { encodePack } from "./reference-pack.ts";

const sentences = generateSentences({ seed: 1, sentences: 150, words: 12 });
const referenceCounts = computeReferenceCounts(sentences);
const encodeTokens = (index, tokens) => Uint32Array.from(tokens, (token: string) => index.wordId(token));

/** Returns the non-zero span counts of one window, by `left right filler`. */
async function collectSpans(index, window, fillers) {
  const counts = {};
  await index.spans(encodeTokens(index, window), encodeTokens(index, fillers), (hits) => {
    for (let hit = 0; hit < hits.length; hit++) {
      const { left, right } = SPANS[hits.span[hit]];
      counts[`${left} ${right} ${fillers[hits.filler[hit]]}`] = hits.count[hit];
    }
  });
  return counts;
}

/** Checks the total and the top counts of `pattern` against the entries of `counts` that match `expression`. */
async function expectMatches(index, pattern, counts, expression) {
  const expected = [...counts].filter(([ngram]) => expression.test(ngram)).map(([, count]) => count);
  const { count, matches } = await index.match(pattern, 3);
  expect(count, String(expression)).toBe(expected.reduce((sum, value) => sum + value, 0));
  expect(matches.map((match) => match.count)).toEqual(expected.sort((a, b) => b - a).slice(0, 3));
}

const countsWithoutBigrams = new Map([...referenceCounts].filter(([ngram]) => ngram.split(" ").length !== 2));

describe.each([
  ["a pack", referenceCounts, {}, {}],
  ["a pack with a one-page cache", referenceCounts, {}, { cacheBytes: 1 }],
  ["an index with a backward shard", referenceCounts, { hasBackwardShard: true }, {}],
  ["an imported pack without bigrams", countsWithoutBigrams, { imported: {} }, {}],
])("%s", async (_name, expected, packOptions, openOptions) => {
  const index = await openPack(await encodePack(expected, packOptions), openOptions);
  const getExpectedCount = (tokens) => expected.get(tokens.join(" ")) ?? 0;

  test("exports every n-gram, and passes verification", async () => {
    expect(findMismatches(await exportText(index), expected)).toEqual([]);
    await index.verify();
  });

  test("counts n-grams by text and by id", async () => {
    const ngrams = [...referenceCounts.keys()];
    const counts = ngrams.map((ngram) => getExpectedCount([ngram]));
    expect([...(await index.counts(ngrams.map((ngram) => ngram.toUpperCase())))]).toEqual(counts);
    const paddedTokens = ngrams.flatMap((ngram) => [...ngram.split(" "), "", "", "", ""].slice(0, 5));
    expect([...(await index.getCountsByIds(encodeTokens(index, paddedTokens)))]).toEqual(counts);
    expect([...(await index.counts(["", "w1 unknown", "w1 w1 w1 w1 w1 w1"]))]).toEqual([0, 0, 0]);
  });

  test("fills a gap", async () => {
    const fillers = ["w1", "w2", "unknown"];
    const counts = fillers.map((filler) => getExpectedCount(["<s>", filler, "w1"]));
    expect([...(await index.fill(["<s>"], fillers, ["w1"]))]).toEqual(counts);
    expect([...(await index.fill(["w1", "w1", "w1"], fillers, ["w1", "w1"]))]).toEqual([0, 0, 0]);
  });

  test("counts every span of a window", async () => {
    const tokens = sentences.find(({ length }) => length >= 9);
    const fillers = [...new Set([tokens[4], "w1", "w5"])];
    const entries = SPANS.flatMap(({ left, right }) =>
      fillers.map((filler) => [
        `${left} ${right} ${filler}`,
        getExpectedCount(tokens.with(4, filler).slice(4 - left, 5 + right)),
      ]),
    );
    const actual = await collectSpans(index, tokens.slice(0, 9).toSpliced(4, 1), fillers);
    expect(actual).toEqual(Object.fromEntries(entries.filter(([, count]) => count > 0)));
  });

  test("matches wildcards", async () => {
    for (const query of [
      "*",
      "* w1",
      "* w2 w1",
      "w1 * w5",
      "w5 * w1",
      "* w1 *",
      "* * w3",
      "* </s> w1",
      "unknown *",
    ]) {
      const pattern = query.split(" ").map((token) => (token === "*" ? null : token));
      await expectMatches(index, pattern, expected, new RegExp(`^${query.replaceAll("*", "\\S+")}$`));
    }
  });

  test("lists the rows within the order and count limits", async () => {
    const chunks = await Array.fromAsync(index.exportLines({ order: 3, minOrder: 3, minCounts: [2, 2, 2] }));
    const trigrams = [...expected].filter(([ngram, count]) => ngram.split(" ").length === 3 && count >= 2);
    expect(findMismatches(Buffer.concat(chunks).toString(), new Map(trigrams))).toEqual([]);
  });
});

describe("a tagged pack", async () => {
  const tags = ["NN", "NNS", "JJ", "DT", "VB"];
  const taggedSentences = sentences.map((words, offset) =>
    words.map(
      (word, position) => `${word.replace(/[4-9]|1\d/, "3")}/${tags[(offset + position ** 2) % tags.length]}`,
    ),
  );
  const taggedCounts = computeReferenceCounts(taggedSentences, 4);
  const index = await openPack(await encodePack(referenceCounts, { taggedCounts }));

  test.each([
    [[{ tag: "N.*" }], /^\w+\/NNS?$/],
    [["<s>", { tag: "JJ|DT" }, null], /^<s> \w+\/(JJ|DT) \S+$/],
    [[{ word: "W1", tag: "VB" }, "w2"], /^w1\/VB w2\/\w+$/],
    [["w3", "w3", "w3", { tag: "NN" }], /^(w3\/\w+ ){3}\w+\/NN$/],
    [[{ tag: "NN" }, null, null, null, null], /^\w+\/NN( \S+){4}$/],
  ])("matches %j", (pattern, expression) => expectMatches(index, pattern, taggedCounts, expression));

  test("supplies the tagged counts of another index", async () => {
    await index.verify();
    await using other = await openPack(await encodePack(referenceCounts), { taggedFrom: index });
    const { matches } = await other.match([{ word: "w1", tag: "JJ" }], 1);
    expect(matches).toEqual([{ ngram: "w1", tags: "JJ", count: taggedCounts.get("w1/JJ") }]);
  });
});

describe("token splitting", () => {
  test.each([
    [{ "it's": 9 }, undefined],
    [{ "'s": 5, "it's": 9 }, undefined],
    [
      { "'s": 50, "it's": 9, "-": 1, "well-known": 1 },
      { clitics: true, hyphens: false },
    ],
    [
      { "n't": 50, "don't": 1 },
      { clitics: false, negation: "n't", hyphens: false },
    ],
    [
      { "'s": 5, not: 500, "don't": 1, "-": 5 },
      { clitics: true, negation: "not", hyphens: true },
    ],
  ])("is detected from the counts %j", (counts, expected) => {
    expect(detectSplits((word) => counts[word] ?? 0, [Object.keys(counts).join("\n")])).toEqual(expected);
  });

  test("applies to every kind of query", async () => {
    const counts = new Map(
      Object.entries({ "it 's fine": 4, "will not go": 3, "well - known": 2, "go it 's": 5 }),
    );
    const splits = { clitics: true, negation: "not", hyphens: true };
    const index = await openPack(await encodePack(counts, { imported: { splits } }));
    expect([...(await index.counts(["It’s fine", "won't go", "well-known", "fine"]))]).toEqual([4, 3, 2, 0]);
    expect([...(await index.fill([], ["it's", "won't"], ["fine"]))]).toEqual([4, 0]);
    expect((await index.match(["won't", null], 1)).matches).toEqual([{ ngram: "will not go", count: 3 }]);
    expect(await collectSpans(index, ["", "", "", "won't", "it's", "", "", ""], ["go"])).toEqual({
      "2 0 go": 3,
      "0 2 go": 5,
    });
  });
});
