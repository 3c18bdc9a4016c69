import { appendFileSync } from "node:fs";
import { MAX_ORDER } from "@tallygram/core/internal";
import { getRootKey } from "@tallygram/ngram-index/internal";
import { createKernelLoader } from "@tallygram/numeric";
import { wasm } from "../generated/sort.ts";
import { readFileRange } from "./read-range.ts";

/** The ids in [start, end) of a segment file. */
export interface SegmentRange {
  path: string;
  start: number;
  end: number;
  segmentLength: number;
}

/** A run's output path and the layout of its store. See `Ranking` for `ranks` and `shardBounds`. */
export interface RunPlan {
  path: string;
  order: number;
  ranks: Uint32Array;
  shardBounds: number[];
  isImported?: boolean;
}

/** A file of sorted records. */
export interface Run {
  path: string;
  /** The byte offset of each shard's records, followed by the file's length. */
  offsets: number[];
  /** The number of ids or rows that were sorted. */
  inputLength: number;
}

/** The exports of assembly/sort.ts, which are documented at their definitions. */
interface SortKernel {
  memory: WebAssembly.Memory;
  beginRun(length: number, vocabularySize: number, hasCounts: boolean): number;
  groupInput(order: number, isBackward: boolean, isImported: boolean): void;
  writeShard(firstWord: number, endWord: number, firstKey: number): number;
  flushRun(): void;
}

/** The number of ids that the last window of a range needs after its first word. */
const LOOKAHEAD = MAX_ORDER - 1;

// A worker runs one job at a time, and reuses one kernel instance so that it holds only one copy of the buffers.
let kernel: SortKernel;
let runPath: string;

function appendToRun(address: number, length: number): void {
  appendFileSync(runPath, new Uint8Array(kernel.memory.buffer, address, length));
}

/** Returns `isBackward` for each trie of a store of this `order`. */
export function getTrieDirections(order: number): boolean[] {
  return order > 1 ? [false, true] : [false];
}

/**
 * Sorts `inputLength` word ids, or rows if `hasCounts`, into the run that `plan` describes.
 * @param fillInput Writes the input, with final ids, at `address` in the kernel's memory.
 */
export async function writeRun(
  { path, order, shardBounds, isImported = false }: RunPlan,
  inputLength: number,
  hasCounts: boolean,
  fillInput: (memory: ArrayBuffer, address: number) => void | Promise<void>,
): Promise<Run> {
  kernel ??= await createKernelLoader<SortKernel>(wasm)({ sort: { appendToRun } });
  const address = kernel.beginRun(inputLength, shardBounds[shardBounds.length - 1] - 1, hasCounts);
  await fillInput(kernel.memory.buffer, address);
  runPath = path;
  const offsets = [0];
  for (const isBackward of getTrieDirections(order)) {
    kernel.groupInput(isBackward ? 2 : order, isBackward, isImported);
    for (const [shard, firstWord] of shardBounds.slice(0, -1).entries())
      offsets.push(kernel.writeShard(firstWord, shardBounds[shard + 1], getRootKey(firstWord, isBackward)));
  }
  kernel.flushRun();
  return { path, offsets, inputLength };
}

/** Sorts the windows that start in `ranges` into a run. */
export function runSortJob(job: RunPlan & { ranges: SegmentRange[] }): Promise<Run> {
  const { ranges, ranks } = job;
  const length = ranges.reduce((sum, { start, end }) => sum + end - start, 0);
  return writeRun(job, length, false, (memory, address) => {
    const ids = new Uint32Array(memory, address, length + LOOKAHEAD).fill(0, length);
    let offset = 0;
    for (const { path, start, end, segmentLength } of ranges) {
      const readLength = Math.min(end + LOOKAHEAD, segmentLength) - start;
      readFileRange(path, ids.subarray(offset, offset + readLength), 4 * start);
      offset += end - start;
    }
    for (let index = 0; index < ids.length; index++) ids[index] = ranks[ids[index]];
  });
}
