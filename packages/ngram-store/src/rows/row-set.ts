import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureCapacity, NO_NORMALIZATION, NO_WORD, throwError, Vocabulary } from "@tallygram/core/internal";
import { batchBySize } from "@tallygram/io";
import type { NgramIndex } from "@tallygram/ngram-index";
import type { CountContext } from "../count/context.ts";
import { type Ranking, rankVocabulary } from "../count/ranking.ts";
import type { Run } from "../count/sort-job.ts";
import { mergeRuns } from "../count/write-phase.ts";
import type { RowStatistics } from "./batch.ts";
import type { BatchFile, RowChunk } from "./sort-rows-job.ts";

const NEWLINE = 0x0a;
const WORD_CHUNK_BYTES = 2 ** 20;

/** Sums n-grams with counts, from batch files and stores, into one store. They may be unsorted and have duplicates. */
export class RowSet {
  maxOrder = 1;
  readonly #vocabulary = new Vocabulary(NO_NORMALIZATION);
  #rowCount = 0;
  #unigramCounts = new Float64Array(1);
  /** For each word, an upper bound on the count of any n-gram that contains it. */
  #containingCounts = new Float64Array(1);
  #excludedId = NO_WORD;
  readonly #batches: BatchFile[] = [];
  readonly #stores: { store: NgramIndex; globalIds: Uint32Array }[] = [];

  /** Adds a source's words and counts. Returns the global id for each of its local ids. */
  #addStatistics({ words, unigramCounts, containingCounts, rowCount, maxOrder }: RowStatistics): Uint32Array {
    const globalIds = new Uint32Array(unigramCounts.length);
    this.#vocabulary.addAll(words, globalIds);
    this.#unigramCounts = ensureCapacity(this.#unigramCounts, this.#vocabulary.size + 1);
    this.#containingCounts = ensureCapacity(this.#containingCounts, this.#vocabulary.size + 1);
    for (let id = 1; id < globalIds.length; id++) {
      if (unigramCounts[id] > 0) this.#unigramCounts[globalIds[id]] += unigramCounts[id];
      this.#containingCounts[globalIds[id]] += containingCounts[id];
    }
    this.#rowCount += rowCount;
    this.maxOrder = Math.max(this.maxOrder, maxOrder);
    return globalIds;
  }

  addBatch(path: string, statistics: RowStatistics, tempDirectory: string): void {
    const idsPath = join(tempDirectory, `ids-${this.#batches.length}`);
    writeFileSync(idsPath, this.#addStatistics(statistics));
    this.#batches.push({ path, idsPath, length: statistics.rowCount });
  }

  /** `store` must stay open until `writePart` has finished. */
  async addStore(store: NgramIndex): Promise<void> {
    const { vocabulary, fingerprint, order: maxOrder } = store;
    const { imported } = store.manifest;
    const unigramCounts = new Float64Array(vocabulary.size + 1);
    // In counted text, a word's unigram count is already an upper bound.
    const containingCounts = imported ? unigramCounts.slice() : unigramCounts;
    for await (const rows of store.rows({ order: imported ? maxOrder : 1 }))
      for (let row = 0; row < rows.length; row++) {
        if (rows.order(row) === 1) unigramCounts[rows.word(row, 0)] = rows.count(row);
        for (let position = 0; imported && position < rows.order(row); position++)
          containingCounts[rows.word(row, position)] += rows.count(row);
      }
    const words = vocabulary.toBytes();
    const statistics = { words, unigramCounts, containingCounts, rowCount: fingerprint.ngrams, maxOrder };
    this.#stores.push({ store, globalIds: this.#addStatistics(statistics) });
  }

  /** Returns the unigram count of `word`, or if it has none, the total count of the n-grams that contain it. */
  getWordCount(word: string): number {
    const id = this.#vocabulary.getId(word, 0, word.length, false);
    return this.#unigramCounts[id] || this.#containingCounts[id];
  }

  /** Yields the vocabulary with one word per line, in chunks, because it may exceed the maximum string length. */
  *listWordChunks(): Iterable<string> {
    const bytes = this.#vocabulary.toBytes();
    const decoder = new TextDecoder();
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = bytes.indexOf(NEWLINE, start + WORD_CHUNK_BYTES) + 1 || bytes.length;
      yield decoder.decode(bytes.subarray(start, end));
    }
  }

  /** Excludes one word from the store. Its count still adds to the store's token count. */
  excludeWord(word: string): void {
    this.#excludedId = this.#vocabulary.getId(word, 0, word.length, false);
  }

  async #sortRows(ranking: Ranking, context: CountContext): Promise<Run[]> {
    const { workers, meter, tempDirectory, budget, order, imported } = context;
    const plan = { order, shardBounds: ranking.shardBounds, isImported: imported !== undefined };
    const rowsPerRun = Math.min(budget.maxRowsPerRun, Math.ceil(this.#rowCount / workers.threads));
    const runs: Run[] = [];
    let jobCount = 0;
    async function sortSource(
      source: AsyncIterable<RowChunk> | RowChunk[],
      ranks: Uint32Array,
    ): Promise<void> {
      function sortChunks(chunks: RowChunk[]): Promise<Run> {
        const path = join(tempDirectory, `run-${jobCount++}`);
        const buffers = chunks.flatMap((chunk) => ("path" in chunk ? [] : chunk.integers.buffer));
        return workers.run("runSortRowsJob", { ...plan, chunks, path, ranks }, buffers);
      }
      const batches = batchBySize(source, ({ length }) => length, rowsPerRun);
      for await (const run of workers.mapOrdered(batches, sortChunks)) {
        runs.push(run);
        meter.addWork(run.inputLength);
      }
    }
    meter.beginPhase("sorting", this.#rowCount);
    await sortSource(this.#batches, ranking.ranks);
    for (const { store, globalIds } of this.#stores) {
      const storeRanks = new Uint32Array(new SharedArrayBuffer(globalIds.byteLength));
      for (let id = 1; id < globalIds.length; id++) storeRanks[id] = ranking.ranks[globalIds[id]];
      await sortSource(store.rows(), storeRanks);
    }
    return runs;
  }

  /**
   * Ranks, sorts and merges the rows into one part of a store. The set cannot be used afterward.
   * @throws {TallygramError} `LIMIT_EXCEEDED` if a sum could exceed 2^53 - 1.
   */
  async writePart(isTagged: boolean, context: CountContext): Promise<void> {
    const { meter, minCount, imported } = context;
    const wordCounts = this.#unigramCounts;
    meter.tokenCount = wordCounts.reduce((sum, count) => sum + count);
    if (this.#containingCounts.some((count) => count > Number.MAX_SAFE_INTEGER))
      throwError("The total count of the n-grams that contain one word exceeds 2^53 - 1.", "LIMIT_EXCEEDED");
    // An imported word may have no unigram count, or a lower one than an n-gram that contains it.
    for (let id = 1; imported && id <= this.#vocabulary.size; id++) {
      const upperBound = this.#containingCounts[id];
      wordCounts[id] = upperBound < minCount ? 0 : Math.max(wordCounts[id] || upperBound, minCount);
    }
    this.#containingCounts = new Float64Array(0);
    const totalCount = wordCounts.reduce((sum, count) => sum + count);
    wordCounts[this.#excludedId] = 0;
    const counted = { vocabulary: this.#vocabulary, wordCounts };
    const ranking = rankVocabulary(counted, isTagged, totalCount, context);
    return mergeRuns(await this.#sortRows(ranking, context), ranking, context, true);
  }
}
