import { openStore } from "../../packages/ngram-store/src/index.ts";
import { exportText } from "./reference-counts.ts";

/** Verifies the store at `path`, and returns its manifest and exported lines. */
export async function readStoreSnapshot(path: string) {
  await using store = await openStore(path);
  await store.verify();
  return {
    manifest: store.manifest,
    lines: await exportText(store),
    tagged: store.tags && (await exportText((await store.tagged()).index)),
  };
}

/** Returns the count of every n-gram in the store at `path`. */
export async function readStoreCounts(path: string): Promise<Record<string, number>> {
  const rows = (await readStoreSnapshot(path)).lines
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
  return Object.fromEntries(rows.map(([ngram, count]) => [ngram, Number(count)]));
}
