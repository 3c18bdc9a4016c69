import type { LanguageModel } from "@tallygram/substitutes";
import type { WordNet } from "./wordnet.ts";

/** Only this many of the most frequent words are candidate substitutes. */
export const MAX_SUBSTITUTE_RANK = 60_000;
/** A candidate's count as a noun must exceed this ratio of its count as other parts of speech. */
const MIN_NOUN_RATIO = 0.3;
/** Function words such as "its" and "was" match nouns by accident. Only rarer words get a noun pseudocount of 1. */
const FUNCTION_WORD_LOG_PROBABILITY = -3.7;

/** Returns, by the word ids of `model`, 1 for each word that is a noun often enough to be a candidate substitute. */
export function buildNounMask(wordNet: WordNet, model: LanguageModel): Uint8Array {
  const { vocabulary, weights, isRanked } = model;
  const maxId = isRanked ? Math.min(vocabulary.size, MAX_SUBSTITUTE_RANK) : vocabulary.size;
  return new Uint8Array(maxId + 1).map((_, id) => {
    const word = id > 0 ? vocabulary.word(id) : "";
    const noun = word.length > 2 ? wordNet.findNoun(word) : undefined;
    if (!noun) return 0;
    const nounCount =
      noun.count + Number(weights.getLogProbability(1, 0, id) < FUNCTION_WORD_LOG_PROBABILITY);
    const nonNounCount = wordNet.getNonNounCount(noun.lemma) + wordNet.getNonNounCount(word);
    return Number(nounCount > MIN_NOUN_RATIO * nonNounCount);
  });
}
