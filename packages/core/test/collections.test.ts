import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  Counter,
  cacheLoader,
  combineHashes,
  computeSuffixEdit,
  escapeMarkup,
  hashString,
  isEmptyRow,
  KeyIndex,
  loadOnFirstCall,
  PhraseFinder,
  splitLines,
  unquote,
} from "../src/internal.ts";

test("a Counter ranks by count, with ties in insertion order, and prunes", () => {
  const counter = new Counter("abcbcd");
  expect(counter.getKeysByCount()).toEqual([..."bcad"]);
  counter.pruneAtOrBelow(1);
  expect(Object.fromEntries(counter)).toEqual({ b: 2, c: 2 });
});

test("a KeyIndex agrees with indexOf", () => {
  const property = fc.property(fc.array(fc.string()), fc.string(), (words, query) => {
    const keys = Uint32Array.from(new Set(words.map(hashString))).sort();
    for (const key of [...keys, combineHashes(hashString(query), 1)])
      expect(new KeyIndex(keys).find(key)).toBe(keys.indexOf(key));
  });
  fc.assert(property, { seed: 1 });
});

test("a PhraseFinder reports overlapping phrases, but none with an unknown word", () => {
  const matches = [];
  new PhraseFinder([[1, 2], [1], [2, 0], [2, 1]]).find(Uint32Array.of(1, 2, 1, 2, 0), (...match) =>
    matches.push(match),
  );
  expect(matches).toEqual([
    [0, 0],
    [0, 1],
    [1, 3],
    [2, 0],
    [2, 1],
  ]);
});

test("loadOnFirstCall loads nothing before the first call", async () => {
  let isLoaded = false;
  const double = loadOnFirstCall(async () => {
    isLoaded = true;
    return async (value) => 2 * value;
  });
  expect(isLoaded).toBe(false);
  expect(await double(2)).toBe(4);
});

test("lines, cells and markup", () => {
  expect(splitLines("\ufeffa\r\nb\rc\n")).toEqual(["a", "b", "c"]);
  expect([",,", "sep=;", "a,"].map(isEmptyRow)).toEqual([true, true, false]);
  expect(['"a ""b"""', '" yes "', "a"].map(unquote)).toEqual(['a "b"', '" yes "', "a"]);
  expect(escapeMarkup('<a b="&">\0')).toBe("&#60;a b=&#34;&#38;&#34;&#62;\ufffd");
});

test("a suffix edit includes a doubled letter", () => {
  expect(computeSuffixEdit("flies", "fly")).toBe("ies\ty");
  expect(computeSuffixEdit("stopped", "stop")).toBe("pped\tp");
});

test("cacheLoader shares a result, but retries after a failure", async () => {
  let callCount = 0;
  const load = cacheLoader(async () => (++callCount === 1 ? Promise.reject(new Error("EMFILE")) : callCount));
  await expect(load()).rejects.toThrow("EMFILE");
  expect([await load(), await load()]).toEqual([2, 2]);
});
