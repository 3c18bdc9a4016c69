// Runs the build steps on a small generated data directory, with their outputs in a temporary directory.

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { order } from "@tallygram/adj-order";
import { bracket } from "@tallygram/nc-bracket";
import { openStore } from "@tallygram/ngram-store";
import { classifyIt } from "@tallygram/nonref-it";
import { plausible } from "@tallygram/selpref-dsp";
import { readLanguageModel } from "@tallygram/substitutes/training";
import { tag } from "@tallygram/syntax";
import { verbTag } from "@tallygram/verb-tag";
import { choose } from "@tallygram/word-choice";
import { wsd } from "@tallygram/wsd";
import { loadWordNet } from "@tallygram/wsd/training";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { buildConllu, generateTreebank } from "../../../test/support/treebank.ts";
import { createDataDirectory, createLabeledCorpusFiles } from "../../datasets/test/data-directory.ts";
import { BuildContext } from "../src/build-context.ts";
import { buildEnglishPack, buildLanguageModel, buildTaggedPack } from "../src/english-data.ts";
import { buildSelprefModel } from "../src/selpref-model.ts";
import { buildSyntaxModel } from "../src/syntax-model.ts";
import {
  buildAdjOrderModel,
  buildNcBracketModel,
  buildNonrefItModel,
  buildVerbTagModel,
} from "../src/task-models.ts";
import { buildWordChoiceModel } from "../src/word-choice-model.ts";
import { buildWsdModel } from "../src/wsd-model.ts";

// One thread avoids loading the source again in each worker, and makes the work independent of the machine.
vi.spyOn(os, "availableParallelism").mockReturnValue(1);
syncBuiltinESMExports();

const temp = createTempDirectory();

const getOutputPath = (name, file = "english.model") => temp.path(`packages/${name}/${file}`);

const extractText = (conllu) => conllu.replace(/^\d+\t(\S+).*\n/gm, "$1 ").replaceAll(" \n", ".\n");
const ADJECTIVE_TEXT = ["big red", "small green", "old wooden", "big old", "new blue"]
  .flatMap((adjectives) =>
    ["box", "door", "boat", "chair"].map((noun) => `He saw the ${adjectives} ${noun}.\n`),
  )
  .join("");
const TEXT = `${extractText(generateTreebank({ seed: 1, sentences: 500 }))}${ADJECTIVE_TEXT.repeat(20)}`;
const CORPUS_FILES = { "corpus/general/text.txt": `${TEXT}He saw the green old boat.\nHe saw a zebra.\n` };
const REDUCED_RELATIVE = buildConllu(
  "the/DET/DT/2/det soup/NOUN/NN/6/nsubj boiled/VERB/VBN/2/acl by/ADP/IN/5/case cooks/NOUN/NNS/3/obl fell/VERB/VBD/0/root",
);
const TREEBANK = generateTreebank({ seed: 2, sentences: 8 }) + REDUCED_RELATIVE.repeat(4);

/** Returns a context whose data directory has `files`. All contexts share the cache and the output directory. */
function createContext(files = CORPUS_FILES) {
  const context = new BuildContext(createDataDirectory(files), temp.path("cache"), temp.path("packages"));
  onTestFinished(() => context[Symbol.asyncDispose]());
  return context;
}

/** Returns the same treebank for each of `splits`. */
const createTreebankFiles = (treebank, ...splits) =>
  Object.fromEntries(splits.map((split) => [`english/${split}.conllu.xz`, treebank]));

mkdirSync(temp.path("cache"));
const PACKAGE_NAMES = "english selpref-dsp syntax adj-order nc-bracket verb-tag nonref-it word-choice wsd";
for (const name of PACKAGE_NAMES.split(" ")) mkdirSync(temp.path(`packages/${name}`), { recursive: true });
for (const method of ["log", "table"]) vi.spyOn(console, method).mockImplementation(() => {});

test("getOrCompute computes a value once, and keeps its typed arrays", async () => {
  const context = createContext();
  const compute = vi.fn(async () => ({ values: Float32Array.of(1, 2) }));
  await context.getOrCompute("example", compute);
  expect(await context.getOrCompute("example", compute)).toEqual({ values: Float32Array.of(1, 2) });
  expect(compute).toHaveBeenCalledOnce();
});

test("writeOutput rejects a file over its size limit", async () => {
  await expect(createContext().writeOutput("large", writeFile, "12345", 4)).rejects.toThrow(
    "has 5 bytes; the maximum is 4",
  );
});

test("the English pack is pruned, and the language model matches it", async () => {
  const context = createContext();
  await buildEnglishPack(context);
  await buildLanguageModel(context);
  await using pack = await openStore(getOutputPath("english", "english.pack"));
  expect([...(await pack.counts(["big red", "green old", "zebra"]))]).toEqual([80, 0, 0]);
  const model = await readLanguageModel(getOutputPath("english", "english-lm.model"), async () => pack);
  expect(model.logProbability(["big", "red"])).toBeGreaterThan(model.logProbability(["red", "big"]));
});

