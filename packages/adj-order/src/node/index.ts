import { mapBlocksInWorkers } from "@tallygram/io";
import type { BlockOptions } from "@tallygram/io/spec";
import type { AdjectivePair } from "../features.ts";
import { extractBlockPairs } from "./jobs.ts";

/** More pairs add little accuracy, and training on them would need over 2 GB of memory. */
const MAX_PAIR_COUNT = 1_500_000;

/**
 * Extracts training pairs for `trainAdjOrder`. Reading stops after 1.5 million pairs.
 * @param paths Files or directories of raw text or tagged CoNLL-U.
 * @throws {TallygramError} `FILE_ACCESS` or `BAD_INPUT` for a file; `BAD_ARGUMENT` for an invalid argument or option.
 */
export async function readPairs(
  paths: readonly string[],
  options: BlockOptions = {},
): Promise<AdjectivePair[]> {
  const pairs: AdjectivePair[] = [];
  const jobsUrl = import.meta.resolve("#node/jobs");
  for await (const blockPairs of mapBlocksInWorkers(paths, extractBlockPairs, jobsUrl, options)) {
    for (const pair of blockPairs) pairs.push(pair);
    if (pairs.length >= MAX_PAIR_COUNT) break;
  }
  return pairs;
}
