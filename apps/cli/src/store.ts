import type { NgramIndex } from "@tallygram/ngram-index/internal";

/** The cache size for a sequential scan of a store, which gains nothing from a larger one. */
export const SCAN_CACHE_BYTES = 64 * 2 ** 20;

/** Opens the store or pack at `path`, by default the embedded English counts. */
export async function openCounts(path: string | undefined, cacheBytes?: number): Promise<NgramIndex> {
  if (path === undefined) return (await import("@tallygram/english")).english();
  return (await import("@tallygram/ngram-store")).openStore(path, { cacheBytes });
}
