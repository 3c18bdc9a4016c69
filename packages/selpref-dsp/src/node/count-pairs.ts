import { mapBlocksInWorkers } from "@tallygram/io";
import type { BlockOptions } from "@tallygram/io/spec";
import { CooccurrenceCounter, type PairCounts } from "../counts/counter.ts";
import { extractBlockPairs } from "./jobs.ts";

/**
 * Counts the syntactic contexts of nouns, for `trainSelpref` and the comparison systems.
 * @param paths Files or directories of CoNLL-U, or of raw text, which is parsed.
 * @throws {TallygramError} `FILE_ACCESS` or `BAD_INPUT` for a file; `LIMIT_EXCEEDED` past 200 million distinct pairs;
 * `BAD_ARGUMENT` for an invalid argument or option.
 */
export async function countPairs(paths: readonly string[], options: BlockOptions = {}): Promise<PairCounts> {
  const contexts = new CooccurrenceCounter();
  const forms = new CooccurrenceCounter();
  const jobsUrl = import.meta.resolve("#node/jobs");
  for await (const batches of mapBlocksInWorkers(paths, extractBlockPairs, jobsUrl, options)) {
    contexts.addBatch(batches.uses);
    forms.addBatch(batches.forms);
  }
  return { uses: contexts.buildTable(), forms: forms.buildTable() };
}
