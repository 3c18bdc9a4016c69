// Merges one shard's part of every sorted run through a loser tree, and passes the windows to the trie builder.

import { readVarint, readVarintLength } from "@tallygram/ngram-index/assembly/format";
import { PADDING_BYTES } from "./bytes";
import { FIELD_MASK, HAS_COUNT, LENGTH_SHIFT, MAX_RECORD_BYTES } from "./run-format";
import { closeNode, openNode } from "./trie-builder";

/** Reads the next bytes of `run` to `address`, and returns their number: less than `capacity` only at the end. */
declare function readRun(run: u32, address: usize, capacity: u32): u32;

// Field offsets of a run reader. It starts with its current window's word ids, zero-padded, and its buffer follows it.
const LENGTH = 36;
const COUNT = 40;
const POSITION = 48;
/** A record that starts past this address might extend beyond the buffer. */
const REFILL_LIMIT = 52;
const RUN = 56;
const END = 60;
const READER_BYTES: u32 = 64;
/** The first word of a reader at the end of its run. It sorts after every key. */
const EXHAUSTED: u32 = 0xffffffff;

let bufferBytes: u32 = 0;
const PREVIOUS_WINDOW = memory.data(32, 16);
/** For each open node, the running total when it was opened. For rows with counts, it is the node's negated count. */
const START_TOTALS = memory.data(8 * 5, 8);

function refillBuffer(reader: usize): void {
  const buffer = reader + READER_BYTES;
  const unreadBytes = load<u32>(reader, END) - load<u32>(reader, POSITION);
  memory.copy(buffer, load<u32>(reader, POSITION), unreadBytes);
  const start = buffer + unreadBytes;
  const end = start + readRun(load<u32>(reader, RUN), start, bufferBytes - unreadBytes);
  store<u32>(reader, buffer, POSITION);
  store<u32>(reader, end, END);
  store<u32>(reader, end === buffer + bufferBytes ? end - MAX_RECORD_BYTES : end, REFILL_LIMIT);
}

function readNextWindow(reader: usize): void {
  if (load<u32>(reader, POSITION) > load<u32>(reader, REFILL_LIMIT)) refillBuffer(reader);
  let address = <usize>load<u32>(reader, POSITION);
  if (address === load<u32>(reader, END)) {
    store<u32>(reader, EXHAUSTED);
    return;
  }
  const header = <u32>load<u8>(address++);
  const length = (header >> LENGTH_SHIFT) & FIELD_MASK;
  for (let position = header & FIELD_MASK; position < length; position++) {
    const wordBytes = readVarintLength(address);
    store<u32>(reader + (position << 2), <u32>readVarint(address, wordBytes));
    address += wordBytes;
  }
  v128.store(reader + (length << 2), i32x4.splat(0));
  const countBytes = readVarintLength(address);
  const hasCount = (header & HAS_COUNT) !== 0;
  store<u32>(reader, length, LENGTH);
  store<u64>(reader, select<u64>(readVarint(address, countBytes), 1, hasCount), COUNT);
  store<u32>(reader, address + select<u32>(countBytes, 0, hasCount), POSITION);
}

/** Returns the first position at which two windows differ, or 4 if their first four words are equal. */
function findFirstDifference(a: usize, b: usize): u32 {
  return ctz<u32>(~i32x4.bitmask(i32x4.eq(v128.load(a), v128.load(b))));
}

function isLess(a: usize, b: usize): bool {
  const offset = findFirstDifference(a, b) << 2;
  return load<u32>(a + offset) < load<u32>(b + offset);
}

/** Creates the readers under `node`, stores each comparison's loser in `tree`, and returns the winner. */
function buildLoserTree(tree: usize, node: u32, runCount: u32): usize {
  if (node >= runCount) {
    const reader = heap.alloc(READER_BYTES + bufferBytes + PADDING_BYTES);
    memory.fill(reader, 0, READER_BYTES);
    store<u32>(reader, node - runCount, RUN);
    refillBuffer(reader);
    readNextWindow(reader);
    return reader;
  }
  const left = buildLoserTree(tree, 2 * node, runCount);
  const right = buildLoserTree(tree, 2 * node + 1, runCount);
  const isRightLess = isLess(right, left);
  store<u32>(tree + (node << 2), isRightLess ? left : right);
  return isRightLess ? right : left;
}

/** Repeats the comparisons from the leaf of `reader`, which has advanced, to the root. Returns the new winner. */
function updateLoserTree(tree: usize, runCount: u32, reader: usize): usize {
  let winner = reader;
  for (let node = (load<u32>(reader, RUN) + runCount) >> 1; node > 0; node >>= 1) {
    const other = <usize>load<u32>(tree + (node << 2));
    const isOtherLess = isLess(other, winner);
    store<u32>(tree + (node << 2), select<usize>(winner, other, isOtherLess));
    winner = select<usize>(other, winner, isOtherLess);
  }
  return winner;
}

/**
 * Builds the current shard from `runCount` runs. An n-gram's count is the sum over the windows that start with it,
 * which are consecutive. If `hasCounts`, the records are n-grams with counts, and only equal n-grams are summed.
 */
export function mergeRuns(runCount: u32, bytesPerRun: u32, hasCounts: bool): void {
  bufferBytes = bytesPerRun;
  const tree = heap.alloc(runCount << 2);
  let total: f64 = 0;
  let depth: u32 = 0;
  memory.fill(PREVIOUS_WINDOW, 0, 32);
  for (let reader = buildLoserTree(tree, 1, runCount); ; reader = updateLoserTree(tree, runCount, reader)) {
    let prefixLength = findFirstDifference(reader, PREVIOUS_WINDOW);
    prefixLength +=
      <u32>(prefixLength === 4) & <u32>(load<u32>(reader, 16) === load<u32>(PREVIOUS_WINDOW, 16));
    while (depth > prefixLength) closeNode(total - load<f64>(--depth << 3, START_TOTALS));
    if (load<u32>(reader) === EXHAUSTED) return;
    for (const length = load<u32>(reader, LENGTH); depth < length; depth++) {
      store<f64>(depth << 3, total, START_TOTALS);
      openNode(load<u32>(reader + (depth << 2)));
    }
    const count = <f64>load<i64>(reader, COUNT);
    if (hasCounts)
      store<f64>((depth - 1) << 3, load<f64>((depth - 1) << 3, START_TOTALS) - count, START_TOTALS);
    else total += count;
    v128.store(PREVIOUS_WINDOW, v128.load(reader));
    store<u32>(PREVIOUS_WINDOW, load<u32>(reader, 16), 16);
    readNextWindow(reader);
  }
}
