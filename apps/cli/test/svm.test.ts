import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generateProblem } from "../../../packages/svm/test/synthetic-problems.ts";
import { runCli } from "../../../test/support/cli.ts";
import { createTempDirectory } from "../../../test/support/files.ts";

const temp = createTempDirectory();

function formatExamples({ labels, matrix }, names, firstIndex = 1) {
  const formatFeatures = (row) =>
    matrix[row].flatMap((value, index) => (value === 0 ? [] : `${index + firstIndex}:${value.toFixed(4)}`));
  return labels.map((label, row) => [names[label], ...formatFeatures(row)].join(" "));
}
const writeLines = (lines) => temp.file(`${lines.join("\n")}\n`);
const problem = generateProblem({ rowCount: 200 });
const cleanLines = formatExamples(problem, ["7", "-2", "3"]);
const data = writeLines(cleanLines);

function trainModel(path, ...options) {
  const model = temp.path();
  const result = runCli(["svm", "train", path, "--model", model, "--json", ...options]);
  expect(result.status, result.stderr).toBe(0);
  return { model, ...result.json()[0], stderr: result.stderr };
}
const predict = (path, model, ...options) => runCli(["svm", "predict", path, "--model", model, ...options]);

test("comments, extra white space and zero-based indices change neither the model nor the predictions", () => {
  const { model } = trainModel(data);
  const annotatedLines = cleanLines.map((line) =>
    `  ${line.replace(" ", "\tqid:4  ")} # a note`.replace(/^ {2}3/, "+3.0"),
  );
  const annotatedData = temp.file(`\ufeff# a title\r\n\r\n${annotatedLines.join("\r\n\r\n")}`);
  expect(readFileSync(trainModel(annotatedData).model, "utf8")).toBe(readFileSync(model, "utf8"));

  const zeroBasedData = writeLines(formatExamples(problem, ["7", "-2", "3"], 0));
  const expected = predict(data, model).stdout;
  expect(predict(zeroBasedData, trainModel(zeroBasedData).model).stdout).toBe(expected);
  expect(predict(zeroBasedData, model).stderr).toMatch(/:\d+: found index 0.*--zero-based/);
  expect(predict(zeroBasedData, model, "--zero-based").stdout).toBe(expected);
});

test.each([
  ["1 1:1\n\n2 1:nan\n", /:3: feature 1 has the value "nan"/],
  ["1 1:1\n2 1:1,5\n", /:2: feature 1 has the value "1,5"/],
  ["1 1:1\n2 3:1 2:1\n", /:2: index 2 comes after 3/],
  ["1 1:1\n1 2:1\n", /\.txt: Every example has the label 1/],
  ["0.5 1:1\n", /:1: the label "0.5" is not an integer/],
  ["1,0.5,2\n", /:1: .*CSV/],
  ["1 0.5 2\n", /:1: "0.5" is not index:value/],
  ["1 1:1\n2 2000000000:1\n", /over 4 GB/],
  ["", /no examples/],
])("svm train rejects %j with the location and the cause", (text, message) => {
  const result = runCli(["svm", "train", temp.file(text), "--model", temp.path()]);
  expect([result.status, result.stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("blocks, groups, a search for C and probabilities work from the command line", () => {
  const blockData = writeLines(formatExamples(problem, ["1", "2", "3"]));
  const { model, trials, C } = trainModel(
    blockData,
    "--kind",
    "var",
    "--block",
    "3",
    "--group",
    "2-3",
    "--free-bias",
    "--folds",
    "3",
    "--calibrate",
  );
  expect(trials.find((trial) => trial.C === C).accuracy).toBeGreaterThan(0.6);
  const [first] = predict(blockData, model, "--probabilities", "--json").json();
  expect(first.probabilities[1] + first.probabilities[2] + first.probabilities[3]).toBeCloseTo(1, 9);
  expect(first.probabilities[first.label]).toBe(Math.max(...Object.values(first.probabilities)));
  const rows = readFileSync(model, "utf8").split("\nw\n")[1].split("\n").slice(0, 9);
  expect(
    rows.map((row) =>
      row
        .trim()
        .split(" ")
        .findIndex((weight) => weight !== "0"),
    ),
  ).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
});

test("svm train warns about non-convergence, and svm predict rejects a truncated model", () => {
  const { model, converged, stderr } = trainModel(data, "-C", "1000", "--max-passes", "1");
  expect([converged, stderr]).toEqual([false, expect.stringMatching(/not converged/)]);
  expect(predict(data, temp.file(readFileSync(model, "utf8").slice(0, -60))).stderr).toMatch(/truncated/);
  expect(predict(data, data).stderr).toMatch(/not a LIBLINEAR model/);
});

describe.skipIf(spawnSync("liblinear-train").error)("compatibility with LIBLINEAR", () => {
  const binaryData = writeLines(
    formatExamples(generateProblem({ rowCount: 200, classCount: 2 }), ["-1", "+1"]),
  );
  const positiveLabelData = writeLines(
    formatExamples(generateProblem({ rowCount: 200, classCount: 2 }), ["5", "2"]),
  );
  const readWeights = (model) =>
    readFileSync(model, "utf8").split("\nw\n")[1].trim().split(/\s+/).map(Number);
  const readHeader = (model) => readFileSync(model, "utf8").split("\nw\n")[0];

  test.each([
    ["3", "binary", "l1", binaryData],
    ["1", "binary", "l2", positiveLabelData],
    ["0", "binary", "logistic", binaryData],
    ["1", "ova", "l2", data],
    ["4", "k", "l1", data],
    ["4", "k", "l1", binaryData],
  ])("solver %s and %s %s write the same model, and read each other's", (solver, kind, loss, path) => {
    const referenceModel = temp.path();
    execFileSync("liblinear-train", [
      "-q",
      "-s",
      solver,
      "-c",
      "0.5",
      "-B",
      "1",
      "-e",
      "1e-6",
      path,
      referenceModel,
    ]);
    const { model: actualModel } = trainModel(
      path,
      "--kind",
      kind,
      "--loss",
      loss,
      "-C",
      "0.5",
      "--bias",
      "--tolerance",
      "1e-6",
    );
    expect(readHeader(actualModel)).toBe(readHeader(referenceModel));
    expect(readWeights(actualModel)).toEqual(
      readWeights(referenceModel).map((weight) => expect.closeTo(weight, 1.5)),
    );
    for (const model of [actualModel, referenceModel]) {
      const output = temp.path();
      execFileSync("liblinear-predict", [path, model, output]);
      expect(predict(path, model).stdout).toBe(readFileSync(output, "utf8"));
    }
  });
});

test("--weight shifts the predictions toward its class", () => {
  const countPredictions = (...options) =>
    predict(data, trainModel(data, "--kind", "k", "-C", "0.01", ...options).model).stdout.match(/^7$/gm)
      .length;
  expect(countPredictions("--weight", "7=50")).toBeGreaterThan(countPredictions());
});
