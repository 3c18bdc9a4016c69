import { join } from "node:path";
import { buildLexicon, type Examples, generateTriples } from "@tallygram/cognate-sim/experiments";
import { translationsOf, type WordPair } from "@tallygram/cognate-sim/internal";
import { readBitext, readDictionary } from "@tallygram/cognate-sim/node/internal";
import { elevenPointAveragePrecision } from "@tallygram/core";
import { createRandom, shuffle } from "@tallygram/core/internal";
import { getBitextPath } from "@tallygram/datasets";
import type { Score } from "../results.ts";
import { computeJackknifeInterval } from "../scores.ts";

/** Three sets of examples with no foreign word in common. */
export type Split = Record<"training" | "development" | "test", Examples>;

export const getMusePath = (dataDirectory: string, language: string): string =>
  join(dataDirectory, "cognates", "dictionaries", `muse-${language}-en.tsv.xz`);

/**
 * `heldOutSize` is the word count of both the development and the test set.
 * With too few words, all three shrink in proportion.
 */
async function splitByForeignWord(
  pairs: WordPair[],
  trainingSize: number,
  heldOutSize: number,
): Promise<Split> {
  const lexicon = buildLexicon(pairs);
  const totalSize = trainingSize + 2 * heldOutSize;
  const words = shuffle([...lexicon.translations.keys()], createRandom(1)).slice(0, totalSize);
  const size = Math.floor((heldOutSize * words.length) / totalSize);
  const triples = await Array.fromAsync(generateTriples(lexicon, words));
  const { english } = lexicon;
  return {
    test: { english, triples: triples.slice(0, size) },
    development: { english, triples: triples.slice(size, 2 * size) },
    training: { english, triples: triples.slice(2 * size) },
  };
}

/**
 * Splits a MUSE dictionary, without identical pairs, non-alphabetic words,
 * and Han words, which cannot be romanized.
 */
export async function loadDictionarySplit(dataDirectory: string, language: string): Promise<Split> {
  const pairs = (await readDictionary(getMusePath(dataDirectory, language))).filter(
    ([foreign, english]) =>
      foreign !== english && /^[\p{L}\p{M}]+$/u.test(foreign + english) && !/\p{Script=Han}/u.test(foreign),
  );
  return splitByForeignWord(pairs, 10_000, 2000);
}

/** Splits the translation pairs that word alignment finds in a bitext. */
export async function loadBitextSplit(dataDirectory: string, language: string): Promise<Split> {
  const bitext = await readBitext([getBitextPath(dataDirectory, language)]);
  return splitByForeignWord(translationsOf(bitext), 20_000, 5000);
}

/**
 * Returns the 11-point average precision of `scorePair` in percent, with a jackknife interval over foreign words.
 * `adjustScores` transforms the scores of all candidates of one foreign word.
 */
export function computeAveragePrecision(
  { english, triples }: Examples,
  scorePair: (foreign: string, english: string) => number,
  adjustScores: (scores: Float64Array) => Float64Array = (scores) => scores,
): Score {
  const pairs = triples.flatMap(({ foreign, cognates, falseFriends }, wordIndex) => {
    const scores = Float64Array.from([...cognates, ...falseFriends], (id) => scorePair(foreign, english[id]));
    const isCognate = (index: number): boolean => index < cognates.length;
    return Array.from(adjustScores(scores), (score, index) => ({
      wordIndex,
      score,
      label: isCognate(index),
    }));
  });
  // Sorting once makes the metric's own sort fast in every jackknife iteration.
  pairs.sort((a, b) => b.score - a.score);
  return computeJackknifeInterval([...triples.keys()], (wordIndices) => {
    const includedIndices = new Set(wordIndices);
    const subset = pairs.filter(({ wordIndex }) => includedIndices.has(wordIndex));
    const scores = subset.map(({ score }) => score);
    const labels = subset.map(({ label }) => label);
    return 100 * elevenPointAveragePrecision(scores, labels);
  });
}
