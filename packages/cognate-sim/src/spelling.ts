import { throwError } from "@tallygram/core/internal";
import anyAscii from "any-ascii";
import { toRomaji } from "wanakana";

/** The maximum length of a word or name after romanization. */
export const MAX_LETTERS = 250;

/** Text that needs no normalization: lower-case ASCII and Latin-1 letters, digits and punctuation. */
const NORMALIZED_TEXT = /^[!-@[-~ß-öø-ÿ]*$/;
/** A kana, with the sign that doubles its consonant and the small kana that changes its vowel. */
const SYLLABLE = /([っッ]?[ぁ-ゖァ-ヺ])([ゃゅょャュョ]?)([ぁぃぅぇぉァィゥェォ]?)/g;
const NOT_LATIN = /(?:[^ -~\p{Script=Latin}]|[\u{10000}-\u{10ffff}])+/gu;

const romanizedSyllables = new Map<string, string>();

function romanizeSyllable(syllable: string, kana: string, glide: string, vowel: string): string {
  return romanizedSyllables.getOrInsertComputed(syllable, () => {
    const romaji = toRomaji(kana + glide);
    // Loanwords use a small vowel for sounds that Japanese lacks: ティ is ti, and ウィ is wi.
    if (!vowel) return romaji.replace(/^([td])eyu$/, "$1yu");
    return (romaji.slice(0, -1) || (romaji === "u" ? "w" : "y")) + toRomaji(vowel);
  });
}

/**
 * Returns the form in which `word` is compared: lower case, with accents composed and other scripts romanized.
 * Signs for long vowels and soft consonants are removed, because spellings in other languages omit them.
 * @throws {TallygramError} `LIMIT_EXCEEDED` if the result has over 250 letters.
 */
export function normalizeSpelling(word: string): string {
  const spelling = NORMALIZED_TEXT.test(word)
    ? word
    : word
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[\s・]+/g, " ")
        .replace(/[‘’ʼ]/g, "'")
        .replaceAll("ー", "")
        .replace(SYLLABLE, romanizeSyllable)
        .replace(NOT_LATIN, (run) => anyAscii(run).toLowerCase().replace(/['":]/g, ""))
        .trim();
  if (spelling.length <= MAX_LETTERS) return spelling;
  const cause = `"${word.slice(0, 20)}..." has ${spelling.length} letters; the maximum is ${MAX_LETTERS}`;
  return throwError(`${cause}. Pass words or names, not whole texts.`, "LIMIT_EXCEEDED");
}
