import { createReadStream, createWriteStream } from "node:fs";
import { rm, stat, writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { createRandom, shuffle } from "@tallygram/core/internal";
import { ENGLISH_PACK } from "@tallygram/english";
import { readText } from "@tallygram/io";
import { measureStoreBuild } from "../measure-store-build.ts";
import type { Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

/** Measures the time, memory and disk space of importing sorted, compressed and shuffled n-gram lists. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const exportStore = (name: string, storePath: string): Promise<string> =>
    workspace.buildIfMissing(name, (stdoutPath) =>
      workspace.runCli(["export", "--store", storePath], { stdoutPath }),
    );
  const unprunedPath = await exportStore("unpruned.tsv", await workspace.buildStore());
  const prunedPath = await exportStore("pruned.tsv", ENGLISH_PACK);
  const listPaths = {
    "The corpus's n-grams, sorted": unprunedPath,
    "The embedded n-grams, sorted": prunedPath,
    "The same, gzipped": await workspace.buildIfMissing("pruned.tsv.gz", (path) =>
      pipeline(createReadStream(prunedPath), createGzip({ level: 4 }), createWriteStream(path)),
    ),
    "The same, shuffled": await workspace.buildIfMissing("shuffled.tsv", async (path) =>
      writeFile(path, shuffle((await readText(prunedPath)).split("\n"), createRandom(1)).join("\n")),
    ),
  };
  const storePath = workspace.getPath("imported");
  const rows = await Array.fromAsync(Object.entries(listPaths), async ([name, listPath]) => {
    const run = await measureStoreBuild(workspace, ["import", listPath], storePath);
    const { ngrams, bytes } = run.summary;
    const sizes = [run.peakTempBytes, (await stat(listPath)).size, bytes];
    return [name, ngrams, ngrams / run.seconds, run.peakMegabytes, ...sizes.map((size) => size / ngrams)];
  });
  await rm(storePath, { recursive: true });
  yield {
    title: "import",
    method: "Lines of ngram TAB count, with the default options. Sizes are in bytes per n-gram.",
    columns: ["List", "N-grams", "N-grams a second", "Peak MB", "Temporary files", "Input", "Store"],
    rows,
  };
}
