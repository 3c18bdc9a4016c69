import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { CountContext } from "./context.ts";
import type { Ranking } from "./ranking.ts";
import type { SegmentFile } from "./read-phase.ts";
import type { Run, SegmentRange } from "./sort-job.ts";

/** Partitions `segments` into lists of ranges that total `runLength` ids. The last list may be shorter. */
function* partitionSegments(segments: SegmentFile[], runLength: number): Iterable<SegmentRange[]> {
  const ranges: SegmentRange[] = [];
  let capacity = runLength;
  for (const { path, length } of segments) {
    for (let start = 0; start < length;) {
      const end = Math.min(length, start + capacity);
      ranges.push({ path, start, end, segmentLength: length });
      capacity -= end - start;
      start = end;
      if (capacity > 0) continue;
      yield ranges.splice(0);
      capacity = runLength;
    }
  }
  if (ranges.length > 0) yield ranges;
}

/** Sorts the windows of `segments` into runs that each fit in memory. Deletes each segment once it is consumed. */
export async function sortCorpus(
  segments: SegmentFile[],
  { ranks, shardBounds }: Ranking,
  { workers, meter, tempDirectory, budget, order }: CountContext,
): Promise<Run[]> {
  const totalLength = segments.reduce((sum, { length }) => sum + length, 0);
  let jobCount = 0;

  async function sortRanges(ranges: SegmentRange[]): Promise<[Run, SegmentRange[]]> {
    const path = join(tempDirectory, `run-${jobCount++}`);
    return [await workers.run("runSortJob", { ranges, path, order, ranks, shardBounds }), ranges];
  }

  const runs: Run[] = [];
  meter.beginPhase("sorting", totalLength);
  const partitions = partitionSegments(segments, budget.getTokensPerRun(totalLength));
  for await (const [run, ranges] of workers.mapOrdered(partitions, sortRanges)) {
    runs.push(run);
    const consumed = ranges.filter(({ end, segmentLength }) => end === segmentLength);
    await Promise.all(consumed.map(({ path }) => rm(path)));
    meter.addWork(run.inputLength);
  }
  return runs;
}
