import { expect, test } from "vitest";
import { runCli } from "../../../test/support/cli.ts";
import { plausible, sharedModel, splitPair } from "../src/internal.ts";

test.each([
  ["eat", "soup", "opinion", "object"],
  ["devour", "pancake", "Tuesday", "object"],
  ["interview", "Mr. Zorblat", "gravel", "object"],
  ["bark", "dog", "treaty", "subject"],
  ["delicious", "stew", "treaty", "adjective"],
])("%s is plausible with %s and not with %s", async (head, positive, negative, relation) => {
  expect((await plausible(head, positive, { relation })).score).toBeGreaterThan(0);
  expect((await plausible(head, negative, { relation })).score).toBeLessThan(0);
});

test("a pair is resolved in any inflection, letter case and format", async () => {
  const model = await sharedModel();
  const scoreText = (text, relation?) => model.plausible(...splitPair(text, model, relation), { relation });
  for (const text of [
    "ate soups",
    "Eating Soup",
    "EAT SOUP",
    " eats  the cold soup.",
    "eat\tsoup",
    '"eat","soup"',
    "eat;soup;",
  ])
    expect(scoreText(text), text).toEqual(scoreText("eat soup"));
  expect(scoreText("gave up hope")).toMatchObject({ head: "give up", noun: "hope" });
  expect(scoreText("the children woke up", "subject")).toMatchObject({ head: "wake up", noun: "child" });
  const nouns = ["invade Turkey", "roast turkey", "visit paris"].map((text) => scoreText(text).noun);
  expect(nouns).toEqual(["Turkey", "turkey", "Paris"]);
});

test("unknown words get a finite score, and invalid arguments are rejected", async () => {
  expect(Number.isFinite((await plausible("blorp", "zorblat")).score)).toBe(true);
  await expect(plausible("eat", " ")).rejects.toThrow("`noun` must not be empty");
  await expect(plausible("eat soup")).rejects.toThrow("`noun` must be a string");
  await expect(plausible("eat", "a".repeat(1001))).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await expect(plausible("eat", "soup", { relation: "friend" })).rejects.toThrow("`relation` must be one of");
  const model = await sharedModel();
  expect(() => model.bestNouns("blorp")).toThrow('no head "blorp" in the object relation');
  expect(() => model.similar("eat", { top: -1 })).toThrow("`top` must be an integer >= 0");
  expect(() => splitPair("eat", model)).toThrow("Expected one head and one noun");
});

test("the plausible command scores, lists and ranks", () => {
  const runJson = (...args) => runCli(["plausible", "--json", ...args]).json();
  expect(runJson("eat soup", "eat opinions").map(({ score }) => score > 0)).toEqual([true, false]);
  expect(runJson("--best", "drink")[0].nouns.map(({ noun }) => noun)).toContain("wine");
  expect(runJson("--similar", "--top", "30", "eat")[0].similar.map(({ head }) => head)).toContain("cook");
  expect(runJson("--candidates", "the chef,a cake,Monday", "ate")[0].nouns[0].candidate).toBe("a cake");
  expect(runCli(["plausible", "eat"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one noun"),
  });
});
