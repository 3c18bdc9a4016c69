import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tokenize } from "../src/index.ts";
import { parsePattern } from "../src/pattern.ts";
import { DEFAULT_NORMALIZATION, normalizeToken } from "../src/text/normalize.ts";

const splitSentences = (text, options?) =>
  tokenize(text, options).map((tokens) => tokens.map(({ text }) => text).join(" "));

describe("prose", () => {
  test.each([
    [
      "Dr. Smith paid $1,200.50 at 3:30 p.m. on Monday.",
      ["Dr. Smith paid $ 1,200.50 at 3:30 p.m. on Monday ."],
    ],
    ["We left the U.S. Then we came back.", ["We left the U.S. Then we came back ."]],
    ["We left the U.S. It was cold.", ["We left the U.S.", "It was cold ."]],
    ["See No. 5. I said no. Go.", ["See No. 5 .", "I said no .", "Go ."]],
    ["J. R. R. Tolkien wrote it, e.g. this one.", ["J. R. R. Tolkien wrote it , e.g. this one ."]],
    ["“Why?” she asked. It’s a well-known fact!", ["“ Why ? ” she asked .", "It’s a well-known fact !"]],
    ['He said "Stop." They did.', ['He said " Stop . "', "They did ."]],
    [
      "Read https://example.com/a?b=1, or mail a@example.com.",
      ["Read https://example.com/a?b=1 , or mail a@example.com ."],
    ],
    ["Wait... what—now?", ["Wait ... what — now ?"]],
    ["Привет, мир. Γειά σου!", ["Привет , мир .", "Γειά σου !"]],
    ["यह घर है। वह नहीं।", ["यह घर है ।", "वह नहीं ।"]],
    ["我爱你。你好", ["我 爱 你 。", "你 好"]],
    ["Nice 👩‍👩‍👧👍🏽🇫🇷 day", ["Nice 👩‍👩‍👧 👍🏽 🇫🇷 day"]],
    [
      "Title\n\nA line that is\r\nwrapped here.\n- one\n- two",
      ["Title", "A line that is wrapped here .", "- one", "- two"],
    ],
    ["the cat sat\nthe dog ran\n", ["the cat sat", "the dog ran"]],
    ["one\u2029two.", ["one", "two ."]],
    ["\ufeff \n", []],
  ])("%j", (text, sentences) => {
    expect(splitSentences(text)).toEqual(sentences);
  });

  test("tokens are at their offsets, in order, and cover all but white space", () => {
    const chunk = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom(" ", "\r\n", ". ", "Mr.", "http://", "’", "😀"),
    );
    const removeInvisible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
    const property = fc.property(fc.array(chunk), (chunks) => {
      const text = chunks.join("");
      const tokens = tokenize(text).flat();
      for (const token of tokens) {
        expect(text.slice(token.offset, token.offset + token.text.length)).toBe(token.text);
        expect(token.text.isWellFormed() && !/[ \t\r\n]|^$/.test(token.text)).toBe(true);
      }
      expect(removeInvisible(tokens.map((token) => token.text).join(""))).toBe(removeInvisible(text));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test("tokenized text is split on spaces and line breaks alone", () => {
  expect(splitSentences("Mr. X's  a,b\t.\r\n\n c", { tokenized: true })).toEqual(["Mr. X's a,b .", "c"]);
});

test("normalizing folds case, digits, typography and accents", () => {
  expect(
    ["It’s", "1,984", "Cafe\u0301", "“"].map((token) => normalizeToken(token, DEFAULT_NORMALIZATION)),
  ).toEqual(["it's", "0,000", "café", '"']);
});

test("a query has wildcards, markers and literal asterisks", () => {
  const source = { order: 5, normalisation: DEFAULT_NORMALIZATION };
  expect(parsePattern("<s> Well, * \\*", source)).toEqual(["<s>", "Well", ",", null, "*"]);
  expect(() => parsePattern(" ", source)).toThrow(/empty/);
  expect(() => parsePattern("a b c d e f", source)).toThrow(/6 tokens/);
});
