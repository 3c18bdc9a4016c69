import { decodeModelFile, encodeModelFile } from "@tallygram/core/internal/model-file";
import { readModelFile, writeModelFile } from "@tallygram/io";
import type { PairCounts } from "../counts/counter.ts";

const COUNTS_FORMAT = { task: "selpref counts", version: 1 };

/** Reads the file that `writeCounts` wrote to `path`. */
export async function readCounts(path: string): Promise<PairCounts> {
  return decodeModelFile<PairCounts>(COUNTS_FORMAT, await readModelFile(path), path);
}

/** Writes the result of `countPairs` to `path` atomically. */
export async function writeCounts(path: string, counts: PairCounts): Promise<void> {
  await writeModelFile(path, await encodeModelFile(COUNTS_FORMAT, counts));
}
