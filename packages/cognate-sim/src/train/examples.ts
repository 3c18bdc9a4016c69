// Derives labeled pairs from translations (Bergsma 2010, section 7.3). A word's candidates are the English words
// that are spelled like it. Those that translate it are its cognates, and the others are its false friends.
import { validateValue } from "@tallygram/core/internal";
import { CandidateIndex } from "../candidates.ts";
import { WORD_PAIR, type WordPair } from "../spec.ts";
import { normalizeSpelling } from "../spelling.ts";

/** A dictionary of normalized spellings. */
export interface Lexicon {
  english: string[];
  /** For each foreign word, the indices of its translations in `english`. */
  translations: Map<string, number[]>;
}

/** A foreign word with its candidates, as indices into a list of English words. */
export interface Triple {
  foreign: string;
  cognates: Uint32Array;
  falseFriends: Uint32Array;
}

/** Triples, with the English words that their indices refer to. */
export interface Examples {
  english: readonly string[];
  triples: readonly Triple[];
}

/** Normalizes and indexes `pairs`, skipping those with an empty word. */
export function buildLexicon(pairs: Iterable<WordPair>): Lexicon {
  const englishIndices = new Map<string, number>();
  const translations = new Map<string, number[]>();
  for (const pair of pairs) {
    validateValue("translations[i]", pair, WORD_PAIR);
    const [foreign, english] = pair.map(normalizeSpelling);
    if (!foreign || !english) continue;
    translations.getOrInsert(foreign, []).push(englishIndices.getOrInsert(english, englishIndices.size));
  }
  return { english: [...englishIndices.keys()], translations };
}

/** Yields a triple, possibly without candidates, for each of `foreignWords`. `cutoff` is the minimum LCSR. */
export async function* generateTriples(
  { english, translations }: Lexicon,
  foreignWords: readonly string[],
  cutoff?: number,
): AsyncIterable<Triple> {
  // If no word translates to itself, such pairs were filtered out of the dictionary, so they are not false friends.
  const hasIdenticalPairs = translations
    .entries()
    .some(([word, ids]) => ids.some((id) => english[id] === word));
  const index = await CandidateIndex.create(english, cutoff);
  for (const [query, candidates] of index.search(foreignWords)) {
    const foreign = foreignWords[query];
    const translationIds = new Set(translations.get(foreign));
    const cognates = candidates.filter((id) => translationIds.has(id));
    const isFalseFriend = (id: number): boolean =>
      !translationIds.has(id) && (hasIdenticalPairs || english[id] !== foreign);
    yield { foreign, cognates, falseFriends: candidates.filter(isFalseFriend) };
  }
}

export function listCognates({ english, triples }: Examples): WordPair[] {
  return triples.flatMap(({ foreign, cognates }) =>
    Array.from(cognates, (id): WordPair => [foreign, english[id]]),
  );
}

export function countPairs(triples: readonly Triple[], label: "cognates" | "falseFriends"): number {
  return triples.reduce((sum, triple) => sum + triple[label].length, 0);
}
