import { readFile } from "node:fs/promises";
import { createRandom, shuffle } from "@tallygram/core/internal";
import type { NgramIndex } from "@tallygram/ngram-index/internal";
import { buildArgs, measureWarmSeconds, type Timing } from "../measure.ts";
import { timeKenlmBuild } from "../peers/kenlm.ts";
import { measureTongrams } from "../peers/tongrams.ts";
import { type Cell, computeRatio, formatCell, type Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

const QUERY_COUNT = 1_000_000;
/** Limits the sample of a store that is only slightly larger than `QUERY_COUNT`. A smaller store is queried in full. */
const MAX_SAMPLING_RATE = 0.1;

async function measureCounting(workspace: Workspace): Promise<Table> {
  const plainRun = await workspace.rebuildStore("store", await workspace.buildPlainCorpus());
  const compressedRun = await workspace.rebuildStore("store", workspace.corpusDirectory);
  const { kenlm } = workspace.options.peers;
  const peerRun = kenlm ? await timeKenlmBuild(workspace, kenlm) : undefined;
  const buildCells = (run?: Timing): Cell[] => [
    run?.seconds,
    run?.peakMegabytes,
    computeRatio(peerRun?.seconds, run?.seconds),
  ];
  return {
    title: "Text to a queryable 5-gram store",
    method: "Complete processes on all cores, one run each. KenLM's input is already tokenized.",
    columns: ["Program", "Seconds", "Peak MB", "Speed against KenLM"],
    rows: [
      ["count, plain text", ...buildCells(plainRun)],
      ["count, the corpus's files", ...buildCells(compressedRun)],
      ["KenLM lmplz + build_binary", ...buildCells(peerRun)],
    ],
  };
}

/** Samples distinct n-grams uniformly, as Tongrams's own tests do, so most of them are long and rare. */
async function sampleNgrams(store: NgramIndex): Promise<string[]> {
  const random = createRandom(1);
  const ngramCount = store.fingerprint.ngrams;
  const samplingRate = ngramCount > QUERY_COUNT ? Math.min(QUERY_COUNT / ngramCount, MAX_SAMPLING_RATE) : 1;
  const sample: string[] = [];
  for await (const rows of store.rows())
    for (let row = 0; row < rows.length; row++) {
      if (random() >= samplingRate) continue;
      const words = rows.words(row).map((id) => store.vocabulary.word(id));
      sample.push(words.join(" "));
    }
  return shuffle(sample, random);
}

async function measureLookups(workspace: Workspace): Promise<Table> {
  const store = await workspace.openStore();
  const queryPath = await workspace.writeLines("queries.txt", await sampleNgrams(store));
  const queries = (await readFile(queryPath, "utf8")).trimEnd().split("\n");
  const missingIndex = (await store.counts(queries)).indexOf(0);
  if (missingIndex >= 0)
    throw new Error(`The store lists "${queries[missingIndex]}", but its lookup returned 0.`);
  const nanoseconds = (1e9 * (await measureWarmSeconds(() => store.counts(queries)))) / queries.length;
  const args = buildArgs`lookup --tokenized --json --store ${await workspace.buildStore()} --input ${queryPath}`;
  const commandRun = await workspace.runCli(args, { stdoutPath: workspace.getPath("lookups.json") });
  const { tongrams } = workspace.options.peers;
  const peer = tongrams ? await measureTongrams(workspace, tongrams, queryPath) : undefined;
  const ngramCount = store.fingerprint.ngrams;
  const bytesPerNgram = computeRatio(store.bytes, ngramCount);
  return {
    title: `Size, and random look-ups among ${formatCell(ngramCount)} n-grams`,
    method:
      `${formatCell(queries.length)} of the store's n-grams, as strings, in one thread after warm-up. The command's time includes start-up, ` +
      "reading a cold store and printing JSON. The store's size includes the text of its words; Tongrams keeps only hashes.",
    columns: ["Program", "Bytes an n-gram", "ns a look-up", "Speed against Tongrams"],
    rows: [
      ["library", bytesPerNgram, nanoseconds, computeRatio(peer?.nanoseconds, nanoseconds)],
      ["lookup command", bytesPerNgram, (1e9 * commandRun.seconds) / queries.length, ""],
      ["Tongrams EF trie", ...(peer ? [peer.bytes / ngramCount, peer.nanoseconds, 1] : [])],
    ],
  };
}

/** Compares counting with KenLM, and store size and lookup time with Tongrams. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  yield measureCounting(workspace);
  yield measureLookups(workspace);
}
