// The contract that every task package meets.
import { describe, expect, test } from "vitest";
import { TallygramError } from "../packages/core/src/index.ts";
import { TagDictionary } from "../packages/tag-disambig/src/index.ts";
import { createTempDirectory } from "./support/files.ts";

const temp = createTempDirectory();
const TEXTS = ["It is true that the dog barked.", "The letter sent by the bank says it was lost."];
const DICTIONARY = new TagDictionary([
  ["the", ["DT"]],
  ["dog", ["NN", "VB"]],
  ["letter", ["NN"]],
]);

/**
 * Each task's main function and batch function, the argument lists of two valid calls, and those of an empty one.
 * `toItem` converts an argument list to an item of the batch function. `model` is the path of a shipped model.
 */
const TASKS = {
  "word-choice": {
    functions: ["choose", "chooseAll"],
    calls: [["a {peace,piece} of cake"], ["It depends {on,of} you."]],
  },
  "adj-order": {
    functions: ["order", "orderAll"],
    calls: [[["red", "big"]], [["wooden", "old", "small"]]],
    emptyCall: [[]],
    toItem: ([adjectives]) => ({ adjectives }),
  },
  "nc-bracket": {
    functions: ["bracket", "bracketAll"],
    calls: [[["plastic", "water", "bottle"]], [["health", "care", "reform", "bill"]]],
    emptyCall: [[]],
  },
  "verb-tag": { functions: ["verbTag", "verbTagAll"] },
  "nonref-it": { functions: ["classifyIt", "classifyItAll"] },
  "selpref-dsp": { functions: ["plausible"], calls: [["eat", "soup"]] },
  "cognate-sim": {
    functions: ["score", "scoreAll"],
    calls: [
      ["velocidad", "velocity"],
      ["perro", "dog"],
    ],
    toItem: (pair) => pair,
    model: "models/es.model",
  },
  wsd: { functions: ["wsd", "wsdAll"] },
  "pos-induce": { functions: ["induce"], options: { clusters: 2 }, model: null },
  "tag-disambig": {
    functions: ["disambiguate"],
    calls: [[TEXTS[0], DICTIONARY]],
    emptyCall: ["", DICTIONARY],
    model: null,
  },
  syntax: { functions: ["parse"] },
  substitutes: { functions: ["substitutes"], options: { top: 3 }, model: null },
  proofread: { functions: ["proofread"], model: null },
};

const getPackagePath = (name, path) => `${import.meta.dirname}/../packages/${name}/${path}`;
const importPackage = (name, entry = "index") =>
  import(new URL(`../packages/${name}/src/${entry}.ts`, import.meta.url).href);

/** Expects a rejection, so a synchronous throw fails the test. */
async function expectRejection(promise, properties) {
  await expect(promise).rejects.toBeInstanceOf(TallygramError);
  await expect(promise).rejects.toMatchObject(properties);
}

for (const [name, task] of Object.entries(TASKS)) {
  const api = await importPackage(name);
  const { PREDICT_OPTIONS } = await importPackage(name, "spec");
  const { calls = TEXTS.map((text) => [text]), toItem = ([item]) => item, model = "english.model" } = task;
  const emptyCall = task.calls ? task.emptyCall : [""];
  const [predict, predictAll] = task.functions.map((functionName) => api[functionName]);
  const predictWith = (options, args = calls[0]) => predict(...args, { ...task.options, ...options });

  describe(name, () => {
    test("rejects an argument that is missing or has the wrong type", async () => {
      for (const [index, valid] of calls[0].entries())
        for (const invalid of [undefined, null, 42, [42], typeof valid === "string" ? true : "red big"])
          await expectRejection(predictWith({}, calls[0].with(index, invalid)), { code: "BAD_ARGUMENT" });
    });

    test("rejects an unknown option, and a value of the wrong type for each option", async () => {
      await expectRejection(predictWith({ methd: "trained" }), {
        code: "BAD_ARGUMENT",
        message: expect.stringContaining("`methd`"),
      });
      for (const option of Object.keys(PREDICT_OPTIONS))
        await expectRejection(predictWith({ [option]: Symbol() }), {
          code: "BAD_ARGUMENT",
          message: expect.stringContaining(`\`${option}\``),
        });
    });

    if (emptyCall)
      test("returns no word for empty input", async () => {
        const result = await predictWith({}, emptyCall);
        expect(result.instances ?? result.sentences ?? result.order ?? result.evidence ?? result).toEqual([]);
      });

    if (predictAll)
      test("returns the same results in a batch as in single calls", async () => {
        const options = model ? { model: getPackagePath(name, model) } : {};
        const expected = await Promise.all(calls.map((args) => predictWith(options, args)));
        expect(await predictAll(calls.map(toItem), options)).toEqual(expected);
        expect(await predictAll([], options)).toEqual([]);
        for (const items of [undefined, "text", [42], [null]])
          await expectRejection(predictAll(items), { code: "BAD_ARGUMENT" });
      });

    if (!model) return;

    test("predicts the same with a saved model, as an object, as bytes and as a path", async () => {
      const shipped = await api.sharedModel(getPackagePath(name, model));
      const path = temp.path();
      await api.writeModel(path, shipped);
      const expected = await predictWith({ model: shipped });
      for (const copy of [
        path,
        await api.readModel(path),
        await api.decodeModel(await api.encodeModel(shipped)),
      ])
        expect(await predictWith({ model: copy })).toEqual(expected);
    });

    test("rejects another task's model, as an object and as a path", async () => {
      const otherName = name === "verb-tag" ? "adj-order" : "verb-tag";
      const otherModel = await (await importPackage(otherName)).sharedModel();
      const path = getPackagePath(otherName, "english.model");
      await expectRejection(predictWith({ model: otherModel }), { code: "BAD_MODEL" });
      await expectRejection(predictWith({ model: path }), { code: "BAD_MODEL", path });
      await expectRejection(api.writeModel(temp.path(), otherModel), { code: "BAD_MODEL" });
    });

    test("does not cache a failure to load a model", async () => {
      const path = temp.path();
      await expectRejection(api.sharedModel(path), { code: "FILE_ACCESS", path });
      const shipped = await api.sharedModel(getPackagePath(name, model));
      await api.writeModel(path, shipped);
      expect((await api.sharedModel(path)).task).toBe(shipped.task);
    });
  });
}
