import type { QueryKernel } from "./kernel.ts";
import { createPageCache, type PageCache } from "./page-cache.ts";
import type { VerifiedReader } from "./verified-reader.ts";

/** The parent of the items that search for an n-gram's first word. */
export const ROOT = 0;

/** A query kernel with its page cache, and views of the item table that assembly/descend.ts describes. */
export class Trie {
  readonly kernel: QueryKernel;
  readonly reader: VerifiedReader;
  readonly cache: PageCache;
  readonly order: number;
  /** If true, an n-gram may be present without its prefix or suffix. */
  readonly isImported: boolean;
  /** Indices into the manifest's `shards`. */
  readonly forwardShards: readonly number[];
  readonly hasBackwardShards: boolean;
  /** The maximum number of items. */
  readonly capacity: number;
  readonly parents: Uint32Array;
  readonly words: Uint32Array;
  readonly counts: Float64Array;
  readonly #missingPages: Uint32Array;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(kernel: QueryKernel, reader: VerifiedReader, cacheBytes: number) {
    // The cache grows the kernel's memory, which would detach any earlier view.
    this.cache = createPageCache(kernel, reader, cacheBytes);
    const { buffer } = kernel.memory;
    const { order, imported, shards } = reader.manifest;
    this.kernel = kernel;
    this.reader = reader;
    this.order = order;
    this.isImported = imported !== undefined;
    if (this.isImported) kernel.markImported();
    this.forwardShards = shards.flatMap((shard, index) => (shard.backward ? [] : index));
    this.hasBackwardShards = this.forwardShards.length < shards.length;
    this.capacity = kernel.ITEM_CAPACITY.value;
    this.parents = new Uint32Array(buffer, kernel.PARENTS.value, this.capacity);
    this.words = new Uint32Array(buffer, kernel.WORDS.value, this.capacity);
    this.counts = new Float64Array(buffer, kernel.COUNTS.value, this.capacity);
    this.#missingPages = new Uint32Array(buffer, kernel.MISSING_PAGES.value, this.capacity);
  }

  /** Runs `job` after all previous jobs have settled. Jobs share the kernel's tables, and may await pages. */
  runExclusive<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#lastJob.then(job, job);
    this.#lastJob = result;
    return result;
  }

  /** Resolves the items in [start, end). Returns a promise only if pages must be loaded first. */
  searchItems(start: number, end: number): Promise<void> | undefined {
    const stalledCount = this.kernel.searchItems(start, end);
    return stalledCount > 0 ? this.#resumeSearches(stalledCount) : undefined;
  }

  async #resumeSearches(stalledCount: number): Promise<void> {
    for (let count = stalledCount; count > 0; count = this.kernel.resumeSearches())
      await this.cache.loadPages(this.#missingPages.subarray(0, count));
  }
}
