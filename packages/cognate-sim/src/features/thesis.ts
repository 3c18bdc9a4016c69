// The features of Bergsma (2010, section 7.4). A link is a column of the alignment with two equal letters.
import { COST_SCALE } from "../aligner.ts";
import { defineFamily, type FeatureExtractor, type PairFeatures } from "./pair-features.ts";

const PHRASE = defineFamily("phrase");
const MISMATCH = defineFamily("mismatch");
const NED = defineFamily("NED");

/** Feature counts are normalized by this length of the longer word, which includes its markers. */
const getMarkedLength = (pair: PairFeatures): number => Math.max(pair.foreignLength, pair.englishLength);

/** Returns the offsets of the linked letters in each word, between the sentinels -1 and the word's length. */
export function findLinks(pair: PairFeatures): [foreign: number[], english: number[]] {
  const { alignment } = pair;
  const foreign = [-1];
  const english = [-1];
  for (let column = 0; column < alignment.columnCount; column++) {
    if (!alignment.isMatch(column)) continue;
    foreign.push(alignment.foreignOffsets[column]);
    english.push(alignment.englishOffsets[column]);
  }
  foreign.push(pair.foreignLength);
  english.push(pair.englishLength);
  return [foreign, english];
}

/** Adds every pair of substrings, up to `maxLength`, that contains a link and no letter that is linked outside it. */
function addPhrases(pair: PairFeatures, foreign: number[], english: number[], maxLength: number): void {
  const value = 1 / getMarkedLength(pair);
  for (let first = 1; first + 1 < foreign.length; first++)
    for (let last = first; last + 1 < foreign.length && last < first + maxLength; last++)
      for (let start = foreign[first]; start > foreign[first - 1]; start--)
        for (let end = foreign[last] + 1; end <= Math.min(foreign[last + 1], start + maxLength); end++)
          for (let from = english[first]; from > english[first - 1]; from--)
            for (let to = english[last] + 1; to <= Math.min(english[last + 1], from + maxLength); to++)
              pair.addPhrase(PHRASE, start, end, from, to, value);
}

/** Adds the substrings between each two consecutive links, both with and without the linked letters. */
function addMismatches(pair: PairFeatures, foreign: number[], english: number[]): void {
  const value = 1 / getMarkedLength(pair);
  for (let link = 1, next = 2; next + 1 < foreign.length; link++, next++) {
    if (foreign[next] === foreign[link] + 1 && english[next] === english[link] + 1) continue;
    pair.addPhrase(MISMATCH, foreign[link], foreign[next] + 1, english[link], english[next] + 1, value);
    pair.addPhrase(MISMATCH, foreign[link] + 1, foreign[next], english[link] + 1, english[next], value);
  }
}

/** Phrases of up to `maxLength` letters, optionally with the mismatches and the normalized edit distance. */
export function createPhraseExtractor(
  maxLength: number,
  extras: ("mismatches" | "ned")[] = [],
): FeatureExtractor {
  return (pair) => {
    const [foreign, english] = findLinks(pair);
    addPhrases(pair, foreign, english, maxLength);
    if (extras.includes("mismatches")) addMismatches(pair, foreign, english);
    if (extras.includes("ned"))
      pair.addGlobal(NED, 0, pair.alignment.cost / COST_SCALE / (getMarkedLength(pair) - 2));
  };
}

/**
 * Klementiev and Roth (2006): substrings of one or two letters whose offsets differ by at most one. The improved
 * `variant` includes the boundary markers and normalizes by length.
 */
export function createPositionalExtractor(variant: "original" | "improved"): FeatureExtractor {
  const margin = variant === "improved" ? 0 : 1;
  return (pair) => {
    const value = variant === "improved" ? 1 / getMarkedLength(pair) : 1;
    const foreignEnd = pair.foreignLength - margin;
    for (let start = margin; start < foreignEnd; start++)
      for (let from = Math.max(margin, start - 1); from <= start + 1; from++)
        for (let end = start + 1; end <= Math.min(start + 2, foreignEnd); end++)
          for (let to = from + 1; to <= Math.min(from + 2, pair.englishLength - margin); to++)
            pair.addPhrase(PHRASE, start, end, from, to, value);
  };
}
