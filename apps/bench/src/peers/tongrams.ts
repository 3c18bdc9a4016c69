import { createWriteStream } from "node:fs";
import { mkdtempDisposable, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { buildArgs, measureMedian, parseOutputNumber, runProcess } from "../measure.ts";
import type { Workspace } from "../workspace.ts";

/**
 * Tongrams reads one file per order: the n-gram count,
 * and then the n-grams sorted by word rank, as they are exported.
 */
async function buildTrie(workspace: Workspace, binDirectory: string, triePath: string): Promise<void> {
  const store = await workspace.openStore();
  await using directory = await mkdtempDisposable(workspace.getPath("tongrams-input-"));
  for (let order = 1; order <= store.order; order++) {
    async function* generateLines(): AsyncIterable<string | Uint8Array> {
      yield `${store.manifest.ngrams[order - 1]}\n`;
      yield* store.exportLines({ order, minOrder: order });
    }
    const output = createWriteStream(join(directory.path, `${order}-grams.sorted.gz`));
    await pipeline(generateLines, createGzip({ level: 1 }), output);
  }
  const args = buildArgs`ef_trie ${store.order} count --dir ${directory.path} --out ${triePath}`;
  await runProcess([join(binDirectory, "build_trie"), ...args]);
}

/**
 * Returns the size of an Elias-Fano trie of the corpus's n-grams,
 * and its mean lookup time for the lines of `queryPath`.
 */
export async function measureTongrams(
  workspace: Workspace,
  binDirectory: string,
  queryPath: string,
): Promise<{ bytes: number; nanoseconds: number }> {
  const triePath = await workspace.buildIfMissing("tongrams.ef", (path) =>
    buildTrie(workspace, binDirectory, path),
  );
  const command = [join(binDirectory, "lookup_perf_test"), triePath, queryPath, "5"];
  const microseconds = await measureMedian(3, async () =>
    parseOutputNumber(await runProcess(command), /Mean per query: (\S+)/),
  );
  return { bytes: (await stat(triePath)).size, nanoseconds: 1000 * microseconds };
}
