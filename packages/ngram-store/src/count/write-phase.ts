import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { NO_NORMALIZATION } from "@tallygram/core/internal";
import { getRootKey, PAGE_BYTES } from "@tallygram/ngram-index/internal";
import type { CountContext } from "./context.ts";
import type { MergedShard, MergeJob } from "./merge-job.ts";
import type { Ranking } from "./ranking.ts";
import { getTrieDirections, type Run } from "./sort-job.ts";

const PAGES_PER_READ = 64;

/**
 * Merges `runs` into trie pages, one shard per job, and writes them as one part of the store. Deletes the runs.
 * @param hasCounts Whether the runs were sorted from rows with counts, and not from text.
 */
export async function mergeRuns(
  runs: Run[],
  { words, shardBounds, tags }: Ranking,
  context: CountContext,
  hasCounts = false,
): Promise<void> {
  const { writer, workers, meter, tempDirectory, budget, order, imported } = context;
  const minCounts = new Array(order).fill(context.minCount);
  // The words of `word/TAG` tokens are already normalized, and their tags must keep their case.
  const normalisation = tags ? NO_NORMALIZATION : context.normalization;
  const metadata = { order, normalisation, tokens: meter.tokenCount, minCounts, tags, imported };
  await writer.beginPart(metadata, words);
  const shards = getTrieDirections(order).flatMap((backward) =>
    shardBounds.slice(0, -1).map((firstWord) => ({ backward, firstWord })),
  );

  async function mergeShard(index: number): Promise<[index: number, MergeJob, MergedShard]> {
    const { backward, firstWord } = shards[index];
    const job = {
      ranges: runs.map(({ path, offsets }) => ({ path, start: offsets[index], end: offsets[index + 1] })),
      bufferBytes: budget.getMergeBufferBytes(runs.length),
      minCounts: imported && backward ? [1, 1] : minCounts,
      hasCounts: hasCounts && !backward,
      firstKey: getRootKey(firstWord, backward),
      outputPath: join(tempDirectory, `shard-${index}`),
    };
    return [index, job, await workers.run("runMergeJob", job)];
  }

  const buffers = Array.from({ length: PAGES_PER_READ }, () => new Uint8Array(PAGE_BYTES));
  async function copyPages(path: string, lengths: number[]): Promise<void> {
    await using file = await open(path);
    for (let start = 0; start < lengths.length; start += PAGES_PER_READ) {
      const batch = lengths.slice(start, start + PAGES_PER_READ);
      const pages = batch.map((length, index) => buffers[index].subarray(0, length));
      await file.readv(pages);
      for (const page of pages) writer.addPage(page);
      await writer.flushPages();
    }
  }

  const totalBytes = runs.reduce((sum, { offsets }) => sum + offsets[shards.length], 0);
  meter.beginPhase("writing", totalBytes);
  for await (const [index, job, merged] of workers.mapOrdered(shards.keys(), mergeShard)) {
    await copyPages(job.outputPath, merged.pageLengths);
    await rm(job.outputPath);
    writer.endShard(shards[index].backward, shards[index].firstWord, merged);
    meter.addWork(job.ranges.reduce((sum, { start, end }) => sum + end - start, 0));
  }
  await Promise.all(runs.map(({ path }) => rm(path, { force: true })));
}
