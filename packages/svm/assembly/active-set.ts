// src/train.ts sets the exported globals.
// The active set: the addresses of the rows that shrinking has not removed.

import { duals } from "./problem";
import { getRowIndex, getSharedEnd } from "./row";

export let activeRows: usize = 0;
/** The state of the xorshift64 generator. */
let randomState: u64 = 0;

export function seedShuffle(seed: u32): void {
  randomState = (<u64>seed + 1) * 0x9e3779b97f4a7;
}

export function getActiveRow(index: u32): usize {
  return load<u32>(activeRows + (index << 2));
}

export function setActiveRow(index: u32, row: usize): void {
  store<u32>(activeRows + (index << 2), row);
}

/** Shuffles the first `count` active rows (Fisher-Yates). */
export function shuffleActiveRows(count: u32): void {
  for (let remaining = count; remaining > 1; remaining--) {
    randomState ^= randomState << 13;
    randomState ^= randomState >> 7;
    randomState ^= randomState << 17;
    const index = <u32>(((randomState >> 32) * <u64>remaining) >> 32);
    const lastRow = getActiveRow(remaining - 1);
    setActiveRow(remaining - 1, getActiveRow(index));
    setActiveRow(index, lastRow);
  }
}

const PREFETCH_ROWS: u32 = 16;
/** Prefetching stores a sum of its loads here, so that the optimizer cannot remove them. */
export const PREFETCH_SINK = memory.data(4);

/**
 * If `start` is a multiple of `PREFETCH_ROWS`, loads that many active rows and their duals into the CPU cache.
 * WebAssembly has no prefetch instruction, but the cache misses of loads in a tight loop overlap.
 */
export function prefetchRows(start: u32, count: u32, dualBytes: u32): void {
  if (start % PREFETCH_ROWS !== 0) return;
  const end = min(start + PREFETCH_ROWS, count);
  let sum: u32 = 0;
  for (let index = start; index < end; index++) {
    const row = getActiveRow(index);
    sum += load<u32>(row, 64) + load<u32>(row, 128) + load<u32>(duals + getRowIndex(row) * dualBytes);
  }
  for (let index = start; index < end; index++) {
    const row = getActiveRow(index);
    for (let address = row + 192, rowEnd = getSharedEnd(row); address < rowEnd; address += 64)
      sum += load<u32>(address);
  }
  store<u32>(PREFETCH_SINK, sum);
}
