// Builds one shard of a trie from its sorted n-grams. `openNode` descends to a word. `closeNode` ascends, and encodes
// the node with its children as one entry of its parent. Pending entries and their payloads are held on two stacks.

import * as format from "@tallygram/ngram-index/assembly/format";
import { BRANCH, MAX_PAYLOAD_BYTES, TAIL, writeVarint } from "@tallygram/ngram-index/assembly/format";
import { copyShort, PADDING_BYTES } from "./bytes";
import { appendNode, DESCRIPTOR, ENTRY_BYTES, encodeNode, endPages, NODE_BUFFER } from "./node-writer";

/** The minimum count (f64) for each order. It must not decrease as the order increases. */
export const MIN_COUNTS = memory.data(8 * 5, 8);
/** The number (u64) of n-grams of each order that this shard retains. */
export const NGRAM_COUNTS = memory.data(8 * 5, 8);

// A frame is an open node: its word, and the sizes of both stacks when it was opened.
const FRAMES = memory.data(16 * 5, 16);
const WORD = 0;
const FIRST_ENTRY = 4;
const FIRST_PAYLOAD = 8;
let depth: u32 = 0;

// The address, size and capacity of each stack, in bytes.
let entries: usize = 0;
let entriesSize: u32 = 0;
let entriesCapacity: u32 = 0;
let payloads: usize = 0;
let payloadsSize: u32 = 0;
let payloadsCapacity: u32 = 0;

function growEntries(): void {
  entriesCapacity = max<u32>(2 * entriesCapacity, 1 << 16);
  const buffer = heap.alloc(entriesCapacity);
  memory.copy(buffer, entries, entriesSize);
  entries = buffer;
}

function growPayloads(): void {
  payloadsCapacity = max<u32>(2 * payloadsCapacity, 1 << 16);
  const buffer = heap.alloc(payloadsCapacity + MAX_PAYLOAD_BYTES + PADDING_BYTES);
  memory.copy(buffer, payloads, payloadsSize);
  payloads = buffer;
}

/** Resets the heap, so it must precede every other allocation for the shard. */
export function beginShard(): void {
  heap.reset();
  memory.fill(NGRAM_COUNTS, 0, 8 * 5);
  depth = entriesSize = entriesCapacity = payloadsSize = payloadsCapacity = 0;
  growEntries();
  growPayloads();
}

export function openNode(word: u32): void {
  const frame = FRAMES + (depth++ << 4);
  store<u32>(frame, word, WORD);
  store<u32>(frame, entriesSize, FIRST_ENTRY);
  store<u32>(frame, payloadsSize, FIRST_PAYLOAD);
}

/** Whether `entry` is a leaf with the count 1, or a tail. */
function isSingleton(entry: usize): bool {
  const descriptor = load<u32>(entry, DESCRIPTOR);
  return descriptor === 1 || descriptor - TAIL < BRANCH - TAIL;
}

/** Prepends the word of the only child to that child's tail, which is at most 15 bytes. Returns the new length. */
function encodeTail(payload: usize, child: usize, childBytes: u32): u32 {
  const childTail = v128.load(payload);
  const length = writeVarint(payload, load<u32>(child));
  v128.store(payload + length, childTail);
  return length + childBytes;
}

/** Writes `count` and the children in [start, end), inline if they fit and otherwise as a link. Returns the length. */
function encodeBranch(payload: usize, count: u64, start: usize, end: usize, childBytes: u32): u32 {
  const nodeBytes = end > start ? encodeNode(NODE_BUFFER, start, end, 0, payload, childBytes) : 0;
  const length = writeVarint(payload, count);
  if (length + nodeBytes <= MAX_PAYLOAD_BYTES) {
    copyShort(payload + length, NODE_BUFFER, nodeBytes);
    return length + nodeBytes;
  }
  store<u64>(payload + length, (appendNode(NODE_BUFFER, nodeBytes) << 8) | format.LINK);
  return length + 1 + format.ADDRESS_BYTES;
}

/** Prunes the node if `rawCount` is below its minimum. An imported node with children instead gets the count 0. */
export function closeNode(rawCount: f64): void {
  const frame = FRAMES + (--depth << 4);
  const start = entries + load<u32>(frame, FIRST_ENTRY);
  const end = entries + entriesSize;
  const childBytes = payloadsSize - load<u32>(frame, FIRST_PAYLOAD);
  entriesSize = load<u32>(frame, FIRST_ENTRY);
  payloadsSize -= childBytes;
  const isRetained = rawCount >= load<f64>(depth << 3, MIN_COUNTS);
  if (!isRetained && start === end) return;
  const count = isRetained ? rawCount : 0;
  store<u64>(depth << 3, load<u64>(depth << 3, NGRAM_COUNTS) + <u64>isRetained, NGRAM_COUNTS);

  const payload = payloads + payloadsSize;
  let descriptor: u32;
  let payloadBytes: u32 = 0;
  if (start === end && count < <f64>TAIL) descriptor = <u32>(<i32>count);
  else if (count === 1 && end - start === ENTRY_BYTES && isSingleton(start)) {
    payloadBytes = encodeTail(payload, start, childBytes);
    descriptor = TAIL + payloadBytes;
  } else {
    payloadBytes = encodeBranch(payload, <u64>(<i64>count), start, end, childBytes);
    descriptor = BRANCH + payloadBytes;
  }
  store<u32>(start, load<u32>(frame, WORD));
  store<u32>(start, descriptor, DESCRIPTOR);
  entriesSize += ENTRY_BYTES;
  payloadsSize += payloadBytes;
  if (entriesSize === entriesCapacity) growEntries();
  if (payloadsSize > payloadsCapacity) growPayloads();
}

/** Writes the root, with keys relative to `firstKey`. Returns its offset in the shard, or -1 if the shard is empty. */
export function endShard(firstKey: u32): f64 {
  if (entriesSize === 0) return -1;
  const rootBytes = encodeNode(NODE_BUFFER, entries, entries + entriesSize, firstKey, payloads, payloadsSize);
  const root = appendNode(NODE_BUFFER, rootBytes);
  endPages();
  return <f64>root;
}
