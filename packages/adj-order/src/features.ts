// The features of Bergsma (2010), section 5.3.1. Each is its value for the given order (direction 0) minus its value
// for the reverse (direction 1), so reversing a pair negates its score. Models store the hashes of the strings here.

import { combineHashes, hashString, NO_WORD } from "@tallygram/core/internal";
import {
  CountRequests,
  type FeatureExtractor,
  type FeatureSink,
  normalizeWord,
  type QuantizedCountTable,
  TagPattern,
  type TaskCounts,
} from "@tallygram/features/internal";

export const TAG_PATTERNS = {
  pairBeforeNoun: new TagPattern("=J.* =J.* N.*", 2),
  pairInPhrase: new TagPattern("DT =J.* =J.* N.*", 2),
  asFirst: new TagPattern("=J.* J.*"),
  asSecond: new TagPattern("J.* =J.*"),
  beforeNoun: new TagPattern("=J.* N.*", 2),
  afterDeterminer: new TagPattern("DT =J.*", 2),
  unigram: new TagPattern("=J.*", 2),
};
/** The patterns that group by a single word: all but the first two. */
const WORD_PATTERNS = Object.values(TAG_PATTERNS).slice(2);
/** The key of each clustering of the adjectives. The count table stores a word's class number as its count. */
export const CLUSTERING_KEYS = [
  "broad class",
  "narrow class",
  "second narrow class",
  "third narrow class",
].map(hashString);

/** Two adjacent adjectives, and the noun that they modify. */
export interface AdjectivePair {
  first: string;
  second: string;
  noun?: string;
  /** In training: the contribution of the pair's own text to the counts, which is subtracted from them. */
  selfCounts?: LeaveOneOutCounts;
}

/** For each kind of n-gram, its count in each direction. */
export type LeaveOneOutCounts = Record<
  "adjacent" | "withComma" | "inPhrase" | "withNoun" | "lastWithNoun" | "asFirst" | "asSecond",
  [number, number]
>;

interface Adjective {
  hash: number;
  untaggedId: number;
  taggedId: number;
  /** The count for each of `WORD_PATTERNS`. */
  patternCounts: number[];
  spellingKeys: number[];
  classKeys: number[];
  scoreCache: number[];
}

/**
 * The index in `COUNT_KEYS` of each count's two features (log count, and count > 0); `positionBias` has only one. The
 * first five are also offsets in a pair's row of the table from `countNgrams`, which has a cell per direction.
 */
export const COLUMN = {
  tagged: 0,
  comma: 2,
  untagged: 4,
  withNoun: 6,
  lastWithNoun: 8,
  pairBeforeNoun: 10,
  pairInPhrase: 12,
  asFirst: 14,
  asSecond: 16,
  positionBias: 18,
  otherPatterns: 19,
};
export const CELLS_PER_PAIR = 10;
const COUNT_KEYS = Array.from({ length: 32 }, (_, index) => hashString(`count ${index}`));
const PAIR_KEY = hashString("pair");
const WORD_WITH_CLASS_KEY = hashString("lean");
/** The values of indicator features. A smaller value regularizes a feature more strongly. */
const FEATURE_VALUES = { word: 0.7, pair: 0.4, wordWithClass: 0.4 };

function listSpellingFeatures(word: string): string[] {
  const features = [`word ${word}`, `prefix ${word.slice(0, 3)}`, `length ${word.length >> 1}`];
  for (const length of [1, 2, 3, 4, 6])
    if (length < word.length) features.push(`suffix ${word.slice(-length)}`);
  const parts = word.split("-");
  if (parts.length > 1) features.push("hyphen", `head ${parts[0]}`, `tail ${parts.at(-1)}`);
  if (word.includes("0")) features.push("digit");
  return features;
}

