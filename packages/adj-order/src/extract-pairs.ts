import { Counter } from "@tallygram/core/internal";
import { normalizeWord } from "@tallygram/features/internal";
import type { AdjectivePair } from "./features.ts";

type TaggedSentence = { tokens: readonly string[]; tags: readonly string[] };

/** Tests for a Universal or Penn adjective tag. */
export const isAdjectiveTag = (tag = ""): boolean => tag === "ADJ" || /^JJ[RS]?$/.test(tag);
/** Tests for a Universal or Penn noun tag. */
export const isNounTag = (tag = ""): boolean => tag === "NOUN" || tag === "PROPN" || tag.startsWith("NN");

/** Returns each pair of distinct adjectives that precedes a noun in `sentences`, with its counts in those sentences. */
export function extractPairs(sentences: Iterable<TaggedSentence>): Required<AdjectivePair>[] {
  const triples: string[][] = [];
  // In a key, a leading or trailing space stands for any determiner or adjective.
  const ngrams = new Counter<string>();
  for (const { tokens, tags } of sentences) {
    for (let index = 0; index + 1 < tokens.length; index++) {
      if (!isAdjectiveTag(tags[index])) continue;
      const words = tokens.slice(index, index + 3).map(normalizeWord);
      const [first, second, third] = words;
      if (tokens[index + 1] === "," && isAdjectiveTag(tags[index + 2])) ngrams.add(`${first} , ${third}`);
      ngrams.add(`${first} ${second}`);
      if (third === undefined || !isAdjectiveTag(tags[index + 1])) continue;
      ngrams.add(`${first} `);
      ngrams.add(` ${second}`);
      if (!isNounTag(tags[index + 2]) || first === second) continue;
      ngrams.add(`${first} ${second} ${third}`);
      if (/^(?:DT|DET)$/.test(tags[index - 1] ?? "")) ngrams.add(` ${first} ${second}`);
      triples.push(words);
    }
  }
  return triples.map(([first, second, noun]) => {
    const countBothOrders = (formatKey: (left: string, right: string) => string): [number, number] => [
      ngrams.getCount(formatKey(first, second)),
      ngrams.getCount(formatKey(second, first)),
    ];
    const selfCounts = {
      adjacent: countBothOrders((left, right) => `${left} ${right}`),
      withComma: countBothOrders((left, right) => `${left} , ${right}`),
      inPhrase: countBothOrders((left, right) => ` ${left} ${right}`),
      withNoun: countBothOrders((left, right) => `${left} ${right} ${noun}`),
      lastWithNoun: countBothOrders((_, right) => `${right} ${noun}`),
      asFirst: countBothOrders((left) => `${left} `),
      asSecond: countBothOrders((_, right) => ` ${right}`),
    };
    return { first, second, noun, selfCounts };
  });
}
