// LIBSVM and SVMlight data: `label [qid:N] index:value ... [# comment]`. The parser works on bytes, because creating
// a string for every number takes several times as long as training does.

import { type ErrorLocation, throwParseError } from "@tallygram/core/internal";
import type { ExampleBuilder, Examples } from "./examples.ts";

const [LF, CR, SPACE, HASH, MINUS, POINT, ZERO, COLON] = new TextEncoder().encode("\n\r #-.0:");
const MAX_INDEX = 2 ** 31 - 2;
/** A row's squared norm must fit in a 32-bit float. */
const MAX_VALUE = 1e18;
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const decoder = new TextDecoder();

const quoteField = (field: string): string => JSON.stringify(field.slice(0, 40));

/** Parses LIBSVM data in blocks of complete lines. */
export class LibsvmParser {
  /** The first line that had a feature with index 0, if any has. */
  firstZeroIndexLocation: Required<ErrorLocation> | undefined;
  #bytes: Uint8Array = new Uint8Array(0);
  #offset = 0;
  #path = "";
  #line = 0;

  /**
   * Appends the rows in `bytes` to `builder`. `path` and `firstLine` locate `bytes` in errors.
   * @throws {TallygramError} `BAD_INPUT` for a malformed line.
   */
  parse(bytes: Uint8Array, builder: ExampleBuilder, path: string, firstLine = 1): void {
    this.#bytes = bytes;
    this.#path = path;
    const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    this.#offset = hasByteOrderMark ? 3 : 0;
    for (this.#line = firstLine; this.#offset < bytes.length; this.#line++) {
      if (this.#skipToField()) this.#readRow(builder);
      let offset = this.#offset;
      while (offset < bytes.length && bytes[offset] !== LF && bytes[offset] !== CR) offset++;
      this.#offset = offset + (bytes[offset] === CR && bytes[offset + 1] === LF ? 2 : 1);
    }
  }

  #throwError(message: string): never {
    // In a quoted field, a non-breaking space looks like an ordinary one.
    const hint = /[\u00a0\u202f]/.test(message) ? " Replace its non-breaking space with an ASCII space." : "";
    return throwParseError(this.#path, this.#line, message + hint);
  }

  /** Skips whitespace, and returns whether another field precedes the end of the line or a comment. */
  #skipToField(): boolean {
    const bytes = this.#bytes;
    for (; this.#offset < bytes.length; this.#offset++) {
      const byte = bytes[this.#offset];
      if (byte > SPACE) return byte !== HASH;
      if (byte === LF || byte === CR) break;
    }
    return false;
  }

  /** Decodes the field at `start`, and moves past it. */
  #readField(start: number): string {
    const bytes = this.#bytes;
    let end = start;
    while (end < bytes.length && bytes[end] > SPACE && bytes[end] !== HASH) end++;
    this.#offset = end;
    return decoder.decode(bytes.subarray(start, Math.min(end, start + 400)));
  }

  /** Reads a number, or returns NaN. Fixed-point notation takes a fast path, and the rest goes through `Number`. */
  #readNumber(): number {
    const bytes = this.#bytes;
    const start = this.#offset;
    const digitsStart = bytes[start] === MINUS ? start + 1 : start;
    let significand = 0;
    let pointOffset = -1;
    let offset = digitsStart;
    for (; offset < bytes.length; offset++) {
      const digit = bytes[offset] - ZERO;
      if (digit >= 0 && digit <= 9) significand = 10 * significand + digit;
      else if (digit === POINT - ZERO && pointOffset < 0) pointOffset = offset;
      else break;
    }
    const length = offset - digitsStart;
    const isFixedPoint = length > Number(pointOffset >= 0) && length < POWERS_OF_TEN.length;
    if (isFixedPoint && (offset === bytes.length || bytes[offset] <= SPACE)) {
      this.#offset = offset;
      const divisor = POWERS_OF_TEN[pointOffset < 0 ? 0 : offset - pointOffset - 1];
      return (digitsStart > start ? -significand : significand) / divisor;
    }
    const field = this.#readField(start);
    return DECIMAL.test(field) ? Number(field) : Number.NaN;
  }

  #readLabel(): number {
    const start = this.#offset;
    const label = this.#readNumber();
    if (label === (label | 0)) return label;
    const field = this.#readField(start);
    const hint = field.includes(",") ? "CSV and label lists are not supported" : 'Example: "1 3:0.5 7:1"';
    return this.#throwError(`the label ${quoteField(field)} is not an integer. ${hint}.`);
  }

  #readRow(builder: ExampleBuilder): void {
    const bytes = this.#bytes;
    const label = this.#readLabel();
    let previous = -1;
    while (this.#skipToField()) {
      const start = this.#offset;
      let index = 0;
      let offset = start;
      for (; offset < bytes.length && bytes[offset] >= ZERO && bytes[offset] < COLON; offset++)
        index = 10 * index + bytes[offset] - ZERO;
      if (offset === start || bytes[offset] !== COLON) {
        const field = this.#readField(start);
        if (/^qid:\S+$/i.test(field)) continue;
        this.#throwError(`${quoteField(field)} is not index:value with an integer index.`);
      }
      if (index <= previous)
        this.#throwError(`index ${index} comes after ${previous}. Indices must be ascending and unique.`);
      if (index > MAX_INDEX) this.#throwError(`index ${index} exceeds the maximum, ${MAX_INDEX}.`);
      if (index === 0) this.firstZeroIndexLocation ??= { path: this.#path, line: this.#line };
      this.#offset = offset + 1;
      const value = this.#readNumber();
      if (!(Math.abs(value) <= MAX_VALUE)) {
        const field = quoteField(this.#readField(offset + 1));
        this.#throwError(`feature ${index} has the value ${field}; expected a number from -1e18 to 1e18.`);
      }
      builder.push(index, value);
      previous = index;
    }
    builder.endRow(label);
  }
}

/** Yields a LIBSVM line for each example, with `indexShift` added to its indices. LIBLINEAR needs indices from 1. */
export function* formatLibsvmLines(examples: Examples, indexShift = 0): Iterable<string> {
  const { labels, starts, indices, values } = examples;
  for (let row = 0; row < labels.length; row++) {
    let line = `${labels[row]}`;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      line += ` ${indices[entry] + indexShift}:${Number(values[entry].toPrecision(7))}`;
    yield `${line}\n`;
  }
}
