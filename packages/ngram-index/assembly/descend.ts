// Descends one trie level for a table of items: item i searches for WORDS[i] among the children of item PARENTS[i].
// Memory latency dominates a search, so a group of searches advances one node at a time, and each step's loads are
// issued in a tight loop where their latencies overlap.

import { DIRECTORY, readVarint, readVarintLength } from "./format";
import * as node from "./node";
import { findShard, getPage, getShardKey, getShardRoot, readLink, resolveCursor, TAIL_SHIFT } from "./pages";

export const ITEM_CAPACITY: u32 = 1 << 15;
/** The item that represents the root of the trie. */
export const ROOT: u32 = 0;
// The columns of the item table: two inputs (u32), then two outputs (f64 and u64).
export const PARENTS = memory.data(4 * ITEM_CAPACITY);
export const WORDS = memory.data(4 * ITEM_CAPACITY);
export const COUNTS = memory.data(8 * ITEM_CAPACITY);
export const CURSORS = memory.data(8 * ITEM_CAPACITY);
/** The page that each stalled search needs. */
export const MISSING_PAGES = memory.data(4 * ITEM_CAPACITY);

// Field offsets of a search. In MATCHED, KEY holds the entry's descriptor, and ADDRESS that of its payload.
const CURSOR = 0;
const ITEM = 8;
const KEY = 12;
const ADDRESS = 16;
const SEARCH_BYTES: u32 = 24;

/** Small enough that the cache lines which a group reads stay in the L1 cache. */
const GROUP_SIZE: u32 = 128;
const ACTIVE = memory.data(24 * GROUP_SIZE, 8);
const MATCHED = memory.data(24 * GROUP_SIZE, 8);
const STALLED = memory.data(24 * ITEM_CAPACITY, 8);
/** Receives the sum of the prefetched bytes, so that the optimizer retains the loads. */
const PREFETCH_SINK = memory.data(4);
let stalledCount: u32 = 0;

function writeSearch(search: usize, cursor: u64, item: u32, key: u32, address: usize): void {
  store<u64>(search, cursor, CURSOR);
  store<u32>(search, item, ITEM);
  store<u32>(search, key, KEY);
  store<u32>(search, address, ADDRESS);
}

function setResult(item: u32, count: u64, children: u64): void {
  store<f64>(item << 3, <f64>(<i64>count), COUNTS);
  store<u64>(item << 3, children, CURSORS);
}

/** Resolves each active search's cursor. WebAssembly has no prefetch instruction, so this loads from each node. */
function prefetchNodes(end: usize): void {
  let sum: u32 = 0;
  for (let search = ACTIVE; search < end; search += SEARCH_BYTES) {
    const address = resolveCursor(load<u64>(search, CURSOR));
    store<u32>(search, address, ADDRESS);
    sum += <u32>load<u8>(address) + <u32>load<u8>(address, 47);
  }
  store<u32>(PREFETCH_SINK, sum);
}

function readMatchedEntries(end: usize): void {
  for (let search = MATCHED; search < end; search += SEARCH_BYTES) {
    const descriptor = load<u32>(search, KEY);
    const payload = <usize>load<u32>(search, ADDRESS);
    const children = node.readChildren(descriptor, payload, load<u64>(search, CURSOR));
    setResult(load<u32>(search, ITEM), node.readCount(descriptor, payload), children);
  }
}

