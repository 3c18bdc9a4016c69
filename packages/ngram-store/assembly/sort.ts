// Sorts its input into a run. The input is either word ids with 0 after each sentence, where a window starts at every
// word (`Count` is u8), or rows of n-grams with counts (`Count` is f64). A counting sort groups the input by first
// word, and a radix sort then orders each group by its other four words.

import { writeVarint } from "@tallygram/ngram-index/assembly/format";
import { PADDING_BYTES } from "./bytes";
import { ALL_BITS, configureRadix, getRecordBytes, getWord, sortRecords } from "./radix";
import { HAS_COUNT, LENGTH_SHIFT } from "./run-format";

declare function appendToRun(address: usize, length: u32): void;

// A row is five word ids (u32), its order (u32) and its count (f64).
const ROW_BYTES: u32 = 32;
const ORDER_OFFSET = 20;
const COUNT_OFFSET = 24;

const OUTPUT_BYTES: u32 = 1 << 18;
const OUTPUT = memory.data(OUTPUT_BYTES + PADDING_BYTES);
let outputEnd: usize = OUTPUT;
let flushedBytes: f64 = 0;

/** The four lanes from index `4 - n` are a mask that selects the first n words. */
const PREFIX_MASKS = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0]);

let input: usize = 0;
let inputLength: u32 = 0;
let isRowInput = false;
let records: usize = 0;
/** For each first word, the end address of its records. */
let groupEnds: usize = 0;
let maxWordId: u32 = 0;
/** The number of words in a record, which excludes the first word. */
let recordLength: u32 = 0;

/**
 * Allocates the buffers for a run, and returns the address for the input: `length` rows if `hasCounts`, and otherwise
 * `length` word ids followed by the next four.
 */
export function beginRun(length: u32, vocabularySize: u32, hasCounts: bool): usize {
  const recordsBytes = length * (hasCounts ? getRecordBytes<f64>() : getRecordBytes<u8>());
  heap.reset();
  inputLength = length;
  isRowInput = hasCounts;
  maxWordId = vocabularySize;
  outputEnd = OUTPUT;
  flushedBytes = 0;
  groupEnds = heap.alloc((vocabularySize + 1) << 2);
  input = heap.alloc(hasCounts ? length * ROW_BYTES : (length + 4) << 2);
  records = heap.alloc(recordsBytes);
  configureRadix(heap.alloc(recordsBytes), vocabularySize);
  return input;
}

function swapPairs(words: v128): v128 {
  return v128.shuffle<u32>(words, words, 1, 0, 3, 2);
}

function countWordsBeforeZero(words: v128): u32 {
  return ctz<u32>(i32x4.bitmask(i32x4.eq(words, i32x4.splat(0))) | 16);
}

/**
 * Returns the word that groups the window or row at `address`, or 0 to exclude it.
 * A backward row needs an order from 2 to `maxOrder`.
 */
function getGroupWord<Count>(address: usize, isBackward: bool, maxOrder: u32): u32 {
  if (!isBackward) return load<u32>(address);
  if (isFloat<Count>() && load<u32>(address, ORDER_OFFSET) - 2 > maxOrder - 2) return 0;
  return select<u32>(load<u32>(address, 4), 0, load<u32>(address) !== 0);
}

