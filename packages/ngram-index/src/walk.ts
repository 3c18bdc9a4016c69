import { ROW_STRIDE, Rows } from "./rows.ts";
import type { Trie } from "./trie.ts";
import { createPageRange } from "./verified-reader.ts";

/** The wildcard in a pattern of word ids. */
export const ANY_WORD = 0;
const MAX_READ_AHEAD_PAGES = 64;

/** A shard's index, and the root key to visit in it or `ANY_WORD` for all. */
export type WalkStart = readonly [shard: number, rootKey: number];

interface WalkPlan {
  starts: readonly WalkStart[];
  /** A word id or `ANY_WORD` for each position after the first. Its length limits the order. */
  suffix: readonly number[];
  /** Shorter n-grams are traversed but not listed. */
  minOrder: number;
  /** The minimum count for each order. */
  minCounts?: readonly number[];
}

/** Lists the n-grams that match `plan`, in trie order. Other queries can run between its batches. */
export async function* walkTrie(trie: Trie, plan: WalkPlan): AsyncIterable<Rows> {
  const { starts, suffix, minOrder, minCounts = [] } = plan;
  const { kernel, cache } = trie;
  const { buffer } = kernel.memory;
  const state = new Uint8Array(buffer, kernel.WALK_STATE.value, kernel.WALK_STATE_BYTES.value);
  const doneStatus: number = kernel.WALK_DONE.value;
  const fullStatus: number = kernel.ROWS_FULL.value;
  const rowsAddress: number = kernel.ROWS.value;
  let savedState: Uint8Array | undefined;
  let startIndex = 0;
  let cacheMisses = 0;

  /** Returns false if no start remains. */
  function beginNextWalk(): boolean {
    if (startIndex === starts.length) return false;
    const [shard, rootKey] = starts[startIndex++];
    kernel.setPatternWord(0, rootKey, minCounts[0] ?? 1);
    kernel.beginWalk(shard, minOrder, suffix.length + 1);
    return true;
  }

  /** Walks until the kernel's row buffer is full. Returns false if the last walk ends first. */
  async function fillRows(): Promise<boolean> {
    if (savedState) state.set(savedState);
    else {
      for (const [index, word] of suffix.entries())
        kernel.setPatternWord(index + 1, word, minCounts[index + 1] ?? 1);
      if (!beginNextWalk()) return false;
    }
    for (let status = kernel.resumeWalk(); status !== fullStatus; status = kernel.resumeWalk()) {
      if (status !== doneStatus) {
        // Repeated misses indicate a scan, which reads pages mostly in order, so the read-ahead grows with them.
        const readAhead = Math.min(MAX_READ_AHEAD_PAGES, cacheMisses++ >> 3, cache.slotCount >> 3);
        await cache.loadPages(createPageRange(status, 1 + readAhead));
      } else if (!beginNextWalk()) return false;
    }
    savedState = state.slice();
    return true;
  }

  for (let hasMore = true; hasMore;) {
    yield await trie.runExclusive(async () => {
      // Discards any rows from a walk that failed.
      kernel.drainRows();
      hasMore = await fillRows();
      return new Rows(buffer.slice(rowsAddress, rowsAddress + 4 * ROW_STRIDE * kernel.drainRows()));
    });
  }
}
