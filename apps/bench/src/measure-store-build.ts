import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { ProcessRun } from "./measure.ts";
import type { Workspace } from "./workspace.ts";

/** The subdirectories of a store that exist only during a write. */
export const TEMP_DIRECTORY_NAMES = ["scratch", "progress"];
const DISK_POLL_INTERVAL_MS = 1000;

interface StoreBuildRun extends ProcessRun {
  peakTempBytes: number;
  /** The command's JSON output. */
  summary: { ngrams: number; bytes: number; tokens: number; byOrder: number[] };
}

/** Sums the sizes of the temporary files of a store. A file that is deleted during the scan counts as 0. */
export async function getTempBytes(storePath: string): Promise<number> {
  let bytes = 0;
  for (const directory of TEMP_DIRECTORY_NAMES.map((name) => join(storePath, name)))
    for (const name of await readdir(directory).catch(() => []))
      bytes += (await stat(join(directory, name)).catch(() => undefined))?.size ?? 0;
  return bytes;
}

/** Deletes `storePath`, runs the CLI with `args` to build a store there, and polls the size of its temporary files. */
export async function measureStoreBuild(
  workspace: Workspace,
  args: string[],
  storePath: string,
): Promise<StoreBuildRun> {
  await rm(storePath, { recursive: true, force: true });
  let peakTempBytes = 0;
  using _timer = setInterval(async () => {
    peakTempBytes = Math.max(await getTempBytes(storePath), peakTempBytes);
  }, DISK_POLL_INTERVAL_MS);
  const run = await workspace.runCli([...args, "--store", storePath, "--json"]);
  return { ...run, peakTempBytes, summary: JSON.parse(run.output) };
}
