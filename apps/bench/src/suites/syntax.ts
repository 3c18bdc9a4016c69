import { readTreebankSplits } from "@tallygram/datasets";
import { type Depth, evaluate, readModel } from "@tallygram/syntax/internal";
import { measureMedian } from "../measure.ts";
import { measureSpacyThroughput } from "../peers/spacy.ts";
import { computeRatio, type Table } from "../results.ts";
import { computeWilsonInterval } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

const TREEBANKS = ["EWT", "GUM", "GENTLE", "GENIA"];
const METRICS = ["xpos", "upos", "lemma", "uas", "las"] as const;
const DEPTHS = { Tags: "tags", "Tags, lemmas and trees": "tree" } as const;

async function measureAccuracy(workspace: Workspace): Promise<Table> {
  const model = await readModel();
  return {
    title: "Tagging and parsing: accuracy (%)",
    method: "Test sets with gold tokenization and sentence boundaries, punctuation included.",
    columns: ["Treebank", "XPOS", "UPOS", "Lemma", "UAS", "LAS"],
    rows: await workspace.buildDataSetRows(TREEBANKS, async (name) => {
      const treebank = await readTreebankSplits(workspace.dataDirectory, name, "test");
      const accuracies = evaluate(model, treebank);
      const wordCount = treebank.flatMap(({ words }) => words).length;
      return METRICS.map((metric) => {
        // GENIA's columns other than XPOS use a different annotation scheme.
        if (name === "GENIA" && metric !== "xpos") return "";
        return computeWilsonInterval((accuracies[metric] ?? 0) * wordCount, wordCount);
      });
    }),
  };
}

/** Returns tokens per second. The model is reloaded, so that its word cache starts empty. */
async function measureThroughput(text: string, depth: Depth): Promise<number> {
  const model = await readModel();
  const startTime = performance.now();
  let tokenCount = 0;
  for (const { words } of model.sentences(text, { depth })) tokenCount += words.length;
  return tokenCount / ((performance.now() - startTime) / 1000);
}

async function measureSpeed(workspace: Workspace): Promise<Table> {
  const text = await workspace.readTestText();
  const textPath = await workspace.writeFile("held-out.txt", text);
  const { spacy } = workspace.options.peers;
  return {
    title: "Tokens a second, from raw text, in one thread",
    method: "The held-out general text, excluding model loading.",
    columns: ["Task", "Library", "spaCy en_core_web_sm", "Speed"],
    rows: await Array.fromAsync(Object.entries(DEPTHS), async ([name, depth]) => {
      const rate = await measureMedian(workspace.scaleCount(3), () => measureThroughput(text, depth));
      const peerRate = spacy ? await measureSpacyThroughput(spacy, textPath, depth) : undefined;
      return [name, rate, peerRate, computeRatio(rate, peerRate)];
    }),
  };
}

/** Measures the speed and accuracy of the tagger and the parser. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  yield measureSpeed(workspace);
  yield measureAccuracy(workspace);
}