function createAdjective(token: string, counts: TaskCounts, countTable: QuantizedCountTable): Adjective {
  const word = normalizeWord(token);
  const hash = hashString(word);
  // An unknown word such as "non-viral" takes the classes of its last part.
  const hasClass = countTable.getCount(combineHashes(CLUSTERING_KEYS[0], hash)) > 0;
  const classWordHash = hasClass ? hash : hashString(word.slice(word.lastIndexOf("-") + 1));
  return {
    hash,
    untaggedId: counts.untagged.wordId(word),
    taggedId: counts.getTaggedId(word, "JJ", "JJR", "JJS"),
    patternCounts: WORD_PATTERNS.map((pattern) => countTable.getCount(pattern.computeKey(hash))),
    spellingKeys: listSpellingFeatures(word).map(hashString),
    classKeys: CLUSTERING_KEYS.map((key) =>
      combineHashes(key, countTable.getCount(combineHashes(key, classWordHash))),
    ),
    scoreCache: [],
  };
}

/**
 * Adds the two features of `count - selfCount`, and returns that difference. It is 0 if below `minCount`, the pruning
 * threshold of the counts: an n-gram that survived pruning only through the example's own text would leak the label.
 */
function addCount(
  sink: FeatureSink,
  column: number,
  sign: number,
  count: number,
  selfCount = 0,
  minCount = 1,
): number {
  const remainder = selfCount > 0 && count - selfCount < minCount ? 0 : count - selfCount;
  if (remainder > 0) {
    sink.ngm(COUNT_KEYS[column], sign * 0.5 * Math.log1p(remainder));
    sink.ngm(COUNT_KEYS[column + 1], sign);
  }
  return remainder;
}

/** Adds the features that depend only on `word`, which comes first in `direction`. */
function addWordFeatures(
  sink: FeatureSink,
  word: Adjective,
  direction: number,
  selfCounts?: LeaveOneOutCounts,
): void {
  const { patternCounts, scoreCache } = word;
  if (!selfCounts && !sink.beginCachedGroup(scoreCache, direction)) return;
  const sign = 1 - 2 * direction;
  const selfAsFirst = selfCounts?.asFirst[direction];
  const selfAsSecond = selfCounts?.asSecond[1 - direction];
  const asFirst = addCount(sink, COLUMN.asFirst, sign, patternCounts[0], selfAsFirst);
  const asSecond = addCount(sink, COLUMN.asSecond, -sign, patternCounts[1], selfAsSecond);
  sink.ngm(COUNT_KEYS[COLUMN.positionBias], (sign * 2 * (asFirst - asSecond)) / (asFirst + asSecond + 2));
  for (let index = 2; index < patternCounts.length; index++)
    addCount(sink, COLUMN.otherPatterns + 2 * (index - 2), sign, patternCounts[index]);
  for (const key of word.spellingKeys) sink.lex(key, sign * FEATURE_VALUES.word);
  for (const key of word.classKeys) sink.model(key, sign);
  if (!selfCounts) sink.endCachedGroup(scoreCache, direction);
}

/** For each pair of a batch, two `adjectives` and `CELLS_PER_PAIR` n-gram counts in `table`. */
type CountedPairs = { adjectives: Adjective[]; table: Float64Array };

export async function countNgrams(
  pairs: readonly AdjectivePair[],
  counts: TaskCounts,
  countTable: QuantizedCountTable,
): Promise<CountedPairs> {
  const getAdjective = counts.memoize(countTable, (token) => createAdjective(token, counts, countTable));
  const adjectives: Adjective[] = [];
  const untagged = new CountRequests();
  const tagged = new CountRequests();
  const commaId = counts.getTaggedId(",", ",");
  for (const [row, { first, second, noun }] of pairs.entries()) {
    adjectives.push(getAdjective(first), getAdjective(second));
    const nounId = noun === undefined ? NO_WORD : counts.untagged.wordId(noun);
    for (let direction = 0; direction < 2; direction++) {
      const left = adjectives[2 * row + direction];
      const right = adjectives[2 * row + 1 - direction];
      const offset = CELLS_PER_PAIR * row + direction;
      tagged.add(offset + COLUMN.tagged, left.taggedId, right.taggedId);
      tagged.add(offset + COLUMN.comma, left.taggedId, commaId, right.taggedId);
      untagged.add(offset + COLUMN.untagged, left.untaggedId, right.untaggedId);
      untagged.add(offset + COLUMN.withNoun, left.untaggedId, right.untaggedId, nounId);
      untagged.add(offset + COLUMN.lastWithNoun, right.untaggedId, nounId);
    }
  }
  const table = new Float64Array(CELLS_PER_PAIR * pairs.length);
  await untagged.accumulateCounts(counts.untagged, table);
  await tagged.accumulateCounts(counts.tagged, table);
  return { adjectives, table };
}

