// A most-significant-digit radix sort of records of four word ids. Ids follow Zipf's law, so a word's first digit is
// its bucket on a floating-point scale: each frequent word has its own bucket, and is sorted in one pass.
//
// The type parameter `Count` selects the record layout. With f64, a count follows the ids. With u8, each counts 1.

import { getBucket, getBucketWidthBits } from "@tallygram/ngram-index/assembly/format";

const MAX_INSERTION_SORT_RECORDS: u32 = 24;
const MAX_PRECISION: u32 = 7;
const MAX_DIGIT_BITS: u32 = 11;
/** The value of `unsortedBits` for a word that no pass has examined yet. */
export const ALL_BITS: u32 = 32;

/** A stack of bucket tables, one for each level of recursion. Each level sorts at least three bits. */
const TABLE_STACK = memory.data(4 * 4096 * 48, 16);
let tableStackTop: usize = TABLE_STACK;
let tempBuffer: usize = 0;
let maxWordId: u32 = 0;

/** `buffer` must have capacity for the largest range of records that is sorted. */
export function configureRadix(buffer: usize, vocabularySize: u32): void {
  tempBuffer = buffer;
  maxWordId = vocabularySize;
}

export function getRecordBytes<Count>(): u32 {
  return isFloat<Count>() ? 24 : 16;
}

function copyRecord<Count>(target: usize, source: usize): void {
  v128.store(target, v128.load(source));
  if (isFloat<Count>()) store<u64>(target, load<u64>(source, 16), 16);
}

/** The ids of each pair are stored swapped, so that records compare as two little-endian 64-bit integers. */
export function getWord(record: usize, position: u32): u32 {
  return load<u32>(record + ((position ^ 1) << 2));
}

function sortByInsertion<Count>(start: usize, end: usize): void {
  const stride = getRecordBytes<Count>();
  for (let record = start + stride; record < end; record += stride) {
    const high = load<u64>(record);
    const low = load<u64>(record, 8);
    const count: u64 = isFloat<Count>() ? load<u64>(record, 16) : 0;
    let target = record;
    for (; target > start; target -= stride) {
      const previousHigh = load<u64>(target - stride);
      const previousLow = load<u64>(target - stride, 8);
      if (!select<bool>(low < previousLow, high < previousHigh, high === previousHigh)) break;
      store<u64>(target, previousHigh);
      store<u64>(target, previousLow, 8);
      if (isFloat<Count>()) store<u64>(target, load<u64>(target - 8), 16);
    }
    store<u64>(target, high);
    store<u64>(target, low, 8);
    if (isFloat<Count>()) store<u64>(target, count, 16);
  }
}

/**
 * Sorts the records in [start, end) by their first `length` words. They must be equal before the word at `position`,
 * and in all but the low `unsortedBits` of that word.
 */
export function sortRecords<Count>(
  start: usize,
  end: usize,
  position: u32,
  unsortedBits: u32,
  length: u32,
): void {
  const stride = getRecordBytes<Count>();
  if (end - start <= MAX_INSERTION_SORT_RECORDS * stride) {
    sortByInsertion<Count>(start, end);
    return;
  }
  const sizeBits = 31 - clz<u32>(<u32>(end - start) / stride);
  const isFirstPass = unsortedBits === ALL_BITS;
  const mask = isFirstPass ? 0xffffffff : ((<u32>1) << unsortedBits) - 1;
  // In later passes the precision equals the digit's width, so all buckets are equally wide: an ordinary radix pass.
  const precision = isFirstPass
    ? min(sizeBits - 3, MAX_PRECISION)
    : min(min(sizeBits, MAX_DIGIT_BITS), unsortedBits);
  const scale = isFirstPass ? 0 : unsortedBits - precision;
  const table = tableStackTop;
  const tableEnd = table + ((getBucket(isFirstPass ? maxWordId : mask, scale, precision) + 1) << 2);
  tableStackTop = tableEnd;

  for (let slot = table; slot < tableEnd; slot += 16) v128.store(slot, i32x4.splat(0));
  for (let record = start; record < end; record += stride) {
    const slot = table + (getBucket(getWord(record, position) & mask, scale, precision) << 2);
    store<u32>(slot, load<u32>(slot) + stride);
    copyRecord<Count>(tempBuffer + (record - start), record);
  }
  for (let slot = table, bucketStart = start; slot < tableEnd; slot += 4) {
    const bucketBytes = load<u32>(slot);
    store<u32>(slot, bucketStart);
    bucketStart += bucketBytes;
  }
  for (let record = tempBuffer, tempEnd = tempBuffer + (end - start); record < tempEnd; record += stride) {
    const slot = table + (getBucket(getWord(record, position) & mask, scale, precision) << 2);
    const target = load<u32>(slot);
    copyRecord<Count>(target, record);
    store<u32>(slot, target + stride);
  }

  for (let slot = table, bucketStart = start; slot < tableEnd; slot += 4) {
    const bucketEnd = <usize>load<u32>(slot);
    if (bucketEnd - bucketStart > stride) {
      const remainingBits = getBucketWidthBits(getWord(bucketStart, position) & mask, scale, precision);
      if (remainingBits > 0) sortRecords<Count>(bucketStart, bucketEnd, position, remainingBits, length);
      else if (position + 1 < length)
        sortRecords<Count>(bucketStart, bucketEnd, position + 1, ALL_BITS, length);
    }
    bucketStart = bucketEnd;
  }
  tableStackTop = table;
}
