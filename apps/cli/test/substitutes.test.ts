import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { runCli } from "../../../test/support/cli.ts";
import { createTempDirectory } from "../../../test/support/files.ts";
import { generateSyntheticCorpus, LEXICON } from "../../../test/support/synthetic-language.ts";
import { buildConllu } from "../../../test/support/treebank.ts";

const temp = createTempDirectory();
const { sentences, tags } = generateSyntheticCorpus(200);
const text = temp.file(sentences.map((words) => words.join(" ")).join("\n"));
const store = temp.path();
const arpa = temp.path("model.arpa.gz");
beforeAll(() => {
  runCli(["count", text, "--tokenized", "--store", store]);
  runCli(["lm", "--store", store, "--out", arpa, "--order", "3"]);
});

test("a store and its ARPA file yield the same substitutes, with one output line per input line", () => {
  const [storeResults, arpaResults] = [
    ["--store", store, "--order", "3"],
    ["--arpa", arpa],
  ].map((source) =>
    runCli(["substitutes", "--json", "--top", "3", "--input", "-", ...source], {
      input: "\nqebu qobu qibu\n",
    }).json(),
  );
  const getWords = (results) =>
    results.map(({ tokens }) => tokens.map(({ substitutes }) => substitutes.map(({ word }) => word)));
  expect(getWords(storeResults)).toEqual(getWords(arpaResults));
  expect(getWords(storeResults).map(({ length }) => length)).toEqual([0, 3]);
  expect(getWords(storeResults)[1][0].sort()).toEqual(LEXICON.D);
  expect(runCli(["substitutes", "--arpa", arpa, "--top", "1", "--fastsubs", "qebu"]).stdout).toMatch(
    /^qebu\t\S+ -\d\.\d{8}\n<\/s>\t\S+ -\d\.\d{8}\n$/,
  );
});

test("induce needs only a file, and evaluates and plots the clusters of CoNLL-U input", () => {
  const results = runCli(["induce", "--clusters", "5", "--json", "--input", text]).json();
  expect(results.map(({ tokens, clusters }) => [tokens, clusters.length])).toEqual(
    sentences.map((words) => [words, words.length]),
  );
  const treebank = sentences
    .map((words, index) =>
      buildConllu(words.map((word, position) => `${word}/X/${tags[index][position]}`).join(" ")),
    )
    .join("");
  const outputs = ["hinton", "picture", "embeddings"].flatMap((name) => [`--${name}`, temp.path(name)]);
  expect(
    runCli(["induce", "--clusters", "5", "--store", store, "--input", temp.file(treebank), ...outputs])
      .stderr,
  ).toMatch(/many-to-one 9\d/);
  expect(
    ["hinton", "picture", "embeddings"].map((name) => readFileSync(temp.path(name), "utf8").slice(0, 4)),
  ).toEqual(["<svg", "<svg", "41 2"]);
  expect(runCli(["induce", "--input", text, "--embeddings", text]).stderr).toContain("is one of the inputs");
});

test("disambiguate estimates its language model from --raw", () => {
  const dictionary = temp.file(
    Object.entries(LEXICON)
      .flatMap(([tag, words]) => words.map((word) => `${word}\t${tag}`))
      .join("\n"),
  );
  const result = runCli([
    "disambiguate",
    "--dictionary",
    dictionary,
    "--raw",
    text,
    "qebu qybu qybu qedu qobu",
    "",
  ]);
  expect(result.stdout, result.stderr).toBe("qebu/D qybu/N qybu/V qedu/D qobu/N\n\n");
});

test("wsd prints instances, or lines of id and key", () => {
  expect(runCli(["wsd", "--json", "--method", "first-sense", "The dog ran.", ""]).json()).toMatchObject([
    { instances: [{ offset: 4, sense: "dog%1:05:00::" }] },
    { instances: [] },
  ]);
  const xml = temp.file(
    '<corpus><text><sentence><instance id="t0" lemma="aardvark" pos="NOUN">Aardvarks</instance></sentence></text></corpus>',
  );
  expect(runCli(["wsd", "--xml", xml]).stdout).toBe("t0 aardvark%1:05:00::\n");
});

test("substitutes and wsd print text without --json", () => {
  expect(runCli(["substitutes", "--arpa", arpa, "--top", "1", "qebu qobu"]).stdout).toMatch(
    /^qebu: {2}qe\w+ 0\.\d+\nqobu: {2}\S+ 0\.\d+\n\n$/,
  );
  expect(runCli(["wsd", "--method", "first-sense", "The dog ran."]).stdout).toMatch(
    /^dog {2}dog%1:05:00:: {2}noun\.animal /,
  );
});