test("the tagged pack keeps a rare n-gram only if a task queries its tags", async () => {
  await buildTaggedPack(createContext());
  await using pack = await openStore(getOutputPath("english", "english-tagged.pack"));
  const { index } = await pack.tagged();
  const expected = {
    "green/JJ old/JJ": 1,
    "the/DT green/JJ old/JJ boat/NN": 1,
    "red/JJ box/NN": 20,
    "the/DT big/JJ": 160,
    "box/NN ./.": 100,
    "red/JJ box/NN ./.": 0,
    "zebra/NN": 0,
  };
  expect([...(await index.counts(Object.keys(expected)))]).toEqual(Object.values(expected));
});

test("the selpref model prefers the objects that the corpus has", async () => {
  await buildSelprefModel(createContext());
  const options = { model: getOutputPath("selpref-dsp") };
  const [soup, book] = await Promise.all(["soup", "book"].map((noun) => plausible("taste", noun, options)));
  expect(soup.score).toBeGreaterThan(book.score);
});

test("the syntax model tags a sentence of its treebank's grammar", async () => {
  // A treebank of up to 200 words trains for 1,000 epochs, so the time is proportional to its size.
  const files = createTreebankFiles(REDUCED_RELATIVE, "ewt/train", "craft/train");
  await buildSyntaxModel(createContext({ ...files, "corpus/general/text.txt": ADJECTIVE_TEXT.repeat(20) }));
  const [{ words }] = await tag("the soup boiled by cooks fell", { model: getOutputPath("syntax") });
  expect(words.map(({ xpos }) => xpos).join(" ")).toBe("DT NN VBN IN NNS VBD");
});

test("the adj-order model reproduces the corpus's order", async () => {
  await buildAdjOrderModel(
    createContext({ ...CORPUS_FILES, ...createTreebankFiles(TREEBANK, "craft/train", "craft/dev") }),
  );
  expect((await order(["red", "big"], { model: getOutputPath("adj-order") })).order).toEqual(["big", "red"]);
});

test("the nc-bracket model brackets a compound", async () => {
  await buildNcBracketModel(createContext());
  const { bracketing } = await bracket(["health", "care", "reform"], { model: getOutputPath("nc-bracket") });
  expect(bracketing).toBe("left");
});

test("the verb-tag model recognizes a reduced relative", async () => {
  const files = createTreebankFiles(TREEBANK, "ewt/dev", "craft/train", "genia/dev", "genia/future_use");
  // Jackknifing alternates between blocks of 256 sentences, so there must be more than that.
  const ewt = `${TREEBANK}${buildConllu("yes/INTJ/UH/0/root").repeat(244)}${TREEBANK}`;
  await buildVerbTagModel(createContext({ ...CORPUS_FILES, ...files, "english/ewt/train.conllu.xz": ewt }));
  const { instances } = await verbTag("the soup boiled by cooks fell", { model: getOutputPath("verb-tag") });
  expect(instances[0]).toMatchObject({ verb: "boiled", tag: "VBN" });
});

test("the nonref-it model learns from the labeled corpus locations", async () => {
  // The store is counted first, so that it does not include the labeled files.
  const storeContext = createContext();
  await storeContext.openStore();
  await storeContext[Symbol.asyncDispose]();
  await buildNonrefItModel(
    createContext({
      ...(await createLabeledCorpusFiles((isReferential) => (isReferential ? "broke." : "rains."))),
      ...createTreebankFiles(TREEBANK, "ewt/train", "ewt/dev"),
      "english/it-qa/qa-it-v1.0.tsv.xz": "a\tb\tc\td\t[[It]] rains.\t1\n",
    }),
  );
  const { instances } = await classifyIt("It rains. It broke.", { model: getOutputPath("nonref-it") });
  expect(instances.map(({ referential }) => referential)).toEqual([false, true]);
});

test("the word-choice model chooses a preposition", async () => {
  const files = { "corpus/general/text.txt": extractText(generateTreebank({ seed: 1, sentences: 100 })) };
  for (const name of ["europarl-fr-en", "tatoeba-de-en", "tatoeba-es-en"])
    files[`cognates/bitext/${name}.tsv.xz`] = "par\tby\npar\twith\n";
  const heldOutText = extractText(generateTreebank({ seed: 3, sentences: 100 })).replaceAll("\n", "\n\n");
  for (const domain of ["general", "fiction", "biomedical"])
    files[`corpus/heldout/${domain}.txt`] = heldOutText;
  await buildWordChoiceModel(createContext(files));
  const { choice } = await choose("the soup got boiled {by,with} the cook", {
    model: getOutputPath("word-choice"),
  });
  expect(choice).toBe("by");
});

test("the wsd model disambiguates a noun", async () => {
  // The statistics of all nouns take seconds to compute, so only those that occur in SemCor are used.
  const wordNet = await loadWordNet();
  const nouns = wordNet.getAllNouns().filter(({ senses }) => senses[0].count > 0);
  using _getAllNouns = vi.spyOn(wordNet, "getAllNouns").mockReturnValue(nouns);
  const semcor = "# doc brown1/a\nspicy\tJJ\t_\ndish\tNN\tdish%1:13:00::\n";
  await buildWsdModel(createContext({ "wsd/semcor3.0.tsv.xz": semcor }));
  const [instance] = await wsd("I love spicy dishes.", { model: getOutputPath("wsd"), threads: 1 });
  expect(instance.class).toBe("noun.food");
});

test("rebuild prints its usage for an unknown step", () => {
  const args = [`${import.meta.dirname}/../src/rebuild.ts`, temp.path(), temp.path(), "unknown"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("DATA WORK [english] [english-lm]")]);
});
