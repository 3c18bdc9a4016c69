import { classifyAbbreviation, opensSentenceAt } from "./abbreviations.ts";
import { getCharacterClass, LINE_BREAK, matchesAt, SPACE, WORD } from "./characters.ts";
import { LineWraps } from "./line-wraps.ts";
import type { Scanner } from "./scanner.ts";
import { findSymbolEnd, findWordEnd } from "./token-ends.ts";

/** Always ends a sentence, as a blank line does. */
export const PARAGRAPH_BREAK = "\u2029";

const PERIOD = 0x2e;
const TERMINATORS = ".!?؟।॥።";
const UNSPACED_TERMINATORS = "。！？";
const CLOSING_PUNCTUATION = "\"'”’)]»」』）";
const LOWER_CASE = /\p{Ll}/uy;

// The scanner's states: whether the sentence ends after the current token.
const OPEN = 0;
const ENDED = 1;
const ENDS_AT_SPACE = 2;
/** After an ellipsis or a closing quote, as in: "Why?" she asked. */
const ENDS_UNLESS_LOWER_CASE = 3;
const AFTER_ABBREVIATION = 4;

/** Options for raw text. */
export interface ProseOptions {
  /** Joins wrapped lines even if no period follows. Use it for documents, and not for lists of phrases. */
  assumeProse?: boolean;
}

/** The tokenizer and sentence splitter for raw text. Contractions and hyphenated words are single tokens. */
export class ProseScanner implements Scanner {
  start = 0;
  end = 0;
  opensSentence = false;
  readonly #text: string;
  readonly #lineWraps: LineWraps;
  #state = ENDED;
  #lineStart = 0;

  constructor(text: string, { assumeProse = false }: ProseOptions = {}) {
    this.#text = text;
    this.#lineWraps = new LineWraps(text, assumeProse);
  }

  next(): boolean {
    const text = this.#text;
    let start = this.end;
    let lineBreakCount = 0;
    let characterClass = SPACE;
    for (; start < text.length; start++) {
      characterClass = getCharacterClass(text, start);
      if (characterClass >= WORD) break;
      if (characterClass === LINE_BREAK && !text.startsWith("\r\n", start)) {
        lineBreakCount += text[start] === PARAGRAPH_BREAK ? 2 : 1;
      }
    }
    if (start === text.length) return false;

    let opensSentence = this.#state !== OPEN && this.#endsBefore(start);
    if (lineBreakCount > 0) {
      opensSentence ||= lineBreakCount > 1 || !this.#lineWraps.isContinued(this.#lineStart, this.end, start);
      this.#lineStart = start;
    }
    this.opensSentence = opensSentence;
    if (characterClass === WORD) this.#readWord(start);
    else this.#readSymbol(start);
    this.start = start;
    return true;
  }

  #endsBefore(start: number): boolean {
    const text = this.#text;
    const isSpaced = start > this.end;
    switch (this.#state) {
      case ENDED:
        return isSpaced || this.end === 0 || !CLOSING_PUNCTUATION.includes(text[start]);
      case ENDS_AT_SPACE:
        return isSpaced;
      case ENDS_UNLESS_LOWER_CASE:
        return isSpaced && !matchesAt(LOWER_CASE, text, start);
      default:
        return isSpaced && opensSentenceAt(text, start);
    }
  }

  #readWord(start: number): void {
    const text = this.#text;
    const end = findWordEnd(text, start);
    this.#state = OPEN;
    this.end = end;
    if (end === text.length || text.charCodeAt(end) !== PERIOD) return;
    const abbreviation = classifyAbbreviation(text, start, end);
    if (abbreviation === "none" || text.startsWith("...", end)) return;
    this.end++;
    if (abbreviation === "maybe-final") this.#state = AFTER_ABBREVIATION;
  }

  #readSymbol(start: number): void {
    const text = this.#text;
    const end = findSymbolEnd(text, start);
    const symbol = text[start];
    const closesSentence = this.#state !== OPEN && !this.opensSentence && start === this.end;
    if (symbol === "…" || (symbol === "." && end - start > 1)) this.#state = ENDS_UNLESS_LOWER_CASE;
    else if (TERMINATORS.includes(symbol)) this.#state = ENDS_AT_SPACE;
    else if (UNSPACED_TERMINATORS.includes(symbol)) this.#state = ENDED;
    else if (!closesSentence || !CLOSING_PUNCTUATION.includes(symbol)) this.#state = OPEN;
    else if (this.#state !== ENDED) this.#state = ENDS_UNLESS_LOWER_CASE;
    this.end = end;
  }
}
