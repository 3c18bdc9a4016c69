import { count, openStore } from "@tallygram/ngram-store";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { generateGermanText, NOUNS } from "../../../test/support/german.ts";
import { loadDefaultCounts } from "../src/default-counts.ts";
import { choose, chooseAll, decodeModel, encodeModel, type WordChoiceModel } from "../src/index.ts";
import { trainWordChoice } from "../src/node/index.ts";

const tempDirectory = createTempDirectory();
const text = generateGermanText(3000);
const sets = [{ members: ["der", "die", "das"] }, { members: ["heute", "morgen"] }];
let counts: Awaited<ReturnType<typeof openStore>>;
beforeAll(async () => {
  await count([tempDirectory.file(text)], tempDirectory.path("store"));
  counts = await openStore(tempDirectory.path("store"));
});
afterAll(() => counts.close());

describe.each([
  { learner: "blend", features: ["ngm", "net"] },
  { learner: "blend", features: ["ngm"] },
  { learner: "k", features: ["ngm"] },
  { learner: "cs", features: ["lex"] },
  { learner: "var", features: ["ngm", "lex", "net"] },
])("$learner on $features", ({ learner, features }) => {
  let trained: Awaited<ReturnType<typeof trainWordChoice>>;
  let model: WordChoiceModel;
  beforeAll(async () => {
    trained = await trainWordChoice([text], { sets, counts: [counts], learner, features, epochs: 2 });
    model = await decodeModel(await encodeModel(trained.model));
  });

  test("predicts the article from the noun, in any order of the candidates", async () => {
    const items = NOUNS.map(([, noun]) => `Dort steht {das,der,die} ${noun} heute.`);
    expect((await chooseAll(items, { counts, model })).map(({ choice }) => choice)).toEqual(
      NOUNS.map(([article]) => article),
    );
  });

  test("subtracts the training text from the counts, and gives an unpredictable set no margin", async () => {
    const items = text
      .split("\n")
      .slice(0, 50)
      .map((line) => line.replace(/heute|morgen/, "{heute,morgen}"));
    const confidences = (await chooseAll(items, { counts, model })).map(({ confidence }) => confidence);
    expect(confidences.reduce((sum, value) => sum + value) / items.length).toBeLessThan(0.75);
    expect(trained.calibrations.map(({ margin }) => margin === null)).toEqual([false, true]);
  });

  test("recognizes the counts that it was trained with", async () => {
    const otherCounts = await loadDefaultCounts();
    expect([model.knows(counts), model.knows(otherCounts)]).toEqual([true, !features.includes("ngm")]);
    const result = choose("Dort steht {der,die} Katze.", { counts: otherCounts, model });
    if (learner !== "blend" && features.includes("ngm")) await expect(result).rejects.toThrow(/other counts/);
    else if (features.length > 1 || learner === "cs") expect((await result).choice).toBe("die");
  });
});

test("a blend uses the lm feature, and rejects it if the counts include the training text", async () => {
  const options = { sets, counts: [counts], features: ["ngm", "lm"] };
  const trained = await trainWordChoice(
    [text.replace(/ \w+\.$/gm, " xyz.").replace(/^(Dort|Hier)/gm, "Da")],
    options,
  );
  const model = await decodeModel(await encodeModel(trained.model));
  expect(model.data.scorers[0].blends.netless.at(-1)).toBeGreaterThan(0);
  expect((await choose("Da ist {der,die,das} Pferd heute.", { counts, model })).choice).toBe("das");
  await expect(trainWordChoice([text], options)).rejects.toThrow("counted the training text");
});

test("derives one-way confusion matrices, and excludes antonyms without modifying a given matrix", async () => {
  const matrix = Float32Array.of(0, 1, 1, 0);
  const { model } = await trainWordChoice([text], {
    sets: [
      { ...sets[1], oneWay: true },
      { members: ["before", "after"], slips: matrix, nativeSlips: { de: matrix } },
    ],
    counts: [counts],
    features: ["ngm"],
  });
  expect(Array.from(model.sets[0].slips, (weight) => weight > 0)).toEqual([false, false, true, false]);
  expect([...model.sets[1].slips, ...model.sets[1].nativeSlips.de]).toEqual(Array(8).fill(0));
  expect([...matrix]).toEqual([0, 1, 1, 0]);
});

test.each([
  [{ sets: undefined }, "`sets` must be an array"],
  [{ counts: [] }, "`counts` must have"],
  [{ features: ["lex"] }, "`features` must be ngm"],
  [{ features: ["ngm", "lm"], learner: "k" }, "`features` must be one or more"],
  [{ features: ["ngm"], heldOut: "Nichts." }, "no member of any set"],
])("rejects the options %j", async (options, message) => {
  await expect(trainWordChoice([text], { sets, counts: [counts], ...options })).rejects.toThrow(message);
});
