/** White space other than line breaks, and control and format characters. */
export const SPACE = 1;
/** Line and paragraph separators. */
export const LINE_BREAK = 2;
/** Letters, marks and digits of the scripts that put spaces between words. */
export const WORD = 3;
/** Anything that is a token by itself: punctuation, symbols, Chinese and Japanese characters. */
export const OTHER = 4;

function classifyCharacter(character: string): number {
  if (/[\n\r\v\f\u0085\u2028\u2029]/.test(character)) return LINE_BREAK;
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u.test(character)) return OTHER;
  if (/[\p{L}\p{M}\p{N}_\u00ad]|\p{Join_Control}/u.test(character)) return WORD;
  return /[\s\p{Cc}\p{Cf}]/u.test(character) ? SPACE : OTHER;
}

/** The class of each UTF-16 code unit, or 0. Filled on demand, so that no regular expression runs at start-up. */
const classCache = new Uint8Array(0x10000);

/** Returns the class of the character at `index`. Both halves of a surrogate pair have the pair's class. */
export function getCharacterClass(text: string, index: number): number {
  const codeUnit = text.charCodeAt(index);
  return classCache[codeUnit] || computeClass(text, index, codeUnit);
}

function computeClass(text: string, index: number, codeUnit: number): number {
  if (codeUnit >= 0xd800 && codeUnit <= 0xdfff) {
    const start = codeUnit >= 0xdc00 ? Math.max(index - 1, 0) : index;
    return classifyCharacter(String.fromCodePoint(text.codePointAt(start) as number));
  }
  classCache[codeUnit] = classifyCharacter(text[index]);
  return classCache[codeUnit];
}

/** Returns whether the code unit is an ASCII digit. */
export function isDigit(codeUnit: number): boolean {
  return codeUnit >= 0x30 && codeUnit <= 0x39;
}

/** Returns whether the regular expression `sticky`, which has the y flag, matches `text` at `index`. */
export function matchesAt(sticky: RegExp, text: string, index: number): boolean {
  sticky.lastIndex = index;
  return sticky.test(text);
}
