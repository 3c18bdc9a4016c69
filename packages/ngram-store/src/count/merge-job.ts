import { writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { type BuiltShard, TrieBuilder } from "../trie-builder.ts";
import { readFileRange } from "./read-range.ts";

/** Merges one shard's part of every run into trie pages. */
export interface MergeJob {
  /** The shard's byte range in each run. */
  ranges: { path: string; start: number; end: number }[];
  bufferBytes: number;
  minCounts: number[];
  firstKey: number;
  /** Whether the runs hold n-grams with final counts, and not windows whose counts also add to their prefixes. */
  hasCounts: boolean;
  /** The file that receives the concatenated pages. */
  outputPath: string;
}

/** A shard, with the length of each page in the output file. */
export type MergedShard = BuiltShard & { pageLengths: number[] };

let builder: TrieBuilder | undefined;

/** Runs `job`. */
export async function runMergeJob(job: MergeJob): Promise<MergedShard> {
  builder ??= await TrieBuilder.create();
  const pageLengths: number[] = [];
  await using file = await open(job.outputPath, "w");
  builder.beginShard(job.minCounts, {
    onPage(page) {
      pageLengths.push(page.length);
      writeFileSync(file.fd, page);
    },
    readRun(run, target) {
      const range = job.ranges[run];
      const length = Math.min(target.length, range.end - range.start);
      if (length > 0) readFileRange(range.path, target.subarray(0, length), range.start);
      range.start += length;
      return length;
    },
  });
  builder.kernel.mergeRuns(job.ranges.length, job.bufferBytes, job.hasCounts);
  return { ...builder.endShard(job.firstKey), pageLengths };
}
