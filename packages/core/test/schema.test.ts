import { expect, test } from "vitest";
import { addErrorLocation, TallygramError } from "../src/errors.ts";
import { assertThreadCount, pickOptions, STRINGS, schema, validateOptions } from "../src/schema.ts";

const OPTIONS = {
  top: schema.integer("", { minimum: 1, maximum: 9 }),
  rate: schema.number("", { exclusiveMinimum: 0 }),
  method: schema.enum(["a", "b"]),
  name: schema.string("", { maxLength: 3 }),
  lean: schema.boolean(),
  rows: schema.array(STRINGS, "", { maxItems: 2 }),
  counts: schema.object("a store", "wordId"),
  model: schema.model(),
  onProgress: schema.callback(),
};

test("valid and undefined options are accepted", () => {
  const options = {
    top: 9,
    rate: 0.1,
    method: "b",
    name: "abc",
    lean: false,
    rows: [["x"], []],
    unused: undefined,
  };
  expect(() =>
    validateOptions({ ...options, counts: { wordId: 1 }, model: "a", onProgress() {} }, OPTIONS),
  ).not.toThrow();
});

test.each([
  [{ top: 0 }, "`top` must be an integer >= 1 and <= 9; received 0."],
  [{ top: 1.5 }, "received 1.5."],
  [{ top: "2" }, 'received "2".'],
  [{ rate: 0 }, "`rate` must be a number > 0; received 0."],
  [{ rate: Number.NaN }, "received NaN."],
  [{ method: "c" }, '`method` must be one of a, b; received "c".'],
  [{ lean: null }, "`lean` must be a boolean; received null."],
  [{ rows: [["x", 1]] }, "`rows[0][1]` must be a string; received 1."],
  [{ rows: "x" }, "`rows` must be an array"],
  [{ counts: Promise.resolve() }, "`counts` must be a store; received a Promise."],
  [{ model: 1 }, "must be a model or the path of one"],
  [{ onProgress: {} }, "must be a function; received an object."],
  [{ methd: "a" }, "Unknown option `methd`. The options are top, rate, method,"],
  [{ toString: 1 }, "Unknown option `toString`."],
  ["top", "`options` must be an object"],
])("%j is a bad argument: %s", (options, message) => {
  expect(() => validateOptions(options, OPTIONS)).toThrow(
    expect.objectContaining({ code: "BAD_ARGUMENT", message: expect.stringContaining(message) }),
  );
});

test.each([{ name: "abcd" }, { rows: [[], [], []] }])("%j exceeds a limit", (options) => {
  expect(() => validateOptions(options, OPTIONS)).toThrow(
    expect.objectContaining({ code: "LIMIT_EXCEEDED" }),
  );
});

test("assertThreadCount names the option", () => {
  expect(() => assertThreadCount(0)).toThrow("`threads` must be an integer >= 1");
});

test("pickOptions drops the names that have no schema", () => {
  expect(pickOptions({ top: 1, json: true }, OPTIONS)).toEqual({ top: 1 });
});

test("a location is added to an error once", () => {
  const located = addErrorLocation({ path: "a.txt", line: 2 }, new TallygramError("BAD_INPUT", "No gap."));
  expect(located).toMatchObject({ code: "BAD_INPUT", path: "a.txt", line: 2, message: "a.txt:2: No gap." });
  expect(addErrorLocation({ path: "b.txt" }, located)).toBe(located);
});
