// Reads trie nodes directly from cached pages, without decoding them first.

import * as format from "./format";
import { BRANCH, readVarint, readVarintLength, TAIL } from "./format";
import { readLink, TAIL_SHIFT } from "./pages";

export const NOT_FOUND: u32 = 0xffffffff;

/**
 * Returns a block's header, packed as its numbers of narrow (1-byte), medium (2-byte) and wide (4-byte) keys in five
 * bits each, and from bit 16 its own length in bytes.
 */
export function readHeader(block: usize): u32 {
  const first = <u32>load<u8>(block);
  const long = <u32>load<u16>(block, 1) | (3 << 16);
  return select<u32>(long, (first >> 4) | ((first & 15) << 5) | (1 << 16), first === format.LONG_BLOCK);
}

function countNarrow(header: u32): u32 {
  return header & 31;
}

function countMedium(header: u32): u32 {
  return (header >> 5) & 31;
}

function countWide(header: u32): u32 {
  return (header >> 10) & 31;
}

export function countEntries(header: u32): u32 {
  return countNarrow(header) + countMedium(header) + countWide(header);
}

export function getDescriptorsAddress(block: usize, header: u32): usize {
  return block + (header >> 16) + countNarrow(header) + 2 * countMedium(header) + 4 * countWide(header);
}

export function readKey(block: usize, header: u32, entry: u32): u32 {
  const keys = block + (header >> 16);
  if (entry < countNarrow(header)) return load<u8>(keys + entry);
  const index = entry - countNarrow(header);
  if (index < countMedium(header)) return load<u16>(keys + countNarrow(header) + 2 * index);
  return load<u32>(keys + countNarrow(header) + 2 * countMedium(header) + 4 * (index - countMedium(header)));
}

/** Returns a bit mask of which of the 16 medium keys at `address` equal the lanes of `target`. */
function matchMediumKeys(address: usize, target: v128): u32 {
  const low = i16x8.eq(v128.load(address), target);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, i16x8.eq(v128.load(address, 16), target)));
}

/** Returns the index of the entry with `key`, or `NOT_FOUND`. */
export function findKey(block: usize, header: u32, key: u32): u32 {
  const keys = block + (header >> 16);
  if (key < 0x100) {
    const target = i8x16.splat(<i8>key);
    const low = i8x16.bitmask(i8x16.eq(v128.load(keys), target));
    const entry = ctz<u32>(low | (i8x16.bitmask(i8x16.eq(v128.load(keys, 16), target)) << 16));
    return select<u32>(entry, NOT_FOUND, entry < countNarrow(header));
  }
  if (key < 0x10000) {
    const target = i16x8.splat(<i16>key);
    let matches = matchMediumKeys(keys + countNarrow(header), target);
    if (countMedium(header) > 16) matches |= matchMediumKeys(keys + countNarrow(header) + 32, target) << 16;
    return select<u32>(
      countNarrow(header) + ctz<u32>(matches),
      NOT_FOUND,
      ctz<u32>(matches) < countMedium(header),
    );
  }
  const wideKeys = keys + countNarrow(header) + 2 * countMedium(header);
  for (let index: u32 = 0; index < countWide(header); index++) {
    if (load<u32>(wideKeys + 4 * index) === key) return countNarrow(header) + countMedium(header) + index;
  }
  return NOT_FOUND;
}

/** The 32 bytes from offset `32 - n` are a mask that selects the first n bytes. */
const PREFIX_MASKS = memory.data<i64>([-1, -1, -1, -1, 0, 0, 0, 0]);

/** Returns the payload sizes of the 16 descriptors that `mask` selects, summed in pairs. */
function sumPayloadPairs(descriptors: usize, mask: usize): v128 {
  const bytes = v128.and(v128.load(descriptors), v128.load(mask));
  const tailSizes = i8x16.sub_sat_u(bytes, i8x16.splat(<i8>TAIL));
  return i16x8.extadd_pairwise_i8x16_u(i8x16.min_u(tailSizes, i8x16.sub(bytes, i8x16.splat(<i8>BRANCH))));
}

/** Returns the total size in bytes of the payloads before `entry`. */
export function getPayloadOffset(descriptors: usize, entry: u32): u32 {
  const mask = PREFIX_MASKS + 32 - entry;
  const sums = i16x8.add(sumPayloadPairs(descriptors, mask), sumPayloadPairs(descriptors + 16, mask + 16));
  const packedSums = <u64>(i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1));
  return <u32>((packedSums * 0x0001000100010001) >> 48);
}

export function readCount(descriptor: u32, payload: usize): u64 {
  const branchCount = readVarint(payload, readVarintLength(payload));
  return select<u64>(branchCount, select<u32>(descriptor, 1, descriptor < TAIL), descriptor >= BRANCH);
}

/** Returns the cursor for an entry's children. `payload` and `cursor` both refer to the entry's payload. */
export function readChildren(descriptor: u32, payload: usize, cursor: u64): u64 {
  const length = readVarintLength(payload);
  const isLink = load<u8>(payload + length) === format.LINK;
  const node = select<u64>(readLink(cursor, payload + length + 1), cursor + length, isLink);
  const tailBytes = descriptor - TAIL;
  const tail = select<u64>(cursor | ((<u64>tailBytes) << TAIL_SHIFT), 0, tailBytes < BRANCH - TAIL);
  return select<u64>(node, tail, descriptor > BRANCH + length);
}

/** Returns the cursor after a tail's first word, which takes `length` bytes, or 0 if that is its last word. */
export function advanceTail(cursor: u64, length: u32): u64 {
  return select<u64>(cursor + length - ((<u64>length) << TAIL_SHIFT), 0, cursor >> TAIL_SHIFT > length);
}

export function countBuckets(directory: usize): u32 {
  return load<u16>(directory, 3);
}

export function findBucket(directory: usize, key: u32): u32 {
  return format.getBucket(key, load<u8>(directory, 1), load<u8>(directory, 2));
}

export function getFirstKey(directory: usize, bucket: u32): u32 {
  return format.getBucketFirstKey(bucket, load<u8>(directory, 1), load<u8>(directory, 2));
}

export function getLinkAddress(directory: usize, bucket: u32): usize {
  return directory + format.DIRECTORY_HEADER_BYTES + bucket * format.ADDRESS_BYTES;
}
