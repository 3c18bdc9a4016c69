import { promisify } from "node:util";
import { constants, deflateRawSync, inflateRaw } from "node:zlib";
import { OVERFLOW } from "../lm/compact-counts.ts";

/** The stored form of an array of mostly small integers below 2^32. `bytes` and `large` are raw DEFLATE streams. */
export interface ColumnData {
  length: number;
  /** One byte for each value, which is `OVERFLOW` for a large one. */
  bytes: Uint8Array;
  largeCount: number;
  /** Each large value minus `OVERFLOW`, in four byte planes from the least significant. */
  large: Uint8Array;
}

// The values rarely form repeated sequences, so LZ77 matching would only make the stream longer.
const deflate = (bytes: Uint8Array): Uint8Array =>
  new Uint8Array(deflateRawSync(bytes, { strategy: constants.Z_HUFFMAN_ONLY }));

// With a chunk size above the output's `length`, zlib fills one buffer and concatenates nothing.
const inflate = (bytes: Uint8Array, length: number): Promise<Uint8Array> =>
  promisify(inflateRaw)(bytes, { chunkSize: length + constants.Z_MIN_CHUNK });

export function encodeColumn(values: readonly number[]): ColumnData {
  const large = values.filter((value) => value >= OVERFLOW);
  const planes = [0, 8, 16, 24].flatMap((shift) => large.map((value) => (value - OVERFLOW) >>> shift));
  return {
    length: values.length,
    bytes: deflate(Uint8Array.from(values, (value) => Math.min(value, OVERFLOW))),
    largeCount: large.length,
    large: deflate(Uint8Array.from(planes)),
  };
}

/** A decompressed column. Call `readOverflow` for each `OVERFLOW` in `bytes`, in order. */
export interface ColumnReader {
  bytes: Uint8Array;
  readOverflow(): number;
}

export async function decodeColumn(column: ColumnData): Promise<ColumnReader> {
  const { length, large, largeCount: stride } = column;
  const [bytes, planes] = await Promise.all([inflate(column.bytes, length), inflate(large, 4 * stride)]);
  let overflowIndex = 0;
  function readOverflow(): number {
    const index = overflowIndex++;
    const lowBits = planes[index] + (planes[index + stride] << 8) + (planes[index + 2 * stride] << 16);
    return OVERFLOW + lowBits + planes[index + 3 * stride] * 2 ** 24;
  }
  return { bytes, readOverflow };
}
