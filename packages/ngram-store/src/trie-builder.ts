import { MAX_ORDER } from "@tallygram/core/internal";
import { createKernelLoader } from "@tallygram/numeric";
import { wasm } from "./generated/build.ts";

/** The exports of assembly/build.ts, which are documented at their definitions. */
interface BuildKernel {
  memory: WebAssembly.Memory;
  MIN_COUNTS: WebAssembly.Global;
  NGRAM_COUNTS: WebAssembly.Global;
  beginShard(): void;
  openNode(word: number): void;
  closeNode(count: number): void;
  mergeRuns(runCount: number, bytesPerRun: number, hasCounts: boolean): void;
  endShard(firstKey: number): number;
}

interface ShardCallbacks {
  /** `page` is valid only during the call. */
  onPage(page: Uint8Array): void;
  /** Reads the next bytes of `run` into `target`, and returns their number. Only `mergeRuns` calls it. */
  readRun?(run: number, target: Uint8Array): number;
}

/** The result of building one shard. */
export interface BuiltShard {
  /** As in `Shard`. */
  root: number | null;
  /** The number of retained n-grams of each order. */
  ngramCounts: number[];
}

const loadBuildKernel = createKernelLoader<BuildKernel>(wasm);

/** Encodes sorted n-grams as trie pages, one shard at a time. Add them through `kernel` after `beginShard`. */
export class TrieBuilder {
  kernel!: BuildKernel;
  #callbacks!: ShardCallbacks;

  static async create(): Promise<TrieBuilder> {
    const builder = new TrieBuilder();
    const createView = (address: number, length: number): Uint8Array =>
      new Uint8Array(builder.kernel.memory.buffer, address >>> 0, length);
    const emitPage = (address: number, length: number): void =>
      builder.#callbacks.onPage(createView(address, length));
    const readRun = (run: number, address: number, capacity: number): number | undefined =>
      builder.#callbacks.readRun?.(run, createView(address, capacity));
    builder.kernel = await loadBuildKernel({ "node-writer": { emitPage }, merge: { readRun } });
    return builder;
  }

  beginShard(minCounts: readonly number[], callbacks: ShardCallbacks): void {
    this.#callbacks = callbacks;
    this.kernel.beginShard();
    new Float64Array(this.kernel.memory.buffer, this.kernel.MIN_COUNTS.value, MAX_ORDER).set(minCounts);
  }

  endShard(firstKey: number): BuiltShard {
    const root = this.kernel.endShard(firstKey);
    const { memory, NGRAM_COUNTS } = this.kernel;
    const ngramCounts = new BigUint64Array(memory.buffer, NGRAM_COUNTS.value, MAX_ORDER);
    return { root: root < 0 ? null : root, ngramCounts: Array.from(ngramCounts, Number) };
  }
}
