import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRandom } from "@tallygram/core/internal";
import { english } from "@tallygram/english";
import { formatLibsvmLines } from "@tallygram/svm/internal";
import { THESIS_SETS } from "@tallygram/word-choice/internal";
import type { Timing } from "../measure.ts";
import { findPrepositionGaps } from "../tasks/gaps.ts";
import { buildCountExamples } from "../tasks/svm-data.ts";
import type { Workspace } from "../workspace.ts";
import { type BenchmarkInput, takeParagraphs } from "./inputs.ts";

/** The fraction of the text that the parser trains on, because its cost per token is far higher. */
const PARSER_TEXT_FRACTION = 0.02;

/** Times the commands that process whole files and have no endpoint. Most read the output of a previous one. */
export async function timeJobs(input: BenchmarkInput, workspace: Workspace): Promise<Map<string, Timing>> {
  const { paragraphs, taggedSentences, nouns, similarWordPairs } = input;
  const timings = new Map<string, Timing>();
  await using directory = await mkdtempDisposable(workspace.getPath("jobs-"));
  const getPath = (name: string): string => join(directory.path, name);
  const writeLines = (name: string, lines: readonly string[]): Promise<string> =>
    workspace.writeLines(getPath(name), lines);
  /** Returns the path of the command's standard output. */
  async function timeCommand(command: string, args: string[], outputName = "output"): Promise<string> {
    workspace.options.log(`timing ${command}`);
    const stdoutPath = getPath(outputName);
    timings.set(command, await workspace.runCli([...command.split(" "), ...args], { stdoutPath }));
    return stdoutPath;
  }

  const textPath = await writeLines("text.txt", [paragraphs.join("\n\n"), ""]);
  const storeArgs = ["--store", getPath("store")];
  await timeCommand("count", [textPath, ...storeArgs]);
  await timeCommand("count --tagged", [textPath, "--store", getPath("tagged")]);
  await timeCommand("info", storeArgs);
  await timeCommand("verify", storeArgs);
  const countsPath = await timeCommand("export", storeArgs, "counts.tsv");
  await timeCommand("import", [countsPath, "--store", getPath("imported")]);
  await timeCommand("count --append", [textPath, "--store", getPath("imported")]);
  await timeCommand("pack", [...storeArgs, "--out", getPath("counts.pack")]);
  await timeCommand("merge", [getPath("store"), getPath("counts.pack"), "--store", getPath("merged")]);
  await timeCommand("lm", [...storeArgs, "--out", getPath("lm.arpa")]);

  const modelArgs = ["--model", getPath("model")];
  const examples = await buildCountExamples(findPrepositionGaps(paragraphs.join("\n\n"), await english()));
  await writeFile(getPath("examples.svm"), formatLibsvmLines(examples, 1));
  await timeCommand("svm train", [getPath("examples.svm"), "-C", "0.001", ...modelArgs]);
  await timeCommand("svm predict", [getPath("examples.svm"), ...modelArgs]);

  const pairs = similarWordPairs.map((pair) => pair.replace(" ", "\t"));
  const pairsPath = await writeLines("pairs.tsv", pairs);
  const wordsPath = await writeLines("words.txt", [...new Set(pairs.map((pair) => pair.split("\t")[0]))]);
  await timeCommand("cognates find", [wordsPath, wordsPath, "--language", "es"]);
  await timeCommand("cognates train", [pairsPath, ...modelArgs]);
  await timeCommand("cognates false-friends", [pairsPath, "--language", "es"]);

  // Only time is measured, so the labels that the text lacks are random.
  const random = createRandom(1);
  const drawLabel = (first: string, second: string): string => (random() < 0.5 ? first : second);
  const itExamples = taggedSentences
    .map((words) => words.map(({ form }) => form).join(" "))
    .filter((sentence) => sentence.includes(" it "))
    .map((sentence) => `${drawLabel("yes", "no")}\t${sentence.replace(" it ", " [[it]] ")}`);
  const triples = nouns
    .filter((_, index) => index % 10 === 0)
    .map((line) => `${line} ${drawLabel("L", "R")}`);
  const confusionSets = THESIS_SETS.map((members) => members.join(", "));
  const linesPath = await writeLines("lines.txt", paragraphs);
  const treebankPath = await timeCommand("parse", ["--input", linesPath], "text.conllu");
  for (const task of ["adj-order", "verb-tag", "selpref"])
    await timeCommand(`train ${task}`, [treebankPath, ...modelArgs]);
  await timeCommand("train nonref-it", [await writeLines("its.tsv", itExamples), ...modelArgs]);
  await timeCommand("train nc-bracket", [await writeLines("triples.txt", triples), ...modelArgs]);
  const setsPath = await writeLines("sets.txt", confusionSets);
  await timeCommand("train word-choice", [textPath, "--sets", setsPath, ...modelArgs]);
  const subset = takeParagraphs(paragraphs, PARSER_TEXT_FRACTION * taggedSentences.flat().length);
  const stdoutPath = getPath("subset.conllu");
  await workspace.runCli(["parse", "--input", await writeLines("subset.txt", subset)], { stdoutPath });
  await timeCommand("train syntax", [stdoutPath, ...modelArgs]);
  return timings;
}
