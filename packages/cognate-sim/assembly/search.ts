// Computes the longest common subsequence (LCS) of many pairs at once, with the bit-parallel algorithm of Hyyrö (2004).
// Each SIMD lane holds one word's row of the LCS table, with a zero bit at each column where the row increases.
export { allocate } from "@tallygram/numeric/assembly/heap";

/** A block is four vectors, with one word in each lane. */
const BLOCK_BYTES: u32 = 64;
/** For each UTF-16 unit, a block with a bit set at each position where a word has that unit. */
const MASKS = (heap.alloc(BLOCK_BYTES * 0x10001) | 63) + 1;

let outputAddress: usize = 0;
let outputEnd: usize = 0;
let queries: usize = 0;
let firstQuery: u32 = 0;
let queryCount: u32 = 0;
let queryLength: u32 = 0;

/** Sets the queries: `count` contiguous words of `length` letters at `address`, numbered from `first`. */
export function setQueries(address: usize, first: u32, count: u32, length: u32): void {
  queries = address;
  firstQuery = first;
  queryCount = count;
  queryLength = length;
}

/** Sets the buffer for the matching pairs. Each is two u32 values: the index of the query, and that of the word. */
export function setOutput(start: usize, end: usize): void {
  outputAddress = start;
  outputEnd = end;
}

/** Returns the address after the last pair. It is past the end of the buffer if some pairs did not fit. */
export function getOutputAddress(): usize {
  return outputAddress;
}

/** Toggles the bits of `count` words in `MASKS`, so that a second call clears them. */
function toggleMasks<Lane>(words: usize, count: u32, length: u32): void {
  for (let word: u32 = 0; word < count; word++)
    for (let position: u32 = 0; position < length; position++) {
      const letter = <u32>load<u16>(words + 2 * (word * length + position));
      const address = MASKS + BLOCK_BYTES * letter + word * <u32>sizeof<Lane>() + (position >> 3);
      store<u8>(address, load<u8>(address) ^ (1 << (<u8>(position & 7))));
    }
}

function advanceRow<Lane>(row: v128, mask: v128): v128 {
  return v128.or(v128.add<Lane>(row, v128.and(row, mask)), v128.andnot(row, mask));
}

/** Sets the low byte of each lane with over `threshold` zero bits. Another byte is set only if the low one is. */
function compareZeroCounts<Lane>(row: v128, threshold: v128): v128 {
  let zeros = i8x16.popcnt(v128.not(row));
  if (sizeof<Lane>() > 1) zeros = i8x16.add(zeros, v128.shr<Lane>(zeros, 8));
  if (sizeof<Lane>() > 2) zeros = i8x16.add(zeros, v128.shr<Lane>(zeros, 16));
  if (sizeof<Lane>() > 4) zeros = i8x16.add(zeros, v128.shr<Lane>(zeros, 32));
  return i8x16.gt_s(zeros, threshold);
}

/** Implements `findMatches` for words with at most as many letters as `Lane` has bits. */
function matchBlocks<Lane>(words: usize, first: u32, wordCount: u32, length: u32, minLcs: u32): void {
  const laneBytes = <u32>sizeof<Lane>();
  const laneCount = BLOCK_BYTES / laneBytes;
  const lowByteMask = u64.MAX_VALUE / (((<u64>1) << laneBytes) - 1);
  const threshold = i8x16.splat(<i8>(minLcs - 1));
  for (let start: u32 = 0; start < wordCount && outputAddress <= outputEnd; start += laneCount) {
    const block = words + 2 * start * length;
    const count = min(laneCount, wordCount - start);
    toggleMasks<Lane>(block, count, length);
    for (let query: u32 = 0, letterAddress = queries; query < queryCount; query++) {
      let row0 = i8x16.splat(-1);
      let row1 = row0;
      let row2 = row0;
      let row3 = row0;
      for (const end = letterAddress + 2 * queryLength; letterAddress < end; letterAddress += 2) {
        const mask = MASKS + BLOCK_BYTES * <u32>load<u16>(letterAddress);
        row0 = advanceRow<Lane>(row0, v128.load(mask));
        row1 = advanceRow<Lane>(row1, v128.load(mask, 16));
        row2 = advanceRow<Lane>(row2, v128.load(mask, 32));
        row3 = advanceRow<Lane>(row3, v128.load(mask, 48));
      }
      row0 = compareZeroCounts<Lane>(row0, threshold);
      row1 = compareZeroCounts<Lane>(row1, threshold);
      row2 = compareZeroCounts<Lane>(row2, threshold);
      row3 = compareZeroCounts<Lane>(row3, threshold);
      if (!v128.any_true(v128.or(v128.or(row0, row1), v128.or(row2, row3)))) continue;
      const low = <u32>(i8x16.bitmask(row0) | (i8x16.bitmask(row1) << 16));
      const high = <u32>(i8x16.bitmask(row2) | (i8x16.bitmask(row3) << 16));
      let matchBits = (((<u64>high) << 32) | low) & lowByteMask;
      for (; matchBits !== 0; matchBits &= matchBits - 1) {
        if (outputAddress < outputEnd) {
          store<u32>(outputAddress, firstQuery + query);
          store<u32>(outputAddress, first + start + <u32>ctz(matchBits) / laneBytes, 4);
        }
        outputAddress += 8;
      }
    }
    toggleMasks<Lane>(block, count, length);
  }
}

/**
 * Outputs each pair of a query and a word whose LCS has `minLcs` letters or more. The other parameters describe the
 * words as those of `setQueries` do, but `length` is at most 64.
 */
export function findMatches(words: usize, first: u32, count: u32, length: u32, minLcs: u32): void {
  if (length <= 8) matchBlocks<u8>(words, first, count, length, minLcs);
  else if (length <= 16) matchBlocks<u16>(words, first, count, length, minLcs);
  else if (length <= 32) matchBlocks<u32>(words, first, count, length, minLcs);
  else matchBlocks<u64>(words, first, count, length, minLcs);
}
