import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import {
  falseFriends,
  find,
  loadShippedModel,
  score,
  scoreAll,
  trainCognates,
  writeModel,
} from "../src/internal.ts";
import { findInThreads } from "../src/node/index.ts";

const tempDirectory = createTempDirectory();
const FOREIGN = ["velocidad", "nación", "perro"];
const ENGLISH = ["veracity", "velocity", "Nation", "nation", "dog"];

test("scoreAll equals score, with a language, a model or a model's path", async () => {
  const pairs = FOREIGN.map((foreign, index) => [foreign, ENGLISH[index]]);
  const expected = await Promise.all(pairs.map((pair) => score(...pair, { language: "es" })));
  const model = await loadShippedModel("es");
  const path = tempDirectory.path("es.model");
  await writeModel(path, model);
  expect(await scoreAll(pairs, { model })).toEqual(expected);
  expect(await scoreAll(pairs, { model: path })).toEqual(expected);
  expect(await scoreAll([])).toEqual([]);
});

test("find lists every word with a matching spelling, by descending score and up to top", async () => {
  expect(await find(FOREIGN, ENGLISH, { measure: "lcsr" })).toEqual([
    { foreign: "velocidad", english: "velocity", score: 6 / 9 },
    { foreign: "nación", english: "Nation", score: 4 / 6 },
    { foreign: "nación", english: "nation", score: 4 / 6 },
  ]);
  expect(await find(new Set(FOREIGN), ENGLISH, { measure: "lcsr", top: 1 })).toHaveLength(2);
});

test("findInThreads yields the results of find", async () => {
  const batches = await Array.fromAsync(findInThreads(FOREIGN, ENGLISH, { language: "es", threads: 1 }));
  expect(batches.flat()).toEqual(await find(FOREIGN, ENGLISH, { language: "es" }));
});

test.each([
  [() => score("noche"), "`english` must be a string"],
  [() => score("a", "b", { language: "xx" }), "`language` must be one of es, de, el, ja"],
  [() => score("a", "b", { language: "es", measure: "dice" }), "mutually exclusive"],
  [() => scoreAll(["noche night"]), "`pairs[0]` must be a pair of strings"],
  [() => find("noche", ["night"]), "`foreign` must be an array or other iterable"],
  [() => find([], [], { cutoff: 0 }), "`cutoff` must be a number > 0 and <= 1"],
  [() => falseFriends([["noche"]]), "must be a pair of strings"],
  [() => trainCognates([], { sed: 1 }), "Unknown option `sed`"],
])("rejects invalid arguments: case %#", async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    code: "BAD_ARGUMENT",
    message: expect.stringContaining(message),
  });
});
