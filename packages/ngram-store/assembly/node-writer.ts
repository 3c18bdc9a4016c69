// Encodes a sorted list of entries as a block or as a directory of blocks, and packs nodes into pages.

import * as format from "@tallygram/ngram-index/assembly/format";
import {
  ADDRESS_BYTES,
  DIRECTORY_HEADER_BYTES,
  getBucket,
  PAGE_BYTES,
} from "@tallygram/ngram-index/assembly/format";
import { copyShort, PADDING_BYTES } from "./bytes";

declare function emitPage(address: usize, length: u32): void;

/** An entry is a key and a descriptor (u32 each). The payloads of a list are contiguous in another buffer. */
export const ENTRY_BYTES: u32 = 8;
export const DESCRIPTOR = 4;

const ENTRIES_PER_BUCKET: u32 = 12;
const MAX_BUCKETS: u32 = (PAGE_BYTES - DIRECTORY_HEADER_BYTES) / ADDRESS_BYTES;
const MAX_PRECISION: u32 = 11;

/** Nodes are encoded here. Each nested directory takes one more page, and has at least one key bit less. */
export const NODE_BUFFER = memory.data(34 * PAGE_BYTES);
const PAGE_BUFFER = memory.data(PAGE_BYTES + PADDING_BYTES);
let pageNumber: u32 = 0;
let pageLength: u32 = 0;

function flushPage(): void {
  if (pageLength > 0) emitPage(PAGE_BUFFER, pageLength);
  pageNumber++;
  pageLength = 0;
}

/** Emits the shard's last page, and restarts the page numbering. */
export function endPages(): void {
  flushPage();
  pageNumber = 0;
}

/** Copies an encoded node to the current page, or to a new one if it does not fit. Returns its offset in the shard. */
export function appendNode(node: usize, length: u32): u64 {
  if (pageLength + length > PAGE_BYTES) flushPage();
  copyShort(PAGE_BUFFER + pageLength, node, length);
  pageLength += length;
  return ((<u64>pageNumber) << format.PAGE_BITS) + pageLength - length;
}

function encodeBlock(node: usize, start: usize, end: usize, baseKey: u32, payloads: usize, size: u32): u32 {
  let narrowCount: u32 = 0;
  let wideCount: u32 = 0;
  for (let entry = start; entry < end; entry += ENTRY_BYTES) {
    const key = load<u32>(entry) - baseKey;
    narrowCount += <u32>(key < 0x100);
    wideCount += <u32>(key >= 0x10000);
  }
  const mediumCount = <u32>(end - start) / ENTRY_BYTES - narrowCount - wideCount;
  const isShort = <bool>(<u32>(wideCount === 0) & <u32>(narrowCount < 15) & <u32>(mediumCount < 16));
  const longHeader = format.LONG_BLOCK | ((narrowCount | (mediumCount << 5) | (wideCount << 10)) << 8);
  store<u32>(node, select<u32>((narrowCount << 4) | mediumCount, longHeader, isShort));

  let address = node + select<usize>(1, 3, isShort);
  for (let entry = start; entry < end; entry += ENTRY_BYTES) {
    const key = load<u32>(entry) - baseKey;
    store<u32>(address, key);
    address += 1 + <u32>(key >= 0x100) + 2 * <u32>(key >= 0x10000);
  }
  for (let entry = start; entry < end; entry += ENTRY_BYTES)
    store<u8>(address++, load<u8>(entry, DESCRIPTOR));
  copyShort(address, payloads, size);
  return <u32>(address - node) + size;
}

/** Returns the lowest precision at which buckets average at most `ENTRIES_PER_BUCKET` entries, within the limits. */
function choosePrecision(lastKey: u32, scale: u32, entryCount: u32): u32 {
  let precision: u32 = 0;
  for (; precision < MAX_PRECISION && lastKey >> (scale + precision) > 1; precision++) {
    if ((getBucket(lastKey, scale, precision) + 1) * ENTRIES_PER_BUCKET >= entryCount) break;
    if (getBucket(lastKey, scale, precision + 1) >= MAX_BUCKETS) break;
  }
  return precision;
}

function encodeDirectory(node: usize, start: usize, end: usize, baseKey: u32, payloads: usize): u32 {
  // The largest scale at which the first bucket has at most 16 entries.
  const scale = 31 - clz<u32>(load<u32>(start + 15 * ENTRY_BYTES) - baseKey + 1);
  const lastKey = load<u32>(end - ENTRY_BYTES) - baseKey;
  const precision = choosePrecision(lastKey, scale, <u32>(end - start) / ENTRY_BYTES);
  const bucketCount = getBucket(lastKey, scale, precision) + 1;
  store<u32>(node, format.DIRECTORY | (scale << 8) | (precision << 16));
  store<u16>(node, bucketCount, 3);

  const child = node + PAGE_BYTES + 8;
  let entry = start;
  let payload = payloads;
  for (let bucket: u32 = 0; bucket < bucketCount; bucket++) {
    const bucketStart = entry;
    const endKey = format.getBucketFirstKey(bucket + 1, scale, precision);
    let size: u32 = 0;
    for (; entry < end && load<u32>(entry) - baseKey < endKey; entry += ENTRY_BYTES)
      size += format.getPayloadBytes(load<u8>(entry, DESCRIPTOR));
    const bucketKey = baseKey + format.getBucketFirstKey(bucket, scale, precision);
    let link = format.NO_ADDRESS;
    if (entry > bucketStart)
      link = appendNode(child, encodeNode(child, bucketStart, entry, bucketKey, payload, size));
    store<u64>(node + DIRECTORY_HEADER_BYTES + bucket * ADDRESS_BYTES, link);
    payload += size;
  }
  return DIRECTORY_HEADER_BYTES + bucketCount * ADDRESS_BYTES;
}

/**
 * Encodes the entries in [start, end) at the address `node`, with keys relative to `baseKey`. Their payloads are the
 * `size` bytes at `payloads`. Returns the node's length in bytes.
 */
export function encodeNode(
  node: usize,
  start: usize,
  end: usize,
  baseKey: u32,
  payloads: usize,
  size: u32,
): u32 {
  if (end - start <= format.MAX_BLOCK_ENTRIES * ENTRY_BYTES)
    return encodeBlock(node, start, end, baseKey, payloads, size);
  return encodeDirectory(node, start, end, baseKey, payloads);
}
