import { createKernelLoader, Heap, type HeapKernel } from "@tallygram/numeric";
import { type FillerLists, TEMPORARY_POOL } from "./gap-index.ts";
import { wasm } from "./generated/search.ts";

/** A batch of gaps to search, in this thread or in a worker. */
export interface SearchJob extends FillerLists {
  /** The id of the `GapIndex`, so that a thread can reuse the lists that it has cached. */
  indexId: number;
  order: number;
  /** The number of word ids. */
  wordCount: number;
  /** Each word's unigram gain, or -Infinity if it is not a candidate; then the same at a sentence's end, if needed. */
  baseScores: Float32Array[];
  /** The id of the word in each gap. */
  originalIds: Uint32Array;
  /** The id of the sentence end marker. */
  endId: number;
  top: number;
  withoutSelf: boolean;
  overVocabulary: boolean;
}

/** `top` substitutes for each gap, best first. A slot without a substitute has the id 0. */
export interface SearchResult {
  wordIds: Uint32Array;
  /** In base 10. */
  logProbabilities: Float32Array;
}

/** The exports of assembly/search.ts, which documents them. */
interface Kernel extends HeapKernel {
  searchGap(
    baseScores: number,
    wordCount: number,
    lists: number,
    listCount: number,
    excludedWord: number,
    results: number,
    top: number,
    computesMass: boolean,
  ): number;
}

/** Exceeds the number of patterns around a gap at the highest order. */
const MAX_LISTS = 64;
/** Enough entries for the lists of the most frequent contexts. */
const CACHE_ENTRIES = 6_000_000;
const MIN_CACHED_LENGTH = 32;
const END_OF_LIST = 2 ** 32 - 1;

const loadKernel = createKernelLoader<Kernel>(wasm);
/** The kernel reads scores in blocks of 16. */
const padWordCount = (wordCount: number): number => 16 * Math.ceil(wordCount / 16);

type Searcher = (job: SearchJob) => SearchResult;

/** Creates a kernel instance for the jobs of one `GapIndex`. Its memory has a cache of recent filler lists. */
async function createSearcher({ wordCount, order }: SearchJob): Promise<Searcher> {
  const kernel = await loadKernel();
  const heap = new Heap(kernel);
  const capacity = padWordCount(wordCount);
  const listTable = heap.allocate(MAX_LISTS);
  const baseAddresses = [heap.allocate(capacity), heap.allocate(capacity)];
  const results = heap.allocate(4 * capacity + 2);
  const cacheLength = 2 * Math.max(CACHE_ENTRIES, ((order * (order + 1)) / 2) * capacity);
  const cache = heap.viewAs(Uint32Array, heap.allocate(cacheLength), cacheLength);
  const cachedOffsets = new Map<number, number>();
  let cacheCursor = 0;

  /** Copies the list at `offset` of `ranges` into `cache`, unless it is there. Returns its offset in `cache`. */
  function storeList({ pools, ranges }: FillerLists, offset: number): number {
    const pool = ranges[offset];
    const start = ranges[offset + 1];
    const end = ranges[offset + 2];
    const isLong = end - start >= MIN_CACHED_LENGTH;
    const listStart = cacheCursor;
    if (isLong && pool !== TEMPORARY_POOL) {
      const cachedOffset = cachedOffsets.getOrInsert(128 * start + pool, listStart);
      if (cachedOffset !== listStart) return cachedOffset;
    }
    const entries = pools[pool];
    const listEnd = listStart + 2 * (end - start);
    if (isLong) cache.set(entries.subarray(2 * start, 2 * end), listStart);
    else for (let to = listStart, from = 2 * start; to < listEnd; to++) cache[to] = entries[from++];
    cache[listEnd] = END_OF_LIST;
    cacheCursor = listEnd + 2;
    return listStart;
  }

  /** Stores the lists of one gap, writes their addresses at `listTable`, and returns their number. */
  function storeGapLists(job: FillerLists, gapIndex: number): number {
    const { ranges, starts } = job;
    let requiredLength = 0;
    for (let offset = starts[gapIndex]; offset < starts[gapIndex + 1]; offset += 3)
      requiredLength += 2 * (ranges[offset + 2] - ranges[offset + 1] + 1);
    if (cacheCursor + requiredLength > cacheLength) {
      cachedOffsets.clear();
      cacheCursor = 0;
    }
    let listCount = 0;
    for (let offset = starts[gapIndex]; offset < starts[gapIndex + 1]; offset += 3)
      heap.integers[listTable / 4 + listCount++] = cache.byteOffset + 4 * storeList(job, offset);
    return listCount;
  }

  return (job) => {
    const { baseScores, originalIds, top, overVocabulary } = job;
    for (const [slot, scores] of baseScores.entries())
      heap.view(baseAddresses[slot], padWordCount(scores.length)).fill(-Infinity).set(scores);
    const bestIds = heap.viewAs(Uint32Array, results, top);
    const scores = heap.view(results + 4 * top, top);
    const wordIds = new Uint32Array(originalIds.length * top);
    const logProbabilities = new Float32Array(wordIds.length);
    for (const [gapIndex, id] of originalIds.entries()) {
      const slot = Number(id === job.endId);
      let mass = kernel.searchGap(
        baseAddresses[slot],
        padWordCount(baseScores[slot].length),
        listTable,
        storeGapLists(job, gapIndex),
        job.withoutSelf ? id : 0,
        results,
        top,
        overVocabulary,
      );
      if (!overVocabulary)
        for (let rank = 0; rank < top; rank++) mass += Math.exp(Math.LN10 * (scores[rank] - scores[0]));
      const logTotal = bestIds[0] === 0 ? 0 : scores[0] + Math.log10(mass);
      wordIds.set(bestIds, gapIndex * top);
      for (let rank = 0; rank < top; rank++)
        logProbabilities[gapIndex * top + rank] = scores[rank] - logTotal;
    }
    return { wordIds, logProbabilities };
  };
}

let current: { indexId: number; search: Searcher } | undefined;

/** Scores every candidate in each gap of `job`, and returns the best. */
export async function searchGaps(job: SearchJob): Promise<SearchResult> {
  if (current?.indexId !== job.indexId) current = { indexId: job.indexId, search: await createSearcher(job) };
  return current.search(job);
}
