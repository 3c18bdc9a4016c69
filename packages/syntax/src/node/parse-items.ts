import { mapInWorkers } from "@tallygram/io";
import { type ParseJob, type ParseSettings, parseBatch } from "./jobs.ts";

/** A job of this size takes about half a second. */
const JOB_CHARACTERS = 150_000;

type Batches = AsyncIterable<readonly string[]>;

async function* splitIntoJobs(batches: Batches, settings: ParseSettings): AsyncIterable<ParseJob> {
  let firstItemNumber = 1;
  for await (const batch of batches) {
    for (let start = 0, end = 0; start < batch.length; start = end) {
      for (let size = 0; end < batch.length && size < JOB_CHARACTERS; end++) size += batch[end].length;
      yield { items: batch.slice(start, end), firstItemNumber, settings };
      firstItemNumber += end - start;
    }
  }
}

/** Parses `batches` of sentences or paragraphs, and yields UTF-8 output in order. A long input uses `threads`. */
export function parseItems(batches: Batches, settings: ParseSettings): AsyncIterable<Uint8Array> {
  return mapInWorkers(splitIntoJobs(batches, settings), parseBatch, {
    module: import.meta.resolve("#node/jobs"),
    threads: settings.threads,
    getSize: ({ items }) => items.reduce((sum, { length }) => sum + length, 0) / JOB_CHARACTERS,
  });
}
