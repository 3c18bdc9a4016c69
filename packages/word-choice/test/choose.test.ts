import { createRandom } from "@tallygram/core/internal";
import { count, openStore } from "@tallygram/ngram-store";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import {
  computeReferenceCounts,
  generateSentences,
  joinSentences,
} from "../../../test/support/reference-counts.ts";
import { CONFUSION_SETS, PREPOSITIONS } from "../src/confusion-sets.ts";
import { EMBEDDED_FINGERPRINT, loadDefaultCounts } from "../src/default-counts.ts";
import { choose, chooseAll, decide } from "../src/index.ts";
import { ENGLISH_MODEL } from "../src/node/index.ts";
import { parseQuestion } from "../src/question.ts";

describe("the count methods match a reference implementation", () => {
  const tempDirectory = createTempDirectory();
  const sentences = generateSentences({ seed: 1, sentences: 5000, words: 15 });
  const referenceCounts = computeReferenceCounts(sentences);
  let counts: Awaited<ReturnType<typeof openStore>>;
  beforeAll(async () => {
    await count([tempDirectory.file(joinSentences(sentences))], tempDirectory.path("store"), {
      tokenized: true,
    });
    counts = await openStore(tempDirectory.path("store"));
  });
  afterAll(() => counts.close());

  function generateQuestions(candidates) {
    const random = createRandom(2);
    return generateSentences({ seed: 3, sentences: 300, words: 17 }).map((words) => {
      const gap = Math.floor(random() * words.length);
      return {
        before: `${words.slice(0, gap).join(" ")} `,
        candidates,
        after: ` ${words.slice(gap + 1).join(" ")}`,
      };
    });
  }

  /** Returns each candidate's count with `left` and `right` tokens of context. */
  function countPattern({ before, candidates, after }, left, right) {
    const [leftTokens, rightTokens] = [`<s> ${before}`, `${after} </s>`].map((text) =>
      text.trim().split(/ +/),
    );
    if (left > leftTokens.length || right > rightTokens.length) return candidates.map(() => 0);
    const buildNgram = (word) =>
      [...leftTokens.slice(leftTokens.length - left), word, ...rightTokens.slice(0, right)].join(" ");
    return candidates.map((word) => referenceCounts.get(buildNgram(word)) ?? 0);
  }
  const countPatterns = (question, order) =>
    Array.from({ length: order }, (_, left) => countPattern(question, left, order - 1 - left));
  const sumLogCounts = (question, orders) =>
    question.candidates.map((_, index) =>
      orders
        .flatMap((order) => countPatterns(question, order))
        .reduce((sum, row) => sum + Math.log(row[index] + 1), 0),
    );

  function scoreRatiolm(question) {
    function computeRatio(row) {
      const [highest, secondHighest] = row.toSorted((a, b) => b - a);
      return (highest + 1) / (secondHighest + 1);
    }
    const bestRows = [4, 3, 2].map(
      (order) => countPatterns(question, order).sort((a, b) => computeRatio(b) - computeRatio(a))[0],
    );
    return bestRows.find((row) => computeRatio(row) > 1) ?? question.candidates.map(() => 0);
  }

  const smallSet = ["w5", "w2", "w9", "unseen"];
  const largeSet = Array.from({ length: 12 }, (_, index) => `w${index + 1}`);
  const sumWithBackoff = (question) =>
    sumLogCounts(question, sumLogCounts(question, [3]).some(Boolean) ? [3, 4, 5] : [2]);

  test.each([
    ["trigram", smallSet, (question) => countPattern(question, 1, 1)],
    ["ratiolm", smallSet, scoreRatiolm],
    ["sumlm", smallSet, (question) => sumLogCounts(question, [2, 3, 4, 5])],
    ["sumlm", largeSet, sumWithBackoff],
    ["sumlm", ["w1 w2", "w3", "w2 w1"], (question) => sumLogCounts(question, [2, 3, 4])],
  ])("%s among %j", async (method, candidates, computeScores) => {
    const questions = generateQuestions(candidates);
    for (const [index, { choice, scores }] of (await chooseAll(questions, { counts, method })).entries()) {
      const expected = computeScores(questions[index]);
      expect(candidates.map((word) => scores[word])).toEqual(
        expected.map((score) => expect.closeTo(score, 9)),
      );
      expect(scores[choice]).toBe(Math.max(...Object.values(scores)));
    }
  });

  test("returns the most frequent candidate and no evidence if no pattern occurs", async () => {
    const result = await choose("unseen {w9,w2,nor} unseen", { counts });
    expect(result).toMatchObject({ choice: "w2", confidence: 1 / 3, evidence: [] });
  });

  test("decide returns the same choices from word ids", async () => {
    const encodeWords = (text) => text.split(" ").map((word) => counts.wordId(word));
    const windows = Uint32Array.from(encodeWords("? ? <s> w1 w1 </s> ? ? ? ? <s> w4 w7 </s> ? ?"));
    const actual = await decide(counts, windows, smallSet.map(encodeWords));
    const expected = await chooseAll([`w1 {${smallSet}} w1`, `w4 {${smallSet}} w7`], { counts });
    expect(Array.from(actual, (index) => smallSet[index])).toEqual(expected.map(({ choice }) => choice));
    await expect(decide(counts, [...windows], [[1], [2]])).rejects.toThrow("`windows` must be a Uint32Array");
  });

  test("the evidence has the pattern counts", async () => {
    const { evidence } = await choose("w1 {w2,w3} w1", { counts });
    const expected = { w2: referenceCounts.get("<s> w1 w2 w1"), w3: referenceCounts.get("<s> w1 w3 w1") };
    expect(evidence).toContainEqual({ pattern: "<s> w1 _ w1", counts: expected });
  });
});