function groupRecords<Count>(order: u32, isBackward: bool, maxOrder: u32): void {
  const inputStride: u32 = isFloat<Count>() ? ROW_BYTES : 4;
  const inputEnd = input + inputLength * inputStride;
  const slots = groupEnds;
  recordLength = order - 1;
  memory.fill(slots, 0, (maxWordId + 1) << 2);
  for (let address = input; address < inputEnd; address += inputStride) {
    const slot = slots + (getGroupWord<Count>(address, isBackward, maxOrder) << 2);
    store<u32>(slot, load<u32>(slot) + getRecordBytes<Count>());
  }
  for (let word: u32 = 0, groupStart = records; word <= maxWordId; word++) {
    const groupBytes = load<u32>(slots + (word << 2));
    store<u32>(slots + (word << 2), groupStart);
    groupStart += groupBytes;
  }
  for (let address = input; address < inputEnd; address += inputStride) {
    const slot = slots + (getGroupWord<Count>(address, isBackward, maxOrder) << 2);
    const words = v128.load(isBackward ? address : address + 4);
    const mask = v128.load(PREFIX_MASKS + ((4 - min(countWordsBeforeZero(words), order - 1)) << 2));
    const record = load<u32>(slot);
    v128.store(record, swapPairs(v128.and(words, mask)));
    if (isFloat<Count>())
      store<f64>(record, maxOrder > 2 && isBackward ? 1 : load<f64>(address, COUNT_OFFSET), 16);
    store<u32>(slot, record + getRecordBytes<Count>());
  }
}

/**
 * Groups the input's n-grams of up to `order` words by first word. Backward n-grams are reversed bigrams. Imported rows
 * may lack bigrams, so if `isImported`, the first two words of every longer row are reversed too, with a dummy count.
 */
export function groupInput(order: u32, isBackward: bool, isImported: bool): void {
  if (isRowInput) groupRecords<f64>(order, isBackward, isImported ? 5 : 2);
  else groupRecords<u8>(order, isBackward, 0);
}

export function flushRun(): void {
  appendToRun(OUTPUT, <u32>(outputEnd - OUTPUT));
  flushedBytes += <f64>(outputEnd - OUTPUT);
  outputEnd = OUTPUT;
}

/** Encodes the sorted records in [start, end) as run-format.ts describes, summing the counts of equal records. */
function encodeGroup<Count>(rootKey: u32, start: usize, end: usize): void {
  const stride = getRecordBytes<Count>();
  let prefixLength: u32 = 0;
  for (let record = start; record < end;) {
    const words = v128.load(record);
    let next = record + stride;
    while (next < end && i32x4.all_true(i32x4.eq(words, v128.load(next)))) next += stride;
    let count: u64 = isFloat<Count>() ? 0 : <u32>(next - record) / stride;
    if (isFloat<Count>())
      for (let equal = record; equal < next; equal += stride) count += <u64>(<i64>load<f64>(equal, 16));
    const length: u32 = 1 + countWordsBeforeZero(swapPairs(words));

    let address = outputEnd;
    store<u8>(address++, prefixLength | (length << LENGTH_SHIFT) | select<u32>(HAS_COUNT, 0, count !== 1));
    if (prefixLength === 0) address += writeVarint(address, rootKey);
    for (let position = max<u32>(prefixLength, 1); position < length; position++)
      address += writeVarint(address, getWord(record, position - 1));
    outputEnd = address + select<u32>(writeVarint(address, count), 0, count !== 1);
    if (outputEnd > OUTPUT + OUTPUT_BYTES) flushRun();
    prefixLength = 1 + ctz<u32>(~i32x4.bitmask(swapPairs(i32x4.eq(words, v128.load(next)))));
    record = next;
  }
}

function writeGroups<Count>(firstWord: u32, endWord: u32, firstKey: u32): void {
  for (let word = firstWord; word < endWord; word++) {
    const start = <usize>load<u32>(groupEnds + ((word - 1) << 2));
    const end = <usize>load<u32>(groupEnds + (word << 2));
    if (start === end) continue;
    if (recordLength > 0) sortRecords<Count>(start, end, 0, ALL_BITS, recordLength);
    encodeGroup<Count>(firstKey + (word - firstWord), start, end);
  }
}

/** Sorts and writes the groups of [firstWord, endWord), with root keys from `firstKey`. Returns the run's size. */
export function writeShard(firstWord: u32, endWord: u32, firstKey: u32): f64 {
  if (isRowInput) writeGroups<f64>(firstWord, endWord, firstKey);
  else writeGroups<u8>(firstWord, endWord, firstKey);
  return flushedBytes + <f64>(outputEnd - OUTPUT);
}
