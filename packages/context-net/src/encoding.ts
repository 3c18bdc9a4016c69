// Encodes tokens and windows for the kernels. The sizes and the code layout must match assembly/encoding.ts.

export const EMBEDDING_SIZE = 64;
export const INPUT_SIZE = 12 * EMBEDDING_SIZE;
export const FIRST_UNITS = 512;
export const SECOND_UNITS = 256;
export const WINDOW_CODES = 32;

export const SHAPE_BITS = 3;
const SUFFIX_BITS = 12;
export const WORD_SHIFT = SHAPE_BITS + SUFFIX_BITS;
export const FIRST_SUFFIX_ROW = 1 << SHAPE_BITS;
export const FIRST_WORD_ROW = FIRST_SUFFIX_ROW + (1 << SUFFIX_BITS);

/** The word id of any unknown word. Id 0 is padding outside the sentence, and the known words follow by rank. */
export const UNKNOWN_WORD = 1;
export const MAX_WORDS = 2 ** (32 - WORD_SHIFT) - 2;

const SHAPES = { lowercase: 1, capitalized: 2, uppercase: 3, number: 4, hyphenated: 5, mixed: 6, symbol: 7 };

/** Returns the orthographic class of the token `text.slice(start, end)`. */
export function getWordShape(text: string, start: number, end: number): number {
  // Fast path: only the letters a to z.
  let offset = start;
  while (offset < end && (text.charCodeAt(offset) - 0x61) >>> 0 < 26) offset++;
  if (offset === end) return SHAPES.lowercase;
  const token = text.slice(start, end);
  if (/^\p{Lu}/u.test(token)) return /^.\p{Lu}/u.test(token) ? SHAPES.uppercase : SHAPES.capitalized;
  if (/^\p{N}/u.test(token)) return SHAPES.number;
  if (!/^\p{L}/u.test(token)) return SHAPES.symbol;
  if (/[\p{Lu}\p{N}_.]/u.test(token)) return SHAPES.mixed;
  return token.includes("-") ? SHAPES.hyphenated : SHAPES.lowercase;
}

/** Returns a nonzero hash of the last three characters of a normalized `word`. */
export function hashSuffix(word: string): number {
  let hash = 0;
  for (let index = Math.max(0, word.length - 3); index < word.length; index++)
    hash = Math.imul(hash + word.charCodeAt(index), 0x9e3779b1);
  return hash >>> (32 - SUFFIX_BITS) || 1;
}

export function packCode(wordId: number, suffixHash: number, shape: number): number {
  return ((wordId << WORD_SHIFT) | (suffixHash << SHAPE_BITS) | shape) >>> 0;
}

const LEFT_SLOTS = 6;
const RIGHT_SLOTS = 5;
/** The number of tokens beyond the slots, on each side, that are searched for content words. */
const DISTANT_RADIUS = 10;
/** Words with a smaller id are too frequent to indicate the topic. */
const FIRST_CONTENT_WORD = 150;

/**
 * Writes the window of the gap of `width` tokens at `position` to `windows`, starting at `offset`.
 * `codes` has a 0 between sentences, and the window does not cross it.
 */
export function writeWindow(
  codes: Uint32Array,
  position: number,
  width: number,
  windows: Uint32Array,
  offset: number,
): void {
  let end = offset + LEFT_SLOTS + RIGHT_SLOTS;
  for (let direction = -1; direction <= 1; direction += 2) {
    const slotCount = direction < 0 ? LEFT_SLOTS : RIGHT_SLOTS;
    let index = direction < 0 ? position - 1 : position + width;
    for (let slot = 0, start = direction < 0 ? offset : offset + LEFT_SLOTS; slot < slotCount; slot++) {
      windows[start + slot] = codes[index];
      if (codes[index] !== 0) index += direction;
    }
    for (let distance = 0; distance < DISTANT_RADIUS && codes[index] !== 0; distance++, index += direction)
      if (codes[index] >>> WORD_SHIFT >= FIRST_CONTENT_WORD) windows[end++] = codes[index];
  }
  windows[end] = 0;
}
