import { rm } from "node:fs/promises";
import type { CountSource } from "@tallygram/core";
import { countWords } from "@tallygram/datasets";
import { readTexts } from "@tallygram/io";
import { openStore } from "@tallygram/ngram-store";
import { PREPOSITIONS, THESIS_SETS } from "@tallygram/word-choice/internal";
import type { Cell, Table } from "../results.ts";
import { computeAccuracy } from "../scores.ts";
import { createGapFinder, evaluateChooser } from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

/** Subset sizes in words. Only those up to half of the corpus are used. */
const SIZES = [1e6, 3e6, 1e7, 3e7, 1e8, 3e8, 1e9];
/** The sizes for a corpus that is too small for any of `SIZES`. */
const SMALL_SIZES = [1e5, 3e5];
const CONFUSION_SETS_BY_TASK = { Prepositions: [PREPOSITIONS], "Five confusion sets": THESIS_SETS };

/** Yields `fraction` of the file's paragraphs, evenly spaced, so that every subset has the same mix of sources. */
async function* sampleParagraphs(path: string, fraction: number): AsyncIterable<string> {
  let index = 0;
  const isNextSelected = (): boolean => Math.floor(fraction * index) !== Math.floor(fraction * ++index);
  for await (const text of readTexts([{ path, bytes: undefined }])) {
    const paragraphs = text.split("\n").filter((line) => line !== "" && isNextSelected());
    yield paragraphs.map((paragraph) => `${paragraph}\n\n`).join("");
  }
}

async function countFileWords(path: string): Promise<number> {
  let wordCount = 0;
  for await (const text of readTexts([{ path, bytes: undefined }])) wordCount += countWords(text);
  return wordCount;
}

/** Measures word choice accuracy with the counts of growing subsets of the corpus. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const testText = await workspace.readTestText();
  const corpusPath = await workspace.buildPlainCorpus();
  const corpusSize = await countFileWords(corpusPath);
  const wordCounts: number[] = [];
  const rowsByName = new Map<string, Cell[]>();

  async function appendColumn(wordCount: number, counts: CountSource): Promise<void> {
    wordCounts.push(wordCount);
    for (const [task, sets] of Object.entries(CONFUSION_SETS_BY_TASK)) {
      const gaps = sets.map(createGapFinder(testText, counts));
      for (const method of ["sumlm", "trigram"] as const) {
        const name = `${task}, ${method.toUpperCase()}`;
        rowsByName.getOrInsert(name, [name]).push(computeAccuracy(await evaluateChooser(method, gaps)));
      }
    }
  }

  const sizes = (corpusSize < 2 * SIZES[0] ? SMALL_SIZES : SIZES).map((size) => workspace.scaleCount(size));
  for (const size of sizes.filter((size) => 2 * size <= corpusSize)) {
    const subsetPath = await workspace.writeFile(
      "subset.txt",
      sampleParagraphs(corpusPath, size / corpusSize),
    );
    await workspace.rebuildStore("subset-store", subsetPath);
    const store = await openStore(workspace.getPath("subset-store"));
    await appendColumn(await countFileWords(subsetPath), store).finally(() => store.close());
    for (const path of [subsetPath, workspace.getPath("subset-store")]) await rm(path, { recursive: true });
  }
  await appendColumn(corpusSize, await workspace.openStore());
  yield {
    title: "Accuracy (%) against the size of the corpus",
    method:
      "Each store counts evenly spaced paragraphs of the corpus. The test set is the held-out general text.",
    columns: ["Task, method", ...wordCounts.map((wordCount) => `${(wordCount / 1e6).toFixed(1)}M`)],
    rows: [...rowsByName.values()],
    curves: { at: wordCounts, x: "Words counted", y: "Accuracy (%)" },
  };
}