/** Adds the features of the pair in `row` for one `direction`. Those of direction 1 are negated. */
function addPairFeatures(
  sink: FeatureSink,
  { adjectives, table }: CountedPairs,
  row: number,
  direction: number,
  countTable: QuantizedCountTable,
  selfCounts?: LeaveOneOutCounts,
): void {
  const left = adjectives[2 * row + direction];
  const right = adjectives[2 * row + 1 - direction];
  const sign = 1 - 2 * direction;
  const offset = CELLS_PER_PAIR * row + direction;
  const adjacentSelfCount = selfCounts?.adjacent[direction];
  addCount(sink, COLUMN.tagged, sign, table[offset + COLUMN.tagged], adjacentSelfCount);
  addCount(sink, COLUMN.comma, sign, table[offset + COLUMN.comma], selfCounts?.withComma[direction]);
  addCount(sink, COLUMN.untagged, sign, table[offset + COLUMN.untagged], adjacentSelfCount, 3);
  const withNoun = table[offset + COLUMN.withNoun];
  addCount(sink, COLUMN.withNoun, sign, withNoun, selfCounts?.withNoun[direction], 3);
  const lastWithNoun = table[offset + COLUMN.lastWithNoun];
  addCount(sink, COLUMN.lastWithNoun, sign, lastWithNoun, selfCounts?.lastWithNoun[direction], 3);
  const beforeNoun = countTable.getCount(TAG_PATTERNS.pairBeforeNoun.computeKey(left.hash, right.hash));
  if (beforeNoun > 0) {
    const inPhrase = countTable.getCount(TAG_PATTERNS.pairInPhrase.computeKey(left.hash, right.hash));
    addCount(sink, COLUMN.pairBeforeNoun, sign, beforeNoun, adjacentSelfCount, 2);
    addCount(sink, COLUMN.pairInPhrase, sign, inPhrase, selfCounts?.inPhrase[direction], 2);
  }
  addWordFeatures(sink, left, direction, selfCounts);

  sink.lex(combineHashes(combineHashes(PAIR_KEY, left.hash), right.hash), sign * FEATURE_VALUES.pair);
  for (let clustering = 0; clustering < CLUSTERING_KEYS.length - 1; clustering++)
    sink.model(combineHashes(left.classKeys[clustering], right.classKeys[clustering]), sign);
  const value = sign * FEATURE_VALUES.wordWithClass;
  sink.model(combineHashes(combineHashes(WORD_WITH_CLASS_KEY, left.hash), right.classKeys[0]), value);
  sink.model(combineHashes(left.classKeys[0], right.hash), value);
}

/** @param onTable Receives the table from `countNgrams` for each batch. */
export function createFeatureExtractor(
  counts: TaskCounts,
  countTable: QuantizedCountTable,
  onTable?: (table: Float64Array) => void,
): FeatureExtractor<AdjectivePair> {
  return async (pairs, sink) => {
    const countedPairs = await countNgrams(pairs, counts, countTable);
    onTable?.(countedPairs.table);
    for (let row = 0; row < pairs.length; row++) {
      for (let direction = 0; direction < 2; direction++)
        addPairFeatures(sink, countedPairs, row, direction, countTable, pairs[row].selfCounts);
      sink.end();
    }
  };
}
