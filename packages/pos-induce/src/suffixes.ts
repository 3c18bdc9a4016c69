import { Counter } from "@tallygram/core/internal";

const MAX_SUFFIX_LENGTH = 4;
const MIN_STEM_LENGTH = 3;
const MAX_SUFFIXES = 15;
/** An ending is productive if removing it leaves a word in at least this fraction, and this number, of its words. */
const MIN_STEM_FRACTION = 0.25;
const MIN_STEM_COUNT = 5;

/** Returns the candidate suffixes of `word`, longest first. */
function listEndings(word: string): string[] {
  const maxLength = /^\p{L}+$/u.test(word) ? Math.min(MAX_SUFFIX_LENGTH, word.length - MIN_STEM_LENGTH) : 0;
  return Array.from({ length: Math.max(maxLength, 0) }, (_, index) => word.slice(index - maxLength));
}

/** Learns the most productive suffixes of `vocabulary`. Returns a function that finds a word's longest one. */
export function createSuffixMatcher(vocabulary: Iterable<string>): (word: string) => string | undefined {
  const words = new Set(Array.from(vocabulary, (word) => word.toLowerCase()));
  const wordCounts = new Counter<string>();
  const stemCounts = new Counter<string>();
  for (const word of words)
    for (const ending of listEndings(word)) {
      wordCounts.add(ending);
      if (words.has(word.slice(0, -ending.length))) stemCounts.add(ending);
    }
  const isProductive = (ending: string): boolean =>
    stemCounts.getCount(ending) >= Math.max(MIN_STEM_COUNT, MIN_STEM_FRACTION * wordCounts.getCount(ending));
  const suffixes = new Set(stemCounts.getKeysByCount().filter(isProductive).slice(0, MAX_SUFFIXES));
  return (word) => listEndings(word.toLowerCase()).find((ending) => suffixes.has(ending));
}
