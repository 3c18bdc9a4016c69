// Each head's nouns are stored in ascending order as LEB128 varints. A noun is 2 * (its difference from the previous
// noun), plus 1 if its count is above 1, in which case the count follows.

import { ensureCapacity } from "@tallygram/core/internal";
import type { RelationData } from "./data.ts";

type PackedPairs = RelationData["pairs"];

export function packPairs(pairsByHead: readonly (readonly [noun: number, count: number][])[]): PackedPairs {
  const starts = new Uint32Array(pairsByHead.length + 1);
  let bytes = new Uint8Array(1024);
  let length = 0;
  function writeVarint(value: number): void {
    bytes = ensureCapacity(bytes, length + 5);
    let remainder = value;
    for (; remainder >= 128; remainder >>>= 7) bytes[length++] = 128 | remainder;
    bytes[length++] = remainder;
  }
  for (const [head, pairs] of pairsByHead.entries()) {
    for (const [index, [noun, count]] of pairs.entries()) {
      writeVarint(2 * (noun - (index > 0 ? pairs[index - 1][0] : 0)) + Number(count > 1));
      if (count > 1) writeVarint(count);
    }
    starts[head + 1] = length;
  }
  return { starts, bytes: bytes.slice(0, length) };
}

/** Returns the count of each noun of `head`. It is empty for a `head` of -1. */
export function unpackPairs({ starts, bytes }: PackedPairs, head: number): Map<number, number> {
  const counts = new Map<number, number>();
  let offset = starts[head] ?? 0;
  function readVarint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += scale * (bytes[offset] & 127);
      if (bytes[offset++] < 128) return value;
    }
  }
  for (let noun = 0; offset < starts[head + 1];) {
    const code = readVarint();
    noun += code >> 1;
    counts.set(noun, code & 1 ? readVarint() : 1);
  }
  return counts;
}
