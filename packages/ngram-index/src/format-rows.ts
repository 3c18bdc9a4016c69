import { ensureCapacity, type Vocabulary } from "@tallygram/core/internal";
import type { Rows } from "./rows.ts";

const SPACE = 0x20;
const TAB = 0x09;
const NEWLINE = 0x0a;
const MAX_COUNT_DIGITS = 16;

/** Formats `rows` as UTF-8 lines of `ngram TAB count`. */
export function formatRows(rows: Rows, vocabulary: Vocabulary): Uint8Array {
  let bytes = new Uint8Array(40 * rows.length);
  let offset = 0;
  for (let row = 0; row < rows.length; row++) {
    for (let position = 0, order = rows.order(row); position < order; position++) {
      const word = rows.word(row, position);
      bytes = ensureCapacity(bytes, offset + vocabulary.getByteLength(word) + MAX_COUNT_DIGITS + 2);
      offset = vocabulary.copyWord(word, bytes, offset);
      bytes[offset++] = position + 1 < order ? SPACE : TAB;
    }
    const digits = String(rows.count(row));
    for (let index = 0; index < digits.length; index++) bytes[offset++] = digits.charCodeAt(index);
    bytes[offset++] = NEWLINE;
  }
  return bytes.subarray(0, offset);
}
