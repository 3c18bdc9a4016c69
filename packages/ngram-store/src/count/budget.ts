import { availableParallelism } from "node:os";
import { BUILD_OPTIONS, type CountOptions } from "../spec.ts";

const MB = 2 ** 20;
/** The memory that Node, RocksDB and buffered input use on the main thread. */
const MAIN_THREAD_BYTES = 190 * MB;
const WORKER_BYTES = 60 * MB;
/** A tagger's model and word cache, in each worker. */
const TAGGER_BYTES = 100 * MB;
/** A word id, its sort record, and that record's copy in the radix sort's buffer. */
const BYTES_PER_TOKEN = 36;
/** A row, its two sort records, and its part of the rows that are queued for the worker. */
const BYTES_PER_ROW = 240;
/** Past this length, slower sorting outweighs the faster merge. */
const MAX_RUN_LENGTH = 8 * MB;
const MIN_RUN_LENGTH = 1024;

const clampInteger = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, Math.floor(value)));

/** Derives the thread count and the buffer sizes of a build from its `memory` option. */
export class MemoryBudget {
  readonly threads: number;
  readonly writeBufferBytes: number;
  /** Set once the vocabulary is known. It stays in memory regardless of the limit. */
  vocabularyBytes = 0;
  readonly #maxBytes: number;
  readonly #workerBytes: number;

  constructor({ memory = BUILD_OPTIONS.memory.default, threads, tagged }: CountOptions) {
    this.#maxBytes = memory;
    this.#workerBytes = WORKER_BYTES + (typeof tagged === "object" ? TAGGER_BYTES : 0);
    const maxThreads = (memory - MAIN_THREAD_BYTES) / (2 * this.#workerBytes);
    this.threads = threads ?? clampInteger(maxThreads, 1, availableParallelism());
    this.writeBufferBytes = clampInteger(memory / 64, MB, 64 * MB);
  }

  /** The memory that spilling to disk cannot reduce. */
  get fixedBytes(): number {
    return (
      MAIN_THREAD_BYTES + this.threads * this.#workerBytes + 2 * this.writeBufferBytes + this.vocabularyBytes
    );
  }

  get isExceeded(): boolean {
    return this.fixedBytes > this.#maxBytes;
  }

  /** Buffers get at least 1/16 of the limit, so a build finishes even if `fixedBytes` exceeds it. */
  get #bytesPerThread(): number {
    return Math.max(this.#maxBytes - this.fixedBytes, this.#maxBytes / 16) / this.threads;
  }

  /** Returns a run length, in tokens, that gives every thread the same number of runs. */
  getTokensPerRun(tokenCount: number): number {
    const maxTokens = (0.9 * this.#bytesPerThread) / BYTES_PER_TOKEN;
    const capacity = clampInteger(maxTokens, MIN_RUN_LENGTH, MAX_RUN_LENGTH);
    return Math.ceil(tokenCount / (this.threads * Math.ceil(tokenCount / (capacity * this.threads))));
  }

  /** The maximum run length for rows with counts. */
  get maxRowsPerRun(): number {
    return clampInteger(this.#bytesPerThread / BYTES_PER_ROW, MIN_RUN_LENGTH, MAX_RUN_LENGTH / 3);
  }

  /** Returns the size of each run's read buffer in a merge of `runCount` runs. */
  getMergeBufferBytes(runCount: number): number {
    return clampInteger((0.1 * this.#bytesPerThread) / runCount, 1024, MB / 4);
  }
}
