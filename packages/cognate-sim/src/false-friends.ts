import { validateOptions, validateValue } from "@tallygram/core/internal";
import anyAscii from "any-ascii";
import { stemmer } from "stemmer";
import { createCognateFinder } from "./find.ts";
import { computePrefixLength } from "./measures.ts";
import type { Similarity } from "./predict.ts";
import { FALSE_FRIENDS_OPTIONS, type FindOptions, ITERABLE, WORD_PAIR, type WordPair } from "./spec.ts";
import { normalizeSpelling } from "./spelling.ts";

/** Two words that are spelled alike but do not translate each other. */
export interface FalseFriend extends Similarity {
  /** The dictionary's translations of `foreign`. */
  means: string[];
  /** The dictionary's translations of `english`. */
  englishIs: string[];
}

/** The threshold for a measure, which has no confidence. */
const MIN_MEASURE_SCORE = 0.7;

/** Tests whether two words of one language are probably inflections or variants of each other. */
function isVariant(firstWord: string, secondWord: string): boolean {
  const [first, second] = [firstWord, secondWord].map((word) => anyAscii(normalizeSpelling(word)));
  const minPrefixLength = Math.max(4, Math.min(first.length, second.length) - 2);
  return stemmer(first) === stemmer(second) || computePrefixLength(first, second) >= minPrefixLength;
}

/**
 * Finds the pairs that look like cognates but are not translations in `dictionary`, by descending score. A pair is
 * excluded if either word translates to a variant of the other, which indicates a missing entry.
 * @param dictionary Pairs of a foreign word and an English one.
 * @param options Those of `find`, but `top` limits the whole result, and `minConfidence` defaults to 0.3.
 * @throws {TallygramError} As `score` does.
 */
export async function falseFriends(
  dictionary: Iterable<WordPair>,
  options: FindOptions = {},
): Promise<FalseFriend[]> {
  validateValue("dictionary", dictionary, ITERABLE);
  validateOptions(options, FALSE_FRIENDS_OPTIONS);
  const { top, minConfidence = FALSE_FRIENDS_OPTIONS.minConfidence.default, ...findOptions } = options;
  const toEnglish = new Map<string, Set<string>>();
  const toForeign = new Map<string, Set<string>>();
  for (const pair of dictionary) {
    validateValue("dictionary[i]", pair, WORD_PAIR);
    const [foreign, english] = pair.map((word) => word.normalize("NFC").toLowerCase());
    toEnglish.getOrInsertComputed(foreign, () => new Set()).add(english);
    toForeign.getOrInsertComputed(english, () => new Set()).add(foreign);
  }
  const findCognates = await createCognateFinder(toForeign.keys(), { ...findOptions, minConfidence });
  const results: FalseFriend[] = [];
  for (const candidates of findCognates([...toEnglish.keys()]))
    for (const pair of candidates) {
      if (pair.confidence === undefined && pair.score < MIN_MEASURE_SCORE) break;
      const { foreign, english } = pair;
      const means = [...(toEnglish.get(foreign) ?? [])];
      const englishIs = [...(toForeign.get(english) ?? [])];
      // A word whose only translation is itself is a name, or was not translated.
      if (means.join() === foreign || englishIs.join() === english) continue;
      if (means.some((word) => isVariant(word, english))) continue;
      if (!englishIs.some((word) => isVariant(word, foreign))) results.push({ ...pair, means, englishIs });
    }
  return results.sort((a, b) => b.score - a.score).slice(0, top);
}
