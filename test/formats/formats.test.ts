// Opens the frozen files of every format version, and compares the results with those recorded from commit 34c3248.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStore } from "../../packages/ngram-store/src/index.ts";
import { readLanguageModel } from "../../packages/substitutes/src/node/compact-model.ts";
import { writeArpa } from "../../packages/substitutes/src/node/index.ts";
import { readModel as readSvmModel } from "../../packages/svm/src/node/index.ts";
import { readModel as readWsdModel, wsd } from "../../packages/wsd/src/index.ts";
import { CLI } from "../support/cli.ts";
import { createTempDirectory } from "../support/files.ts";

interface Command {
  args: string[];
  stdin?: string;
  /** The expected output: one of parsed JSON lines, text, or the text's digest. With none, the command must only succeed. */
  json?: unknown[];
  text?: string;
  sha256?: string;
}

const EXPECTED = JSON.parse(readFileSync(join(import.meta.dirname, "expected.json"), "utf8"));

// Opening a RocksDB database can write to its directory, so the tests use a copy.
const directory = createTempDirectory().root;
cpSync(join(import.meta.dirname, "files"), directory, { recursive: true });

function computeSha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Replaces each non-integer in `expected` with a matcher that allows for floating-point differences between CPUs. */
function allowRounding(expected: unknown): unknown {
  if (typeof expected === "number" && !Number.isInteger(expected)) return expect.closeTo(expected, 4);
  if (Array.isArray(expected)) return expected.map(allowRounding);
  if (typeof expected !== "object" || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, allowRounding(value)]));
}

test.each(Object.entries<Command[]>(EXPECTED.commands))("%s", (_title, commands) => {
  for (const { args, stdin, json, text, sha256 } of commands) {
    const stdout = execFileSync(process.execPath, [CLI, ...args], {
      cwd: directory,
      input: stdin,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 26,
    });
    const commandLine = args.join(" ");
    if (text !== undefined) expect(stdout, commandLine).toBe(text);
    if (sha256 !== undefined) expect(computeSha256(stdout), commandLine).toBe(sha256);
    if (json !== undefined) {
      const lines = stdout.trimEnd().split("\n");
      // A later release may add output fields.
      expect(
        lines.map((line) => JSON.parse(line)),
        commandLine,
      ).toMatchObject(allowRounding(json) as object);
    }
  }
});

test("language model 1", async () => {
  await using store = await openStore(join(directory, "store-1.pack"));
  const model = await readLanguageModel(join(directory, "lm-1.model"), async () => store);
  const arpaPath = join(directory, "lm.arpa");
  await writeArpa(arpaPath, model);
  expect(computeSha256(readFileSync(arpaPath))).toBe(EXPECTED.arpaSha256);
});

test("LIBLINEAR trailer 1 with feature names", async () => {
  const { model } = await readSvmModel(join(directory, "liblinear-1-named.model"));
  expect(model.weight("bad")).toBe(-0.669418023);
  expect([...model.probabilities({ good: 1, café: 2 })]).toEqual(allowRounding(EXPECTED.svmProbabilities));
});

test("wsd model 2", async () => {
  const { text, instances, weights } = EXPECTED.wsd;
  const model = await readWsdModel(join(directory, "wsd-2.model"));
  expect(model.data.weights).toEqual(weights);
  expect(await wsd(text, { model, threads: 1 })).toMatchObject(allowRounding(instances) as object);
});
