// The network maps the embeddings of a window through two ReLU layers to a score for each target. The last unit of
// each layer is fixed at 1, so its outgoing weights are the next layer's biases. src/encoding.ts has the same sizes.

export const EMBEDDING_SIZE: u32 = 64;
/** The six words before the gap and the five after it have a slot each. */
export const NEAR_SLOTS: u32 = 11;
/** The last slot is the sum of the more distant content words. */
export const SLOTS: u32 = NEAR_SLOTS + 1;
export const INPUT_SIZE: u32 = SLOTS * EMBEDDING_SIZE;
export const FIRST_UNITS: u32 = 512;
export const SECOND_UNITS: u32 = 256;

/** A window has the code of each near word, then the codes of the distant words, terminated by 0. */
export const WINDOW_CODES: u32 = 32;
export const DISTANT_WEIGHT: f32 = 0.35;

// A code packs a word id, a suffix hash and a shape. The embedding table has rows for shapes, suffixes, then words.
export const SHAPE_BITS: u32 = 3;
const SUFFIX_BITS: u32 = 12;
export const FIRST_SUFFIX_ROW: u32 = 1 << SHAPE_BITS;
export const FIRST_WORD_ROW: u32 = FIRST_SUFFIX_ROW + (1 << SUFFIX_BITS);

export function getShapeRow(code: u32): u32 {
  return code & (FIRST_SUFFIX_ROW - 1);
}

export function getSuffixRow(code: u32): u32 {
  return FIRST_SUFFIX_ROW + ((code >> SHAPE_BITS) & ((1 << SUFFIX_BITS) - 1));
}

export function getWordRow(code: u32): u32 {
  return FIRST_WORD_ROW + (code >> (SHAPE_BITS + SUFFIX_BITS));
}
