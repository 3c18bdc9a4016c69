import { MAX_LETTERS } from "./spelling.ts";

/** Scores two normalized spellings. Higher is more similar. */
export type Measure = (foreign: string, english: string) => number;

/** The probability that two random letters of English are equal. */
const LETTER_MATCH_PROBABILITY = 0.066;

const buffer = new Int32Array(MAX_LETTERS + 1);

export const getMaxLength = (first: string, second: string): number =>
  Math.max(first.length, second.length, 1);

/** Returns the edit distance, with a cost of 1 for an insertion or a deletion. */
function computeEditDistance(first: string, second: string, substitutionCost: number): number {
  for (let column = 0; column <= second.length; column++) buffer[column] = column;
  for (let row = 0; row < first.length; row++) {
    const letter = first.charCodeAt(row);
    let diagonal = row;
    let left = row + 1;
    buffer[0] = left;
    for (let column = 1; column <= second.length; column++) {
      const above = buffer[column];
      const isMatch = letter === second.charCodeAt(column - 1);
      left = isMatch ? diagonal : Math.min(diagonal + substitutionCost, above + 1, left + 1);
      buffer[column] = left;
      diagonal = above;
    }
  }
  return buffer[second.length];
}

/** Returns the length of the longest common subsequence. */
export function computeLcsLength(first: string, second: string): number {
  return (first.length + second.length - computeEditDistance(first, second, 2)) / 2;
}

export function computePrefixLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first.charCodeAt(length) === second.charCodeAt(length)) length++;
  return length;
}

const encodeBigram = (word: string, index: number): number =>
  (word.charCodeAt(index) << 16) | word.charCodeAt(index + 1);

/** Dice's coefficient of the multisets of letter bigrams. */
function computeDice(first: string, second: string): number {
  if (first.length < 2 || second.length < 2) return Number(first === second && first !== "");
  let unmatchedCount = first.length - 1;
  for (let index = 0; index < unmatchedCount; index++) buffer[index] = encodeBigram(first, index);
  for (let position = 0; position + 1 < second.length; position++) {
    const bigram = encodeBigram(second, position);
    let index = 0;
    while (index < unmatchedCount && buffer[index] !== bigram) index++;
    if (index < unmatchedCount) buffer[index] = buffer[--unmatchedCount];
  }
  return (2 * (first.length - 1 - unmatchedCount)) / (first.length + second.length - 2);
}

/** LCSF (Kondrak 2005): max(0, -log(C(n, k)^2 p^k)), for a longer word of n letters and an LCS of k. */
function computeLcsf(first: string, second: string): number {
  const maxLength = getMaxLength(first, second);
  const lcsLength = computeLcsLength(first, second);
  let surprisal = 0;
  for (let index = 0; index < lcsLength; index++)
    surprisal -= 2 * Math.log((maxLength - index) / (index + 1)) + Math.log(LETTER_MATCH_PROBABILITY);
  return Math.max(surprisal, 0);
}

const computePrefixRatio: Measure = (first, second) =>
  computePrefixLength(first, second) / getMaxLength(first, second);
const computeLcsr: Measure = (first, second) => computeLcsLength(first, second) / getMaxLength(first, second);
const computeEditSimilarity: Measure = (first, second) =>
  first && second ? 1 - computeEditDistance(first, second, 1) / getMaxLength(first, second) : 0;

/** The untrained measures of Bergsma (2010, section 7.2). `ned` is 1 minus the normalized edit distance. */
export const MEASURES = {
  prefix: computePrefixRatio,
  dice: computeDice,
  lcsr: computeLcsr,
  ned: computeEditSimilarity,
  mean: (a, b) =>
    (computePrefixRatio(a, b) + computeDice(a, b) + computeLcsr(a, b) + computeEditSimilarity(a, b)) / 4,
  lcsf: computeLcsf,
} satisfies Record<string, Measure>;
