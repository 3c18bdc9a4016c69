import { NO_WORD } from "@tallygram/core/internal";
import { TaskCounts } from "@tallygram/features/internal";
import { type Ordering, orderAll, type Phrase } from "./predict.ts";
import type { OrderOptions } from "./spec.ts";

const DETERMINER = /^(?:an?|the|this|that|these|those|my|your|his|her|its|our|their)$/i;
/** A word is a noun if its frequency rank as an adjective is more than this multiple of its rank as a noun. */
const NOUN_RANK_RATIO = 8;

/** Like `orderAll`, for word lists. In three or more words, a leading determiner stays first and a noun goes last. */
export async function orderPhrases(
  wordLists: readonly (readonly string[])[],
  options: OrderOptions = {},
): Promise<Ordering[]> {
  const counts = await TaskCounts.resolve(options.counts);
  function isNoun(word: string): boolean {
    const nounId = counts.getTaggedId(word, "NN", "NNS");
    const adjectiveId = counts.getTaggedId(word, "JJ", "JJR", "JJS", "VBN", "VBG");
    return nounId !== NO_WORD && (adjectiveId === NO_WORD || adjectiveId > NOUN_RANK_RATIO * nounId);
  }
  const phrases = wordLists.map((words): Phrase & { determiner?: string } => {
    if (words.length < 3) return { adjectives: words };
    const determiner = DETERMINER.test(words[0]) ? words[0] : undefined;
    const rest = words.slice(determiner ? 1 : 0);
    const nounIndex = rest.findLastIndex(isNoun);
    return { determiner, adjectives: rest.filter((_, index) => index !== nounIndex), noun: rest[nounIndex] };
  });
  const orderings = await orderAll(phrases, options);
  for (const [index, { determiner, noun }] of phrases.entries()) {
    if (determiner) orderings[index].order.unshift(determiner);
    if (noun) orderings[index].order.push(noun);
  }
  return orderings;
}
