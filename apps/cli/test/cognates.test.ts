import { expect, test } from "vitest";
import { runCli } from "../../../test/support/cli.ts";
import { generateDictionary } from "../../../test/support/cognates.ts";
import { createTempDirectory } from "../../../test/support/files.ts";

const temp = createTempDirectory();
const formatRows = (pairs) => pairs.map((pair) => `${pair.join("\t")}\n`).join("");

test.each([
  [formatRows(generateDictionary(100)), []],
  [
    formatRows(generateDictionary(100).map((pair) => pair.map((word) => `la ${word} .`))),
    ["--bitext", "--min-count", "1", "--min-pmi", "5"],
  ],
])("score and find use a trained model (%#)", (text, options) => {
  const model = temp.path();
  const training = runCli(["cognates", "train", temp.file(text), "--model", model, "--json", ...options]);
  expect(training.json(), training.stderr).toMatchObject([{ cognates: 200 }]);
  const input = "tomasula\ttomasuled\n\nTomasula,tomasuler\n";
  const scores = runCli(["cognates", "score", "--model", model, "--json", "--input", "-"], {
    input,
  }).json();
  expect(scores.map(({ score }) => score > 0)).toEqual([true, false]);
  const findArgs = [
    "cognates",
    "find",
    temp.file("Tomasula\n"),
    temp.file("tomasuler\ntomasuled\ndog\n"),
    "--model",
    model,
    "--json",
  ];
  expect(runCli(findArgs).json()).toMatchObject([{ foreign: "Tomasula", english: "tomasuled" }]);
  expect(runCli([...findArgs, "--min-confidence", "0"]).json()).toHaveLength(2);
});

test("find prints the same results with one thread and with two", () => {
  const lists = [0, 1].map((side) =>
    temp.file(
      generateDictionary(5500)
        .map((pair) => pair[side])
        .join("\n"),
    ),
  );
  const [serialOutput, parallelOutput] = ["1", "2"].map(
    (threads) =>
      runCli(["cognates", "find", ...lists, "--cutoff", "0.77", "--top", "1", "--threads", threads]).stdout,
  );
  expect(serialOutput.split("\n").length).toBeGreaterThan(5000);
  expect(parallelOutput).toBe(serialOutput);
});

test("an explanation shows the alignment, and the error for an invalid item has its line number", () => {
  expect(runCli(["cognates", "score", "--explain", "ストレス", "stress"]).stdout).toContain(
    "s u t o r e s u\n    s - t - r e s s",
  );
  const result = runCli(["cognates", "score", "--input", "-"], { input: "a\tb\nalone\n" });
  expect([result.status, result.stderr]).toEqual([
    2,
    expect.stringContaining("<stdin>:2: expected a foreign word"),
  ]);
});

test("false-friends lists similar words that are not translations", () => {
  const dictionary = temp.file("carpeta\tfolder\nalfombra\tcarpet\nnación\tnation\n");
  expect(runCli(["cognates", "false-friends", dictionary]).stdout).toMatch(
    /^ +[\d.]+ +carpeta +carpet +\(carpeta is folder; carpet is alfombra\)\n$/,
  );
});
