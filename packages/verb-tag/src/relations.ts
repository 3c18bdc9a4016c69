import { containing } from "@tallygram/core";
import { Counter, NO_WORD } from "@tallygram/core/internal";
import type { TaskCounts } from "@tallygram/features/internal";

const MAX_NGRAM_COUNT = 20;
/** In a pattern, words up to this frequency rank are literal. Others are replaced by their most frequent tag. */
const MAX_LITERAL_RANK = 100;

function generalizeWord(word: string, counts: TaskCounts): string {
  if (counts.untagged.wordId(word) <= MAX_LITERAL_RANK) return word;
  const tags = counts.untagged.tags?.slice(0, 40) ?? [];
  const id = counts.getTaggedId(word, ...tags);
  return (id !== NO_WORD && tags.find((tag) => counts.getTaggedId(word, tag) === id)) || "*";
}

/**
 * Returns a memoized function that takes a noun, a tab and a verb, and counts the patterns that contain both, such as
 * "N was V" (Bergsma 2010, section 5.6.1).
 */
export function createRelationCounter(counts: TaskCounts): (pair: string) => Promise<Counter<string>> {
  const generalize = counts.memoize(generalizeWord, (word) => generalizeWord(word, counts));
  const options = { order: Math.min(4, counts.untagged.order), anchored: true };
  return counts.memoize(createRelationCounter, async (pair) => {
    const [noun, verb] = pair.split("\t");
    const { matches } = await containing(counts.untagged, noun, verb, MAX_NGRAM_COUNT, options);
    const patterns = new Counter<string>();
    for (const { ngram, count } of matches) {
      const fields = ngram
        .split(" ")
        .map((word) => (word === noun ? "N" : word === verb ? "V" : generalize(word)));
      patterns.add(fields.join(" "), count);
    }
    return patterns;
  });
}