/** Searches each active node. Searches that reach a directory stay active; returns the end address of those. */
function searchNodes(end: usize): usize {
  let activeEnd = ACTIVE;
  let matchedEnd = MATCHED;
  for (let search = ACTIVE; search < end; search += SEARCH_BYTES) {
    const cursor = load<u64>(search, CURSOR);
    const item = load<u32>(search, ITEM);
    const key = load<u32>(search, KEY);
    const address = <usize>load<u32>(search, ADDRESS);
    if (address === 0) {
      store<u32>(stalledCount << 2, getPage(cursor), MISSING_PAGES);
      writeSearch(STALLED + stalledCount++ * SEARCH_BYTES, cursor, item, key, 0);
    } else if (cursor >> TAIL_SHIFT) {
      const length = readVarintLength(address);
      if (readVarint(address, length) === key) setResult(item, 1, node.advanceTail(cursor, length));
    } else if (load<u8>(address) === DIRECTORY) {
      const bucket = node.findBucket(address, key);
      const relativeKey = key - node.getFirstKey(address, bucket);
      writeSearch(activeEnd, cursor, item, relativeKey, node.getLinkAddress(address, bucket));
      activeEnd += select<usize>(SEARCH_BYTES, 0, bucket < node.countBuckets(address));
    } else {
      const header = node.readHeader(address);
      const entry = node.findKey(address, header, key);
      const descriptors = node.getDescriptorsAddress(address, header);
      // The record is always written, and retained only on a match: a branch would often be mispredicted.
      const payload =
        descriptors + node.countEntries(header) + node.getPayloadOffset(descriptors, entry & 31);
      writeSearch(
        matchedEnd,
        cursor + (payload - address),
        item,
        load<u8>(descriptors + (entry & 31)),
        payload,
      );
      matchedEnd += select<usize>(SEARCH_BYTES, 0, entry !== node.NOT_FOUND);
    }
  }
  readMatchedEntries(matchedEnd);
  return activeEnd;
}

/** Follows each active search's link to its bucket, and drops those whose bucket is empty. Returns the new end. */
function enterBuckets(end: usize): usize {
  let activeEnd = ACTIVE;
  for (let search = ACTIVE; search < end; search += SEARCH_BYTES) {
    store<u64>(search, readLink(load<u64>(search, CURSOR), load<u32>(search, ADDRESS)), CURSOR);
  }
  for (let search = ACTIVE; search < end; search += SEARCH_BYTES) {
    const cursor = load<u64>(search, CURSOR);
    writeSearch(activeEnd, cursor, load<u32>(search, ITEM), load<u32>(search, KEY), 0);
    activeEnd += select<usize>(SEARCH_BYTES, 0, cursor !== 0);
  }
  return activeEnd;
}

/** Advances the active searches until each has finished or stalled. */
function runGroup(activeEnd: usize): void {
  for (let end = activeEnd; end > ACTIVE; end = enterBuckets(searchNodes(end))) prefetchNodes(end);
}

function beginGroup(start: u32, end: u32): usize {
  let activeEnd = ACTIVE;
  for (let item = start; item < end; item++) {
    const parent = load<u32>(item << 2, PARENTS);
    const word = load<u32>(item << 2, WORDS);
    let cursor = load<u64>(parent << 3, CURSORS);
    let key = word;
    if (parent === ROOT) {
      const shard = findShard(word);
      cursor = getShardRoot(shard);
      key -= getShardKey(shard);
    }
    setResult(item, 0, 0);
    writeSearch(activeEnd, cursor, item, key, 0);
    activeEnd += select<usize>(SEARCH_BYTES, 0, <bool>(<u32>(cursor !== 0) & <u32>(word !== 0)));
  }
  return activeEnd;
}

/** Resolves the items in [start, end). Returns the number of searches that stalled on a page that is not cached. */
export function searchItems(start: u32, end: u32): u32 {
  stalledCount = 0;
  for (let item = start; item < end; item += GROUP_SIZE)
    runGroup(beginGroup(item, min(item + GROUP_SIZE, end)));
  return stalledCount;
}

/** Resumes each stalled search at its current node, so a one-page cache suffices. Returns how many stalled again. */
export function resumeSearches(): u32 {
  const searchCount = stalledCount;
  stalledCount = 0;
  for (let start: u32 = 0; start < searchCount; start += GROUP_SIZE) {
    const byteLength = min(GROUP_SIZE, searchCount - start) * SEARCH_BYTES;
    memory.copy(ACTIVE, STALLED + start * SEARCH_BYTES, byteLength);
    runGroup(ACTIVE + byteLength);
  }
  return stalledCount;
}
