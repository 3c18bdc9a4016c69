// A cursor refers to the children of a trie node. It is a byte address in the store; for a tail, its top byte is
// the number of remaining tail bytes. The cursor 0 means no children.

import { NO_ADDRESS, PAGE_BITS, PAGE_BYTES } from "./format";

export const TAIL_SHIFT: u64 = 56;

/** Two u32 for each page: its address in the cache (or 0), and the first page of its shard. */
let pageTable: usize = 0;
/** The first root key of each shard, as ascending u32. */
let shardKeys: usize = 0;
/** The cursor of each shard's root, as f64. */
let shardRoots: usize = 0;
let shardCount: u32 = 0;
/** In counted text, an n-gram's prefix and suffix are at least as frequent as it is. Imports may violate this. */
export let isImported = false;

export function configureStore(table: usize, keys: usize, roots: usize, count: u32): void {
  pageTable = table;
  shardKeys = keys;
  shardRoots = roots;
  shardCount = count;
}

/**
 * Separate from `configureStore`, because V8 scales its inlining budget with the fraction of small functions in a
 * module. Without this one, span searches measure about 4% slower.
 */
export function markImported(): void {
  isImported = true;
}

export function getPage(cursor: u64): u32 {
  return <u32>(cursor >> PAGE_BITS);
}

/** Returns the memory address of `cursor`, or 0 if its page is not cached. */
export function resolveCursor(cursor: u64): usize {
  const pageAddress = load<u32>(pageTable + (getPage(cursor) << 3));
  return select<usize>(pageAddress + (<u32>cursor & (PAGE_BYTES - 1)), 0, pageAddress !== 0);
}

/** Returns the cursor for the link at `address`. A link is relative to the shard that contains `source`. */
export function readLink(source: u64, address: usize): u64 {
  const offset = load<u64>(address) & NO_ADDRESS;
  const shardStart = (<u64>load<u32>(pageTable + (getPage(source) << 3), 4)) << PAGE_BITS;
  return select<u64>(shardStart + offset, 0, offset !== NO_ADDRESS);
}

/** Returns the index of the shard whose key range contains `rootKey`, by branchless binary search. */
export function findShard(rootKey: u32): u32 {
  let low: u32 = 0;
  for (let size = shardCount; size > 1; size -= size >> 1) {
    const middle = low + (size >> 1);
    low = select<u32>(middle, low, load<u32>(shardKeys + (middle << 2)) <= rootKey);
  }
  return low;
}

export function getShardKey(shard: u32): u32 {
  return load<u32>(shardKeys + (shard << 2));
}

export function getShardRoot(shard: u32): u64 {
  return <u64>load<f64>(shardRoots + (shard << 3));
}
