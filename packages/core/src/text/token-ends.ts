import { getCharacterClass, isDigit, matchesAt, WORD } from "./characters.ts";

const URL_REST = /[^\s<>"“”`]*/y;
const TRAILING_PUNCTUATION = ".,;:!?)]'’*";
const REPEATABLE = ".-*=";
const SYMBOL = /\p{RI}\p{RI}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{ExtPict}){0,16}/suy;

/** Returns whether the punctuation at `index`, which is between two word characters, is inside a token. */
function isWordInternal(text: string, index: number): boolean {
  switch (text.charCodeAt(index)) {
    case 0x27: // '
    case 0x2019: // ’
    case 0x2d: // -
    case 0x2010: // ‐
    case 0x2011: // ‑
    case 0x2e: // .
    case 0x26: // &
    case 0x40: // @
      return true;
    case 0x2c: // ,
    case 0x3a: // :
      return isDigit(text.charCodeAt(index - 1)) && isDigit(text.charCodeAt(index + 1));
    default:
      return false;
  }
}

function findUrlEnd(text: string, start: number): number {
  matchesAt(URL_REST, text, start);
  let end = URL_REST.lastIndex;
  while (end > start && TRAILING_PUNCTUATION.includes(text[end - 1])) end--;
  return end;
}

/** Returns the end offset of the word, number, email address or URL that starts at `start`. */
export function findWordEnd(text: string, start: number): number {
  const length = text.length;
  let end = start + 1;
  for (;;) {
    while (end < length && getCharacterClass(text, end) === WORD) end++;
    if (end + 1 >= length) return end;
    const nextCodeUnit = text.charCodeAt(end);
    if (nextCodeUnit === 0x20) return end;
    if (nextCodeUnit === 0x3a && text.startsWith("//", end + 1)) return findUrlEnd(text, end);
    if (nextCodeUnit === 0x2f && text.startsWith("www.", start)) return findUrlEnd(text, end);
    if (!isWordInternal(text, end) || getCharacterClass(text, end + 1) !== WORD) return end;
    end += 2;
  }
}

/** Returns the end offset of the punctuation mark, run of dots or dashes, or emoji sequence that starts at `start`. */
export function findSymbolEnd(text: string, start: number): number {
  const codeUnit = text.charCodeAt(start);
  if (codeUnit >= 0x80) {
    matchesAt(SYMBOL, text, start);
    return SYMBOL.lastIndex;
  }
  let end = start + 1;
  while (end < text.length && text.charCodeAt(end) === codeUnit && REPEATABLE.includes(text[start])) end++;
  return end;
}
