import type { TextBlock } from "@tallygram/io";
import type { ListSettings } from "../import/parse-list.ts";
import { type RowStatistics, readBatch, summarizeBatch, writeBatch } from "./batch.ts";

/** Parses a block of a count list into a batch file. */
export interface ParseJob {
  /** The path of the batch file. */
  path: string;
  /** Absent if a previous attempt already wrote the file. */
  input?: { block: TextBlock; settings: ListSettings };
}

/** Runs the job, and returns the statistics of its batch. */
export async function runParseJob({ path, input }: ParseJob): Promise<RowStatistics> {
  if (!input) return summarizeBatch(await readBatch(path));
  const { parseList } = await import("../import/parse-list.ts");
  const batch = parseList(input.block, input.settings);
  await writeBatch(path, batch);
  return summarizeBatch(batch);
}
