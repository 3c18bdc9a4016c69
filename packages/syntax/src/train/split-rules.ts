import { type ConlluSentence, Counter, getSurfaceTokens } from "@tallygram/core/internal";
import { getRuleKey, type SplitRules } from "../splitter.ts";

const MIN_COUNT = 3;
/** The minimum ratio of split to unsplit occurrences of a multiword token. */
const MIN_SPLIT_RATIO = 4;
/** `getRuleKey` folds every digit to 0. */
const HYPHENATED_WORD = /^(\p{L}+|0+)-[\p{L}0-]+$/u;

/** Returns the keys that occur at least `MIN_COUNT` times, longest first. */
const selectFrequentKeys = (counter: Counter<string>): string[] =>
  [...counter.keys()].filter((key) => counter.getCount(key) >= MIN_COUNT).sort((a, b) => b.length - a.length);
const sumCounts = (counter: Counter<string>): number =>
  counter.values().reduce((sum, count) => sum + count, 0);

/** Counts the part before the first hyphen of each hyphenated word. */
function countHyphenPrefixes(words: Counter<string>): Counter<string> {
  const prefixes = new Counter<string>();
  for (const [word, count] of words) {
    const prefix = HYPHENATED_WORD.exec(word)?.[1];
    if (prefix) prefixes.add(prefix, count);
  }
  return prefixes;
}

/** Learns how `treebank` splits multiword tokens, clitics and hyphenated words. */
export function learnSplitRules(treebank: readonly ConlluSentence[]): SplitRules {
  const unsplitTokens = new Counter<string>();
  /** A key is a token and its words, separated by tabs. */
  const multiwords = new Counter<string>();
  const enclitics = new Counter<string>();
  const proclitics = new Counter<string>();
  const splitCompounds = new Counter<string>();
  for (const sentence of treebank) {
    const tokens = [...getSurfaceTokens(sentence)].map(({ form, words, isJoined }) => ({
      key: getRuleKey(form),
      wordKeys: words.map((word) => getRuleKey(word.form)),
      isJoined,
    }));
    for (const [index, { key, wordKeys, isJoined }] of tokens.entries()) {
      const lastWord = wordKeys[wordKeys.length - 1];
      const previous = tokens[index - 1];
      const nextKey = tokens[index + 1]?.key ?? "";
      const followsWord = wordKeys.length > 1 || (previous?.isJoined && /[\p{L}\p{N}]$/u.test(previous.key));
      if (followsWord && /^\p{L}?'\p{L}{1,3}$/u.test(lastWord)) enclitics.add(lastWord);
      else if (wordKeys.length > 1 && !key.includes("'")) multiwords.add([key, ...wordKeys].join("\t"));
      else unsplitTokens.add(key);
      if (isJoined && /^\p{L}+'$/u.test(key) && /^\p{L}/u.test(nextKey)) proclitics.add(key);
      if (key === "-" && followsWord && isJoined)
        splitCompounds.add(`${previous.key}-${tokens[index + 1]?.key}`);
    }
  }
  const unsplitPrefixes = countHyphenPrefixes(unsplitTokens);
  const splitPrefixes = countHyphenPrefixes(splitCompounds);
  const typesByPrefix = countHyphenPrefixes(new Counter(unsplitTokens.keys()));
  const tokens = new Map<string, string[]>();
  for (const entry of multiwords.getKeysByCount()) {
    const [token, ...words] = entry.split("\t");
    const threshold = Math.max(MIN_COUNT, MIN_SPLIT_RATIO * unsplitTokens.getCount(token));
    if (multiwords.getCount(entry) >= threshold) tokens.getOrInsert(token, words);
  }
  return {
    tokens: [...tokens],
    endings: selectFrequentKeys(enclitics),
    openings: selectFrequentKeys(proclitics),
    splitsHyphens: sumCounts(splitPrefixes) > sumCounts(unsplitPrefixes),
    prefixes: [...unsplitPrefixes.keys()].filter(
      (key) => typesByPrefix.getCount(key) > 1 && unsplitPrefixes.getCount(key) > splitPrefixes.getCount(key),
    ),
  };
}
