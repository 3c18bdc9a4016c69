import { createRandom, EncodedText } from "@tallygram/core/internal";
import { computeSigmoid } from "@tallygram/numeric";
import { beforeAll, expect, test } from "vitest";
import { ContextNet } from "../src/index.ts";
import { trainNet } from "../src/node/index.ts";

const SETS = [
  ["left", "right"],
  ["big", "very small"],
  ["often", "seldom"],
];

/** Returns text in a synthetic language, in which each set depends on one kind of feature. */
function generateCorpus() {
  const random = createRandom(1);
  const pickItem = (items) => items[Math.floor(random() * items.length)];
  const generateStem = () => Array.from({ length: 6 }, () => pickItem([..."bcdfgklmnp"])).join("");
  const lines = Array.from({ length: 2500 }, () => {
    const isAnimal = random() < 0.5;
    const isSunny = random() < 0.5;
    const isBig = random() < 0.5;
    // The target is the exclusive or of two context words, which no linear model can learn.
    const side = isAnimal === isSunny ? "left" : "right";
    return [
      `${pickItem(isAnimal ? ["cat", "dog"] : ["oak", "elm"])} and ${side} to ${isSunny ? "sun" : "rain"}.`,
      `A ${isBig ? "big" : "very small"} ${generateStem()}${isBig ? "ing" : "ous"}.`,
      `We ${random() < 0.8 ? "often" : "seldom"} go.`,
    ].join(" ");
  });
  return lines.join("\n");
}

let net: ContextNet;
beforeAll(async () => {
  net = await ContextNet.load(await trainNet([generateCorpus()], SETS, { threads: 2 }));
});

/** Returns the probability of the first member of a pair in the gap, which `sentence` marks with "_". */
function computeProbability(sentence, [first, second]) {
  const encoded = new EncodedText(sentence, net);
  net.readGap(encoded.encodeWith(net), encoded.starts.indexOf(sentence.indexOf("_")));
  return computeSigmoid(net.getScore(net.getTargetId(first)) - net.getScore(net.getTargetId(second)));
}

test("learns an interaction between the left and right contexts", () => {
  for (const sentence of ["cat and _ to sun.", "elm and _ to rain."])
    expect(computeProbability(sentence, SETS[0])).toBeGreaterThan(0.9);
  for (const sentence of ["dog and _ to rain.", "oak and _ to sun."])
    expect(computeProbability(sentence, SETS[0])).toBeLessThan(0.1);
});

test("uses the suffix of an unknown word, also for two-word targets", () => {
  expect(net.getRank("zzzzing")).toBe(Number.POSITIVE_INFINITY);
  expect(computeProbability("A _ zzzzing.", SETS[1])).toBeGreaterThan(0.9);
  expect(computeProbability("A _ zzzzous.", SETS[1])).toBeLessThan(0.1);
});

test("returns the prior for an uninformative context, and the same value from its cache", () => {
  const probability = computeProbability("We _ go.", SETS[2]);
  expect(Math.abs(probability - 0.8)).toBeLessThan(0.06);
  expect(computeProbability("We _ go.", SETS[2])).toBe(probability);
});

test("words with similar contexts have similar embeddings", () => {
  const dot = (first, second) => first.reduce((sum, value, index) => sum + value * second[index], 0);
  const [cat, dog, oak] = ["cat", "dog", "oak"].map((word) => net.embedding(word));
  expect(dot(cat, dog)).toBeGreaterThan(dot(cat, oak));
});

test("training on one thread is deterministic", async () => {
  const trainOnce = () => trainNet([generateCorpus().slice(0, 10_000)], SETS, { threads: 1, epochs: 1 });
  expect((await trainOnce()).outputs).toEqual((await trainOnce()).outputs);
});

test("rejects invalid sets and options, and a text without targets", async () => {
  await expect(trainNet(["nothing here"], SETS)).rejects.toThrow("No word of the sets");
  await expect(trainNet(["a"], [["a", "A"]])).rejects.toThrow("2 to 65535 distinct members; they have 1.");
  await expect(trainNet(["a"], ["a", "b"])).rejects.toThrow("`sets[0]` must be an array");
  await expect(trainNet(["a"], SETS, { threads: 17 })).rejects.toThrow(
    "`threads` must be an integer >= 1 and <= 16",
  );
});
