import { matchesAt } from "./characters.ts";
import { normalizeNfc } from "./normalize.ts";

const LIST_MARKER = /(?:[-*+•#]+|\d{1,3}[.)])\s/y;
const LOWER_CASE = /\p{Ll}/uy;
const TERMINATOR_OR_BLANK_LINE = /[.!?](?![\p{L}\p{N}])|(?:\n|\r(?!\n))[^\S\r\n]*[\r\n]/gu;
const MIN_WRAP_WIDTH = 40;
const MAX_WRAP_WIDTH = 200;
const MAX_SENTENCE_LENGTH = 1000;

/** Distinguishes hard-wrapped sentences from text that has one sentence, title or list item per line. */
export class LineWraps {
  readonly #text: string;
  readonly #assumeProse: boolean;
  #nextTerminator = -1;

  constructor(text: string, assumeProse: boolean) {
    this.#text = text;
    this.#assumeProse = assumeProse;
  }

  /** Returns whether the sentence on the line from `lineStart` to `lineEnd` continues at `nextStart` on the next line. */
  isContinued(lineStart: number, lineEnd: number, nextStart: number): boolean {
    const text = this.#text;
    if (matchesAt(LIST_MARKER, text, nextStart)) return false;
    const lastCharacter = text[lineEnd - 1];
    const looksUnfinished =
      lastCharacter === "," ||
      matchesAt(LOWER_CASE, text, nextStart) ||
      (lastCharacter !== ":" && this.#hasWrapWidth(lineStart, lineEnd));
    return looksUnfinished && (this.#assumeProse || this.#hasTerminatorAfter(nextStart));
  }

  #hasWrapWidth(start: number, end: number): boolean {
    if (end - start < MIN_WRAP_WIDTH || end - start > 2 * MAX_WRAP_WIDTH) return false;
    const width = normalizeNfc(this.#text.slice(start, end)).length;
    return width >= MIN_WRAP_WIDTH && width <= MAX_WRAP_WIDTH;
  }

  #hasTerminatorAfter(offset: number): boolean {
    if (this.#nextTerminator < offset) {
      TERMINATOR_OR_BLANK_LINE.lastIndex = offset;
      this.#nextTerminator = TERMINATOR_OR_BLANK_LINE.exec(this.#text)?.index ?? Number.POSITIVE_INFINITY;
    }
    return (
      this.#nextTerminator - offset < MAX_SENTENCE_LENGTH && ".!?".includes(this.#text[this.#nextTerminator])
    );
  }
}
