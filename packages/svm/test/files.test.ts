import { readFileSync } from "node:fs";
import { calibrate, ExampleBuilder, LinearModel, train } from "@tallygram/svm";
import { concatBatches, formatLibsvmLines, LibsvmParser } from "@tallygram/svm/internal";
import { readExampleBatches, readModel, writeModel } from "@tallygram/svm/node";
import { describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { generateProblem } from "./synthetic-problems.ts";

const temp = createTempDirectory();

describe("LIBSVM data", () => {
  const readExamples = (path, parser?) => concatBatches(readExampleBatches(path, parser));

  test("parses signs, exponents, comments, qid and every line ending", async () => {
    const parser = new LibsvmParser();
    const path = temp.file("\ufeff+1 qid:4 1:-0.5 3:2e1 # note\r\n\r# comment\n-1\t0:.25 2:0 7:3.\n2");
    const examples = await readExamples(path, parser);
    expect([...formatLibsvmLines(examples)]).toEqual(["1 1:-0.5 3:20\n", "-1 0:0.25 7:3\n", "2\n"]);
    expect([...formatLibsvmLines(examples, 1)][1]).toBe("-1 1:0.25 8:3\n");
    expect(parser.firstZeroIndexLocation).toEqual({ path, line: 4 });
  });

  test.each([
    ["0.5 1:1", 'the label "0.5" is not an integer'],
    ["1,2,3", "CSV"],
    ["1 x:1", '"x:1" is not index:value'],
    ["1 2:1 2:1", "index 2 comes after 2"],
    ["1 3000000000:1", "exceeds the maximum"],
    ["1 1:1e19", 'feature 1 has the value "1e19"'],
    ["1 1:1\u00a02:1", "non-breaking space"],
  ])("rejects %j with its location", async (line, message) => {
    const path = temp.file(`1 1:1\n${line}\n`);
    const expected = { code: "BAD_INPUT", path, line: 2, message: expect.stringContaining(message) };
    await expect(readExamples(path)).rejects.toMatchObject(expected);
  });
});

describe("LIBLINEAR models", () => {
  const HEADER = "solver_type L2R_LR\nnr_class 2\nlabel 1 -1\nnr_feature 2\nbias 2\nw\n";

  test("reads one-based weights, and multiplies the last by the bias value", async () => {
    const { model, zeroBased } = await readModel(temp.file(`${HEADER}0.5 \n-1 \n3 \n`));
    expect([zeroBased, model.weight(1), model.weight(2), model.getIntercept()]).toEqual([false, 0.5, -1, 6]);
  });

  test("writes nine significant digits, and extreme weights in full", async () => {
    const path = temp.path();
    const matrix = Float64Array.of(-1 / 3, 0, 1e9, 0);
    await writeModel(
      path,
      new LinearModel({ kind: "ova", loss: "l1", labels: [1, -1], hasBias: true, matrix }),
    );
    expect(readFileSync(path, "utf8")).toBe(
      "solver_type L2R_L1LOSS_SVC_DUAL\nnr_class 2\nlabel 1 -1\nnr_feature 2\nbias 1\nw\n1000000000 \n0 \n-333333333e-9 \n",
    );
  });

  test.each([
    { kind: "ova", classCount: 2 },
    { kind: "ova", classCount: 3 },
    { kind: "k", classCount: 2 },
    { kind: "var", classCount: 3 },
  ])("a round trip keeps the probabilities: $kind with $classCount classes", async ({ kind, classCount }) => {
    const { examples, matrix } = generateProblem({ classCount });
    const model = calibrate((await train(examples, { kind, bias: true })).model, examples);
    const path = temp.path();
    await writeModel(path, model);
    const actual = (await readModel(path)).model;
    for (const row of matrix)
      expect([...actual.probabilities(row)]).toEqual(
        [...model.probabilities(row)].map((value) => expect.closeTo(value, 6)),
      );
  });

  test("a round trip keeps feature names", async () => {
    const { model } = await train(new ExampleBuilder().add(1, { café: 1 }).add(-1, { tea: 1 }).build());
    const path = temp.path();
    await writeModel(path, model);
    expect((await readModel(path)).model.weight("café")).toBeCloseTo(model.weight("café"), 8);
  });

  test.each([
    ["1 1:1\n", 1, "not a LIBLINEAR model"],
    [HEADER.replace("L2R_LR", "L2R_L2LOSS_SVR"), 6, "solver_type L2R_L2LOSS_SVR is not supported"],
    [HEADER.replace("nr_class 2", "nr_class 3"), 6, "nr_class is 3"],
    [HEADER.replace("nr_feature 2", "nr_feature -1"), 6, "nr_feature -1 is out of range"],
    [HEADER.replace("bias 2", "bias x"), 6, "no valid bias line"],
    [`${HEADER}1\n`, 7, "truncated after 1 weights"],
    [`${HEADER}1 2 3 4\n`, 7, "expected 3 finite weights"],
    [`${HEADER}1 2 3\n# tallygram {"format":2}\n`, 8, "Upgrade Tallygram"],
    [`${HEADER}1 2 3\n# tallygram null\n`, 8, "truncated or corrupt"],
  ])("rejects a malformed model with its location: %#", async (text, line, message) => {
    const path = temp.file(text);
    await expect(readModel(path)).rejects.toMatchObject({
      code: "BAD_INPUT",
      path,
      line,
      message: expect.stringContaining(message),
    });
  });
});
