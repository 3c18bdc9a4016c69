import { ensureCapacity } from "../arrays.ts";
import { type CountSource, NO_WORD, SENTENCE_END, SENTENCE_START } from "../count-source.ts";
import { CONTEXT_RADIUS, WINDOW_SIZE } from "../windows.ts";
import { createScanner } from "./tokenize.ts";

/** A tokenized text as word ids, in parallel arrays. Each sentence has markers, and is padded with `NO_WORD`. */
export class EncodedText {
  readonly text: string;
  length = 0;
  ids = new Uint32Array(0);
  /** The offsets of each token in `text`. They are equal for markers and padding. */
  starts = new Uint32Array(0);
  ends = new Uint32Array(0);

  /** Encodes `text` with the ids of `source`. If `tokenized`, each line is a sentence with spaces between tokens. */
  constructor(text: string, source: Pick<CountSource, "wordId">, tokenized = false) {
    this.text = text;
    const startId = source.wordId(SENTENCE_START);
    const endId = source.wordId(SENTENCE_END);
    const scanner = createScanner(text, { tokenized, assumeProse: true });
    while (scanner.next()) {
      const { start, end } = scanner;
      if (scanner.opensSentence) {
        this.#endSentence(endId, start);
        this.#push(startId, start, start);
      }
      this.#push(source.wordId(text, start, end), start, end);
    }
    this.#endSentence(endId, text.length);
  }

  #endSentence(endId: number, offset: number): void {
    if (this.length > 0) this.#push(endId, offset, offset);
    for (let index = 0; index < CONTEXT_RADIUS; index++) this.#push(NO_WORD, offset, offset);
  }

  #push(id: number, start: number, end: number): void {
    const position = this.length++;
    if (position === this.ids.length) {
      const capacity = Math.max(this.length, this.text.length >> 2);
      this.ids = ensureCapacity(this.ids, capacity);
      this.starts = ensureCapacity(this.starts, capacity);
      this.ends = ensureCapacity(this.ends, capacity);
    }
    this.ids[position] = id;
    this.starts[position] = start;
    this.ends[position] = end;
  }

  /** Returns the ids that another `source` has for the same positions. */
  encodeWith(source: Pick<CountSource, "wordId">): Uint32Array {
    const startId = source.wordId(SENTENCE_START);
    const endId = source.wordId(SENTENCE_END);
    const ids = new Uint32Array(this.length);
    for (let position = 0; position < this.length; position++) {
      if (!this.isToken(position)) continue;
      ids[position] = source.wordId(this.text, this.starts[position], this.ends[position]);
      if (!this.isToken(position - 1)) ids[position - 1] = startId;
      if (!this.isToken(position + 1)) ids[position + 1] = endId;
    }
    return ids;
  }

  /** Returns false if `position` is a sentence marker or padding. */
  isToken(position: number): boolean {
    return this.ends[position] > this.starts[position];
  }

  getToken(position: number): string {
    return this.text.slice(this.starts[position], this.ends[position]);
  }

  /** Returns the window of `ids` around each gap. Gap `i` starts at `positions[i]` and has `widths[i]` tokens, or one. */
  buildWindows(
    positions: ArrayLike<number>,
    widths?: ArrayLike<number>,
    ids: Uint32Array = this.ids,
  ): Uint32Array {
    const windows = new Uint32Array(positions.length * WINDOW_SIZE);
    for (let index = 0; index < positions.length; index++) {
      const gapEnd = positions[index] + (widths ? widths[index] : 1);
      for (let offset = 0; offset < CONTEXT_RADIUS; offset++) {
        windows[index * WINDOW_SIZE + offset] = ids[positions[index] - CONTEXT_RADIUS + offset];
        windows[index * WINDOW_SIZE + CONTEXT_RADIUS + offset] = ids[gapEnd + offset];
      }
    }
    return windows;
  }

  /** Returns the raw tokens in the window of the gap at `position`, with any sentence marker that it covers. */
  getContext(position: number, width = 1): { left: string[]; right: string[] } {
    const readSide = (from: number, step: number, marker: string): string[] => {
      const tokens: string[] = [];
      for (let index = from; tokens.length < CONTEXT_RADIUS && this.isToken(index); index += step)
        tokens.push(this.getToken(index));
      return [...tokens, marker].slice(0, CONTEXT_RADIUS);
    };
    return {
      left: readSide(position - 1, -1, SENTENCE_START).reverse(),
      right: readSide(position + width, 1, SENTENCE_END),
    };
  }
}
