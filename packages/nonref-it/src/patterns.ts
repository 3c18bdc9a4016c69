// Context patterns and their five kinds of filler (Bergsma 2010, section 3.7.2).

import { combineHashes, hashString } from "@tallygram/core/internal";
import { normalizeWord } from "@tallygram/features/internal";
import { stemmer } from "stemmer";

/**
 * How a pattern's words are generalized: with the Porter stemmer, or, for any language, by truncation to four letters.
 */
export type Reduction = "stem" | "truncate";

export const FILLERS = ["it", "they", "pronoun", "rare", "other"] as const;
export const [IT, THEY, PRONOUN, RARE, OTHER] = FILLERS.keys();

/** Maps each word of each space-separated list in `wordLists` to the key of its list. */
export function invertWordLists(wordLists: Record<string, string>): Map<string, string> {
  const lists = Object.entries(wordLists);
  return new Map(lists.flatMap(([key, words]) => words.split(" ").map((word) => [word, key])));
}

const IRREGULAR_STEMS = invertWordLists({
  be: "am is are was were been being 's 'm 're",
  have: "has had having 've",
  do: "does did done doing",
  say: "said says",
  not: "n't",
  will: "'ll wo",
  would: "'d",
  can: "ca",
});

/**
 * Returns the index in `FILLERS` of the kind of a lowercase `word`. It is never `RARE`, which depends on the counts.
 */
export function classifyFiller(word: string): number {
  if (/^its?$/.test(word)) return IT;
  if (/^(?:they|them|their)$/.test(word)) return THEY;
  return /^(?:he|him|his|she|her|i|me|my|we|us|our|you|your)$/.test(word) ? PRONOUN : OTHER;
}

/** Normalizes `token`, and splits off its clitic if it is a contraction. */
export function splitContraction(token: string): string[] {
  return normalizeWord(token).split(/(?<=.)(?=n't$|'(?:s|m|re|ve|ll|d)$)/);
}

export function hashContextWord(word: string, reduction: Reduction): number {
  return hashString(IRREGULAR_STEMS.get(word) ?? (reduction === "stem" ? stemmer(word) : word.slice(0, 4)));
}

/** Returns the key of the pattern of `wordHashes` from `start` to before `end`, with a wildcard at index `gap`. */
export function hashPattern(wordHashes: ArrayLike<number>, start: number, end: number, gap: number): number {
  let key = gap - start;
  for (let index = start; index < end; index++)
    if (index !== gap) key = combineHashes(key, wordHashes[index]);
  return key;
}
