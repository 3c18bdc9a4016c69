import { expect, test } from "vitest";
import { getWordShape, packCode, WINDOW_CODES, writeWindow } from "../src/encoding.ts";

test("getWordShape returns the shape ids that trained models use", () => {
  const tokens = ["cat", "café", "Paris", "NASA", "1st", "well-known", "iPhone", "?"];
  expect(tokens.map((token) => getWordShape(token, 0, token.length))).toEqual([1, 1, 2, 3, 4, 5, 6, 7]);
});

test("a window has the near words, then the distant content words, within the sentence", () => {
  // Ids from 150 are content words. The gap is the two words with id 99.
  const wordIds = [0, 200, 7, 201, 6, 5, 4, 3, 2, 1, 99, 99, 11, 12, 0, 300];
  const encode = (ids) => Uint32Array.from(ids, (id) => packCode(id, 0, 0));
  const window = new Uint32Array(WINDOW_CODES).fill(1);
  writeWindow(encode(wordIds), 10, 2, window, 0);
  expect(window.subarray(0, 14)).toEqual(encode([1, 2, 3, 4, 5, 6, 11, 12, 0, 0, 0, 201, 200, 0]));
});
