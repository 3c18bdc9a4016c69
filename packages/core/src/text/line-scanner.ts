import type { Scanner } from "./scanner.ts";

const isLineBreak = (codeUnit: number): boolean => codeUnit === 0x0a || codeUnit === 0x0d;
const isSeparator = (codeUnit: number): boolean =>
  codeUnit <= 0x20 && (codeUnit === 0x20 || codeUnit === 0x09 || isLineBreak(codeUnit));

/** Scans pre-tokenized text: one sentence per line, with spaces or tabs between tokens. */
export class LineScanner implements Scanner {
  start = 0;
  end = 0;
  opensSentence = false;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  next(): boolean {
    const text = this.#text;
    let index = this.end;
    let opensSentence = index === 0;
    for (; index < text.length && isSeparator(text.charCodeAt(index)); index++) {
      opensSentence ||= isLineBreak(text.charCodeAt(index));
    }
    if (index === text.length) return false;
    this.start = index;
    while (index < text.length && !isSeparator(text.charCodeAt(index))) index++;
    this.end = index;
    this.opensSentence = opensSentence;
    return true;
  }
}
