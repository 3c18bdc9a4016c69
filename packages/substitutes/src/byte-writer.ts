import { ensureCapacity, type Vocabulary } from "@tallygram/core/internal";

const [MINUS, POINT, ZERO, SPACE, QUOTE, BACKSLASH] = Array.from('-.0 "\\', (char) => char.charCodeAt(0));
const MAX_NUMBER_BYTES = 32;
const encoder = new TextEncoder();

/** Builds UTF-8 from words and numbers. For millions of each, it is several times faster than building strings. */
export class ByteWriter {
  length = 0;
  #bytes = new Uint8Array(1 << 16);

  /** Returns the buffer, with capacity for `byteCount` more bytes. */
  #reserve(byteCount: number): Uint8Array {
    const capacity = this.length + byteCount;
    if (capacity > this.#bytes.length) this.#bytes = ensureCapacity(this.#bytes, capacity);
    return this.#bytes;
  }

  writeAscii(text: string): void {
    const bytes = this.#reserve(text.length);
    let offset = this.length;
    for (let index = 0; index < text.length; index++) bytes[offset++] = text.charCodeAt(index);
    this.length = offset;
  }

  writeText(text: string): void {
    this.length += encoder.encodeInto(text, this.#reserve(3 * text.length).subarray(this.length)).written;
  }

  writeWord(vocabulary: Vocabulary, id: number): void {
    this.length = vocabulary.copyWord(id, this.#reserve(vocabulary.getByteLength(id)), this.length);
  }

  /** Writes word `id` as the contents of a JSON string, without the quotes. */
  writeEscapedWord(vocabulary: Vocabulary, id: number): void {
    const start = this.length;
    this.writeWord(vocabulary, id);
    for (let offset = start, bytes = this.#bytes; offset < this.length; offset++) {
      if (bytes[offset] >= SPACE && bytes[offset] !== QUOTE && bytes[offset] !== BACKSLASH) continue;
      this.length = start;
      this.writeText(JSON.stringify(vocabulary.word(id)).slice(1, -1));
      return;
    }
  }

  /** Writes an integer in [0, 2^31), padded with leading zeros to `minDigits`. */
  writeInteger(value: number, minDigits = 1): void {
    const bytes = this.#reserve(MAX_NUMBER_BYTES);
    let digitCount = 1;
    for (let limit = 10; value >= limit || digitCount < minDigits; limit *= 10) digitCount++;
    const start = this.length;
    for (let offset = start + digitCount - 1, remaining = value | 0; offset >= start; offset--) {
      const quotient = (remaining / 10) | 0;
      bytes[offset] = ZERO + remaining - 10 * quotient;
      remaining = quotient;
    }
    this.length += digitCount;
  }

  /** Writes `value` with `decimals` digits after the point. `scale` must be 10^`decimals`. */
  writeDecimal(value: number, decimals: number, scale: number): void {
    const scaled = Math.round(Math.abs(value) * scale);
    const integerPart = Math.floor(scaled / scale);
    if (value < 0 && scaled > 0) this.#reserve(1)[this.length++] = MINUS;
    this.writeInteger(integerPart);
    this.#bytes[this.length++] = POINT;
    this.writeInteger(scaled - integerPart * scale, decimals);
  }

  /** Returns a copy of the buffered bytes, and empties the buffer. */
  flush(): Uint8Array {
    const chunk = this.#bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}