test.each([
  ["a {peace,piece} of cake", "piece"],
  ["It depends {@prepositions} the weather.", "on"],
  ["First this. {Their|There} are largeSet reasons.", "There"],
  ["It {maybe, may be} that we are wrong.", "may be"],
  ["I think {@it’s} going to rain on {day}.", "it's"],
  ["We need to discuss {about,} the matter.", ""],
  ["She has walk{s,ed} to the door.", "ed"],
])("the default model answers %j", async (item, choice) => {
  expect((await choose(item)).choice).toBe(choice);
});

test.each([
  ["no gap", /no gap/],
  ["{a,b} and {c,d}", /2 gaps/],
  ["{a,a}", /different candidates/],
  ["{@nouns}", /Unknown set @nouns/],
])("rejects the item %j", (item, message) => {
  expect(() => parseQuestion(item)).toThrow(message);
});

test("the built-in sets have no duplicate members", () => {
  expect(new Set(PREPOSITIONS).size).toBe(34);
  expect(new Set(CONFUSION_SETS.flat()).size).toBe(CONFUSION_SETS.flat().length);
});

test("passing the default counts or the default model's path does not change the result", async () => {
  const counts = await loadDefaultCounts();
  const item = "a {peace,piece} of cake";
  const expected = await choose(item, { method: "trained" });
  expect(counts.fingerprint).toEqual(EMBEDDED_FINGERPRINT);
  expect(await choose(item, { counts })).toEqual(expected);
  expect(await choose(item, { model: ENGLISH_MODEL })).toEqual(expected);
});

test("an empty candidate at the end of a text uses the previous token", async () => {
  const { evidence } = await choose("Please come {in,}", { method: "sumlm" });
  const [expected] = await (await loadDefaultCounts()).counts(["please come"]);
  expect(evidence.find(({ pattern }) => pattern === "Please _").counts[""]).toBe(expected);
});

test.each([
  [42, {}, "BAD_ARGUMENT", "`item` must be"],
  [{ before: "a ", candidates: "b c", after: "" }, {}, "BAD_ARGUMENT", "`item` must be"],
  ["a {b,c}", { methd: "sumlm" }, "BAD_ARGUMENT", "Unknown option `methd`"],
  ["a {b,c}", { minOrder: 1 }, "BAD_ARGUMENT", "`minOrder` must be"],
  ["a {b,c}", { model: { task: "cognates" } }, "BAD_MODEL", "a model for cognates"],
  ["a {b,c d e f g}", {}, "BAD_INPUT", "too many tokens; the maximum is 4"],
])("choose(%j, %j) rejects", async (item, options, code, message) => {
  await expect(choose(item, options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});
