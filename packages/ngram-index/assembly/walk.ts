// A depth-first traversal that lists the n-grams which match a pattern, in trie order. It suspends when it needs a
// page or when ROWS is full. All of its state is in WALK_STATE, so the host can interleave several walks.

import { DIRECTORY, getPayloadBytes, readVarint, readVarintLength } from "./format";
import * as node from "./node";
import { getPage, getShardKey, getShardRoot, isImported, readLink, resolveCursor, TAIL_SHIFT } from "./pages";

/** A row is five word ids (u32), its order (u32) and its count (f64). */
const ROW_BYTES: u32 = 32;
const ROW_CAPACITY: u32 = 1 << 13;
export const ROWS = memory.data(ROW_BYTES * ROW_CAPACITY, 16);
let rowCount: u32 = 0;

export const WALK_STATE_BYTES: u32 = 8192;
export const WALK_STATE = memory.data(WALK_STATE_BYTES, 16);
/** The word ids from the root to the current node. */
const PATH = WALK_STATE;
/** A word id for each position, or 0 for a wildcard. */
const PATTERN = WALK_STATE + 24;
const MIN_COUNTS = WALK_STATE + 48;
const MIN_ORDER = WALK_STATE + 88;
const MAX_ORDER = WALK_STATE + 92;
const STACK_TOP = WALK_STATE + 96;
const STACK_BASE = WALK_STATE + 104;

// Field offsets of a stack frame, which is a node being traversed. The node's keys are relative to FIRST_KEY.
const CURSOR = 0;
const FIRST_KEY = 8;
const DEPTH = 12;
const NEXT_INDEX = 16;
const PAYLOAD_OFFSET = 20;
const FRAME_BYTES: u32 = 24;

export const WALK_DONE: i32 = -1;
export const ROWS_FULL: i32 = -2;

export function setPatternWord(depth: u32, word: u32, minCount: f64): void {
  store<u32>(PATTERN + (depth << 2), word);
  store<f64>(MIN_COUNTS + (depth << 3), minCount);
}

export function beginWalk(shard: u32, minOrder: u32, maxOrder: u32): void {
  store<u32>(MIN_ORDER, minOrder);
  store<u32>(MAX_ORDER, maxOrder);
  store<u32>(STACK_TOP, STACK_BASE);
  pushFrame(getShardRoot(shard), getShardKey(shard), 0);
}

/** Returns the number of rows in `ROWS`, and resets it to 0. The rows stay readable until the walk resumes. */
export function drainRows(): u32 {
  const count = rowCount;
  rowCount = 0;
  return count;
}

function pushFrame(cursor: u64, firstKey: u32, depth: u32): void {
  if (cursor === 0) return;
  const frame = load<u32>(STACK_TOP) + FRAME_BYTES;
  store<u32>(STACK_TOP, frame);
  store<u64>(frame, cursor, CURSOR);
  store<u32>(frame, firstKey, FIRST_KEY);
  store<u32>(frame, depth, DEPTH);
  store<u64>(frame, 0, NEXT_INDEX);
}

function popFrame(): void {
  store<u32>(STACK_TOP, load<u32>(STACK_TOP) - FRAME_BYTES);
}

function visitEntry(depth: u32, word: u32, count: f64, children: u64): void {
  const isRare = count < load<f64>(MIN_COUNTS + (depth << 3));
  if (isRare && !isImported) return;
  store<u32>(PATH + (depth << 2), word);
  if (!isRare && depth + 1 >= load<u32>(MIN_ORDER)) {
    const row = ROWS + rowCount++ * ROW_BYTES;
    v128.store(row, v128.load(PATH));
    store<u32>(row, load<u32>(PATH, 16), 16);
    store<u32>(row, depth + 1, 20);
    store<f64>(row, count, 24);
  }
  if (depth + 1 < load<u32>(MAX_ORDER)) pushFrame(children, 0, depth + 1);
}

// Each step advances the top frame by one entry or bucket. `target` is the pattern's word at `depth`.

function stepTail(cursor: u64, tail: usize, depth: u32, target: u32): void {
  const length = readVarintLength(tail);
  const word = <u32>readVarint(tail, length);
  popFrame();
  if (target === 0 || target === word) visitEntry(depth, word, 1, node.advanceTail(cursor, length));
}

function stepDirectory(frame: usize, cursor: u64, directory: usize, depth: u32, target: u32): void {
  const firstKey = load<u32>(frame, FIRST_KEY);
  const bucket = target ? node.findBucket(directory, target - firstKey) : load<u32>(frame, NEXT_INDEX);
  store<u32>(frame, bucket + 1, NEXT_INDEX);
  if (target || bucket + 1 === node.countBuckets(directory)) popFrame();
  if (bucket >= node.countBuckets(directory)) return;
  const child = readLink(cursor, node.getLinkAddress(directory, bucket));
  pushFrame(child, firstKey + node.getFirstKey(directory, bucket), depth);
}

function stepBlock(frame: usize, cursor: u64, block: usize, depth: u32, target: u32): void {
  const firstKey = load<u32>(frame, FIRST_KEY);
  const header = node.readHeader(block);
  const entry = target ? node.findKey(block, header, target - firstKey) : load<u32>(frame, NEXT_INDEX);
  if (target || entry + 1 === node.countEntries(header)) popFrame();
  if (entry === node.NOT_FOUND) return;
  const descriptors = node.getDescriptorsAddress(block, header);
  const descriptor = <u32>load<u8>(descriptors + entry);
  const offset = target ? node.getPayloadOffset(descriptors, entry) : load<u32>(frame, PAYLOAD_OFFSET);
  store<u32>(frame, entry + 1, NEXT_INDEX);
  store<u32>(frame, offset + getPayloadBytes(descriptor), PAYLOAD_OFFSET);
  const payload = descriptors + node.countEntries(header) + offset;
  const children = node.readChildren(descriptor, payload, cursor + (payload - block));
  const count = <f64>(<i64>node.readCount(descriptor, payload));
  visitEntry(depth, firstKey + node.readKey(block, header, entry), count, children);
}

/** Returns `WALK_DONE`, `ROWS_FULL`, or the number of a page that must be loaded before the next call. */
export function resumeWalk(): i32 {
  for (let frame = <usize>load<u32>(STACK_TOP); frame > STACK_BASE; frame = load<u32>(STACK_TOP)) {
    if (rowCount === ROW_CAPACITY) return ROWS_FULL;
    const cursor = load<u64>(frame, CURSOR);
    const address = resolveCursor(cursor);
    if (address === 0) return getPage(cursor);
    const depth = load<u32>(frame, DEPTH);
    const target = load<u32>(PATTERN + (depth << 2));
    if (cursor >> TAIL_SHIFT) stepTail(cursor, address, depth, target);
    else if (load<u8>(address) === DIRECTORY) stepDirectory(frame, cursor, address, depth, target);
    else stepBlock(frame, cursor, address, depth, target);
  }
  return WALK_DONE;
}
