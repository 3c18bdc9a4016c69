import { dictionary } from "cmu-pronouncing-dictionary";

/** Sorted pairs of ARPAbet consonants that differ only in voicing, or that many accents merge. */
const SIMILAR_CONSONANTS = ["S Z", "F V", "D T", "G K", "B P", "DH TH", "F TH", "CH SH", "N NG", "S SH"];

const isVowel = (phone: string): boolean => /^[AEIOU]/.test(phone);

/**
 * Returns up to three pronunciations of `word`,
 * without stress marks and with unstressed short vowels reduced to AH.
 */
export function getPronunciations(word: string): string[] {
  return [word, `${word}(1)`, `${word}(2)`]
    .filter((key) => Object.hasOwn(dictionary, key))
    .map((key) => dictionary[key].replace(/(AH|IH|EH|AE|AA)0/g, "AH").replace(/\d| #.*/g, ""));
}

/** Whether pronunciations `a` and `b` differ in one vowel, in one pair of similar consonants, or by an initial H. */
export function areSimilarPronunciations(a: string, b: string): boolean {
  if (a === `HH ${b}` || b === `HH ${a}`) return true;
  const phonesA = a.split(" ");
  const phonesB = b.split(" ");
  const differences = [...phonesA.keys()].filter((index) => phonesA[index] !== phonesB[index]);
  if (phonesA.length !== phonesB.length || differences.length !== 1) return false;
  const phones = [phonesA[differences[0]], phonesB[differences[0]]];
  return phones.every(isVowel) || SIMILAR_CONSONANTS.includes(phones.sort().join(" "));
}

/** Returns the concatenated phones of `words`, with every vowel replaced by V. */
export function getConsonantSkeleton(words: readonly string[]): string {
  const phones = words.flatMap((word) => getPronunciations(word)[0].replace("ER", "AH R").split(" "));
  return phones.map((phone) => (isVowel(phone) ? "V" : phone)).join(" ");
}
