import { readFileSync, rmSync } from "node:fs";
import { MAX_ORDER } from "@tallygram/core/internal";
import { ROW_STRIDE, type Rows } from "@tallygram/ngram-index/internal";
import { type Run, type RunPlan, writeRun } from "../count/sort-job.ts";
import { readBatch } from "./batch.ts";

/** A batch file. `idsPath` holds the global id for each of its local ids. */
export interface BatchFile {
  path: string;
  idsPath: string;
  /** The number of rows. */
  length: number;
}

/** A batch file, or rows of a store. Only the public fields of `Rows` reach a worker. */
export type RowChunk = BatchFile | Pick<Rows, "integers" | "length">;

/** Writes a batch to `rows` in the layout of `Rows.integers`, with global ids. Deletes the file of ids. */
async function loadBatchRows({ path, idsPath }: BatchFile, rows: Uint32Array): Promise<void> {
  const { orders, ids, counts } = await readBatch(path);
  const globalIds = new Uint32Array(new Uint8Array(readFileSync(idsPath)).buffer);
  const doubles = new Float64Array(rows.buffer, rows.byteOffset, rows.length / 2);
  for (let row = 0, offset = 0; row < orders.length; row++) {
    for (let position = 0; position < orders[row]; position++)
      rows[row * ROW_STRIDE + position] = globalIds[ids[offset++]];
    rows[row * ROW_STRIDE + MAX_ORDER] = orders[row];
    doubles[((row + 1) * ROW_STRIDE) / 2 - 1] = counts[row];
  }
  rmSync(idsPath);
}

/** Maps ids through `ranks` and zeroes the unused ones. A row with a pruned word starts with 0, which no shard has. */
function applyRanks(rows: Uint32Array, ranks: Uint32Array): void {
  for (let start = 0; start < rows.length; start += ROW_STRIDE) {
    const end = start + rows[start + MAX_ORDER];
    for (let index = start; index < end; index++) {
      rows[index] = ranks[rows[index]];
      if (rows[index] === 0) rows[start] = 0;
    }
    for (let index = end; index < start + MAX_ORDER; index++) rows[index] = 0;
  }
}

/** Sorts the rows of `chunks` into a run. */
export function runSortRowsJob(job: RunPlan & { chunks: RowChunk[] }): Promise<Run> {
  const rowCount = job.chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  return writeRun(job, rowCount, true, async (memory, inputAddress) => {
    let address = inputAddress;
    for (const chunk of job.chunks) {
      const rows = new Uint32Array(memory, address, chunk.length * ROW_STRIDE);
      if ("path" in chunk) await loadBatchRows(chunk, rows);
      else rows.set(chunk.integers);
      applyRanks(rows, job.ranks);
      address += rows.byteLength;
    }
  });
}
