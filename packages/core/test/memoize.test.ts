import { expect, test } from "vitest";
import { memoize } from "../src/memoize.ts";

test("each result, even null, is computed once until the cache is full", () => {
  const computedKeys = [];
  const getLength = memoize((word) => {
    computedKeys.push(word);
    return word.length || null;
  }, 2);
  expect(["a", "", "a", "", "bb", "a"].map(getLength)).toEqual([1, null, 1, null, 2, 1]);
  expect(computedKeys).toEqual(["a", "", "bb", "a"]);
});
