// The byte layout of a trie node, shared by the reader in this package and the builder in ngram-store.
// docs/formats.md describes it in full.

export const PAGE_BITS: u32 = 14;
export const PAGE_BYTES: u32 = 1 << PAGE_BITS;

// Values of a node's first byte. Below LONG_BLOCK, its nibbles are a block's numbers of 1-byte and 2-byte keys.
export const LONG_BLOCK: u32 = 0xf0;
export const DIRECTORY: u32 = 0xf1;
export const LINK: u32 = 0xf2;

export const MAX_BLOCK_ENTRIES: u32 = 31;
export const DIRECTORY_HEADER_BYTES: u32 = 5;
export const ADDRESS_BYTES: u32 = 5;
export const NO_ADDRESS: u64 = 0xffffffffff;

// Values of an entry's descriptor byte. Below TAIL, it is the count of a leaf, which has no payload.
/** Descriptor TAIL + n: the count is 1, and the n-byte payload lists the following words as varints. */
export const TAIL: u32 = 64;
/** Descriptor BRANCH + n: the n-byte payload is a varint count, followed by the children if there are any. */
export const BRANCH: u32 = 96;
export const MAX_PAYLOAD_BYTES: u32 = 255 - BRANCH;

export function getPayloadBytes(descriptor: u32): u32 {
  return descriptor < TAIL ? 0 : descriptor - (descriptor < BRANCH ? TAIL : BRANCH);
}

// A varint stores 7 bits per byte. The trailing zero bits of its first byte, plus one, are its length in bytes.
// Reading and writing each move eight bytes at once, without a loop.

export function readVarintLength(address: usize): u32 {
  return ctz<u32>(load<u8>(address) | 0x80) + 1;
}

export function readVarint(address: usize, length: u32): u64 {
  const unusedBits = <u64>(64 - 8 * length);
  return (load<u64>(address) << unusedBits) >> (unusedBits + length);
}

/** Returns ceil(bit length of `value` / 7). Multiplying by 37 / 256 replaces the division. */
export function computeVarintLength(value: u64): u32 {
  return ((70 - <u32>clz<u64>(value | 1)) * 37) >> 8;
}

/** Returns the varint's length. Overwrites eight bytes at `address`. */
export function writeVarint(address: usize, value: u64): u32 {
  const length = computeVarintLength(value);
  store<u64>(address, ((value << 1) | 1) << (<u64>(length - 1)));
  return length;
}

// Word ids follow Zipf's law, so buckets are spaced like floating-point numbers: the range from one power of two
// to the next has 2^precision buckets, and no bucket is narrower than 2^scale.

/** Returns log2 of the width of the bucket that contains `key`. */
export function getBucketWidthBits(key: u32, scale: u32, precision: u32): u32 {
  return <u32>max<i32>(31 - <i32>clz<u32>(key | 1) - <i32>precision, <i32>scale);
}

export function getBucket(key: u32, scale: u32, precision: u32): u32 {
  const widthBits = getBucketWidthBits(key, scale, precision);
  return ((widthBits - scale) << precision) + (key >> widthBits);
}

export function getBucketFirstKey(bucket: u32, scale: u32, precision: u32): u32 {
  const exponent = <u32>max<i32>(<i32>(bucket >> precision) - 1, 0);
  return (bucket - (exponent << precision)) << (exponent + scale);
}
