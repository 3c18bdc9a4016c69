import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRandom } from "@tallygram/core/internal";
import { splitSentences } from "@tallygram/datasets";
import { openStore } from "@tallygram/ngram-store";
import { computeQuantile, timeCall } from "../measure.ts";
import { measureStoreBuild } from "../measure-store-build.ts";
import type { Cell, Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

const COPY_COUNT = 9;
const SPACE = 0x20;
const LOWERCASE_A = 0x61;
/** The maximum number of bytes skipped after an edit. With the edited words, edits are 60 bytes apart on average. */
const MAX_SKIPPED_BYTES = 92;
const QUERY_COUNT = 3000;

/**
 * Edits `text` in place, so that it has new n-grams and words, as additional real text would.
 * Every fourth edit replaces two adjacent words with a random one, and the others swap two adjacent words.
 */
export function perturbText(text: Buffer, random: () => number): Buffer {
  for (let end = 0, editIndex = 0; ; editIndex++) {
    const start = text.indexOf(SPACE, end + Math.floor(MAX_SKIPPED_BYTES * random())) + 1;
    const secondStart = start && text.indexOf(SPACE, start) + 1;
    end = secondStart && text.indexOf(SPACE, secondStart);
    if (end <= 0) return text;
    if (editIndex % 4 === 0) {
      for (let offset = start; offset < end; offset++) text[offset] = LOWERCASE_A + Math.floor(26 * random());
    } else {
      text.subarray(start, secondStart - 1).reverse();
      text.subarray(secondStart, end).reverse();
      text.subarray(start, end).reverse();
    }
  }
}

async function measureLookupLatency(workspace: Workspace, storePath: string): Promise<Table> {
  const ngrams = splitSentences((await workspace.readTestText()).slice(0, 2_000_000))
    .filter(({ length }) => length > 8)
    .slice(0, QUERY_COUNT)
    .map((tokens, index) => tokens.slice(2, 4 + (index % 4)).join(" "));
  const { result, seconds: openSeconds } = await timeCall(() =>
    openStore(storePath, { cacheBytes: 256 * 2 ** 20 }),
  );
  await using store = result;
  async function measureQuantiles(): Promise<number[]> {
    const microseconds: number[] = [];
    for (const ngram of ngrams) {
      const startTime = performance.now();
      await store.counts([ngram]);
      microseconds.push(1000 * (performance.now() - startTime));
    }
    return [0.5, 0.99].map((fraction) => computeQuantile(microseconds, fraction));
  }
  return {
    title: "Look-ups in the large store",
    method:
      "Held-out 2- to 5-grams, one at a time, with a 256 MB cache: first empty, and then filled by those queries. The operating system's page cache is not cleared.",
    columns: ["Cache", "Median µs", "99th percentile µs", "Seconds to open"],
    rows: [
      ["Cold", ...(await measureQuantiles()), openSeconds],
      ["Warm", ...(await measureQuantiles()), ""],
    ],
  };
}

/** Measures counting and lookup on perturbed copies of the corpus, about a billion tokens with the full data. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const copiesDirectory = await workspace.buildIfMissing("billion", async (directory) => {
    await mkdir(directory);
    const corpusPath = await workspace.buildPlainCorpus();
    for (let index = 0; index < COPY_COUNT; index++) {
      const text = perturbText(await readFile(corpusPath), createRandom(index + 1));
      await writeFile(join(directory, `${index}.txt`), text);
    }
  });
  const firstCopyPath = join(copiesDirectory, "0.txt");
  const { size: copyBytes } = await stat(firstCopyPath);
  const storePath = workspace.getPath("billion-store");
  async function measureCounting(inputPath: string, inputBytes: number): Promise<Cell[]> {
    const run = await measureStoreBuild(workspace, ["count", inputPath, "--memory", "2G"], storePath);
    const { tokens, byOrder, ngrams, bytes } = run.summary;
    const nanoseconds = (1e9 * run.seconds) / tokens;
    const tempRatio = run.peakTempBytes / inputBytes;
    return [tokens, byOrder[0], ngrams, nanoseconds, run.peakMegabytes, tempRatio, bytes / 1e6];
  }
  yield {
    title: "A billion tokens",
    method:
      "One and nine copies of the corpus. In each, about every 14th pair of words is swapped, and every 40th becomes a random new word.",
    columns: ["Tokens", "Words", "N-grams", "ns a token", "Peak MB", "Temporary files / input", "Store MB"],
    rows: [
      await measureCounting(firstCopyPath, copyBytes),
      await measureCounting(copiesDirectory, COPY_COUNT * copyBytes),
    ],
  };
  yield measureLookupLatency(workspace, storePath);
}
