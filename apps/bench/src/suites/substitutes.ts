import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_NORMALIZATION, normalizeToken } from "@tallygram/core/internal";
import { splitSentences } from "@tallygram/datasets";
import { readTexts } from "@tallygram/io";
import { readArpa } from "@tallygram/substitutes/node";
import { buildArgs, type ProcessRun, parseOutputNumber, runProcess } from "../measure.ts";
import { type Cell, formatCell, type Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

const SUBSTITUTE_COUNT = 100;
const SENTENCE_COUNT = 3000;
const PEER_SENTENCE_COUNT = 150;

const tokenizeNormalized = (text: string): string[][] =>
  splitSentences(text).map((tokens) => tokens.map((token) => normalizeToken(token, DEFAULT_NORMALIZATION)));

const formatSentences = (sentences: string[][]): string =>
  sentences.map((words) => `${words.join(" ")}\n`).join("");

/** Yields every tenth one-megabyte block of the corpus, tokenized. */
async function* generateTrainingText(workspace: Workspace): AsyncIterable<string> {
  let blockIndex = 0;
  for await (const text of readTexts([{ path: await workspace.buildPlainCorpus(), bytes: undefined }]))
    if (blockIndex++ % 10 === 0) yield formatSentences(tokenizeNormalized(text));
}

/** Writes a 4-gram language model to `arpaPath`, and compares its perplexity and build time with KenLM's. */
async function measureEstimation(
  workspace: Workspace,
  arpaPath: string,
  testSet: string[][],
): Promise<Table> {
  const textPath = await workspace.buildIfMissing("lm.txt", (path) =>
    writeFile(path, generateTrainingText(workspace)),
  );
  const countRun = await workspace.rebuildStore("lm-store", textPath, "--tokenized", "--order", "4");
  const lmRun = await workspace.runCli(["lm", "--store", workspace.getPath("lm-store"), "--out", arpaPath]);
  const perplexity = (await readArpa(arpaPath)).perplexity(testSet).toFixed(4);
  const rows = [["count and lm", perplexity, countRun.seconds + lmRun.seconds, lmRun.peakMegabytes]];
  const { kenlm } = workspace.options.peers;
  if (kenlm) {
    const peerArpaPath = workspace.getPath("lmplz.arpa");
    const command = buildArgs`${join(kenlm, "lmplz")} -o 4 -S 2G -T ${workspace.getPath(".")} --discount_fallback`;
    const peerRun = await runProcess(command, { stdinPath: textPath, stdoutPath: peerArpaPath });
    const stdinPath = await workspace.writeFile("lm-test.txt", formatSentences(testSet));
    const queryPerplexity = async (path: string): Promise<string> => {
      const run = await runProcess([join(kenlm, "query"), "-v", "summary", path], { stdinPath });
      return parseOutputNumber(run, /including OOVs:\s*(\S+)/).toFixed(4);
    };
    rows.push(["The same, read by KenLM", await queryPerplexity(arpaPath), "", ""]);
    rows.push(["lmplz", await queryPerplexity(peerArpaPath), peerRun.seconds, peerRun.peakMegabytes]);
  } else rows.push(["lmplz"]);
  return {
    title: "Language model",
    method: "A 4-gram model of a tenth of the corpus, on held-out general text, including unknown words.",
    columns: ["Program", "Perplexity", "Seconds to ARPA", "Peak MB"],
    rows,
  };
}

/**
 * Parses fastsubs output into the scores of each line.
 * `<s>` and `</s>` are omitted, because Tallygram never proposes them.
 */
function parseFastsubsScores(output: string): number[][] {
  return output.split("\n").map((line) => {
    const entries = line.split("\t").slice(1);
    return entries.filter((entry) => !/^<\/?s> /.test(entry)).map((entry) => Number(entry.split(" ")[1]));
  });
}

/** Returns the largest difference between scores of the same line and rank, over the lines of `referenceOutput`. */
function computeMaxScoreDifference(output: string, referenceOutput: string): number {
  const actual = parseFastsubsScores(output);
  let maxDifference = 0;
  for (const [line, scores] of parseFastsubsScores(referenceOutput.trimEnd()).entries())
    for (const [rank, score] of scores.slice(0, actual[line].length).entries())
      maxDifference = Math.max(maxDifference, Math.abs(score - actual[line][rank]));
  return maxDifference;
}

/** Returns the tokens per second (with one end marker per sentence), the loading time and the peak memory of `run`. */
function buildSpeedCells(run: ProcessRun, sentences: string[][]): Cell[] {
  const { firstOutputSeconds = 0, lastOutputSeconds = 0 } = run;
  const tokenCount = sentences.flat().length + sentences.length;
  return [tokenCount / (lastOutputSeconds - firstOutputSeconds), firstOutputSeconds, run.peakMegabytes];
}

async function measureSearch(workspace: Workspace, arpaPath: string, testSet: string[][]): Promise<Table> {
  const sentences = testSet.slice(0, workspace.scaleCount(SENTENCE_COUNT));
  const inputPath = await workspace.writeFile("gaps.txt", formatSentences(sentences));
  const args = buildArgs`substitutes --arpa ${arpaPath} --tokenized --top ${SUBSTITUTE_COUNT} --input ${inputPath}`;
  const run = await workspace.runCli([...args, "--fastsubs", "--threads", "1"]);
  const rows = [["substitutes --fastsubs", ...buildSpeedCells(run, sentences)]];
  for (const threads of ["1", "2"]) {
    const jsonRun = await workspace.runCli([...args, "--json", "--threads", threads]);
    rows.push([`substitutes --json --threads ${threads}`, ...buildSpeedCells(jsonRun, sentences)]);
  }
  let method = `The same model, in one thread unless stated, on ${formatCell(sentences.length)} held-out sentences.`;
  const { fastsubs } = workspace.options.peers;
  if (fastsubs) {
    const peerSentences = sentences.slice(0, PEER_SENTENCE_COUNT);
    const stdinPath = await workspace.writeFile("peer-gaps.txt", formatSentences(peerSentences));
    const command = buildArgs`${fastsubs} -n ${SUBSTITUTE_COUNT} ${arpaPath}`;
    const peerRun = await runProcess(command, { stdinPath });
    rows.push(["fastsubs", ...buildSpeedCells(peerRun, peerSentences)]);
    const difference = computeMaxScoreDifference(run.output, peerRun.output).toExponential(0);
    const comparison = `fastsubs reads the first ${peerSentences.length}, and its scores differ by at most ${difference}.`;
    workspace.options.log(comparison);
    method += ` ${comparison}`;
  } else rows.push(["fastsubs"]);
  const columns = ["Program", "Tokens a second", "Seconds to load", "Peak MB"];
  return { title: `Top ${SUBSTITUTE_COUNT} substitutes`, method, columns, rows };
}

/** Compares language model estimation with KenLM, and substitute search with fastsubs. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const testSet = tokenizeNormalized(await workspace.readTestText());
  const arpaPath = workspace.getPath("lm.arpa");
  yield measureEstimation(workspace, arpaPath, testSet);
  yield measureSearch(workspace, arpaPath, testSet);
}
