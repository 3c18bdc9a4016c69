// The features of trained models. They extend the thesis's with an alignment by learned costs, longer phrases,
// prefixes and suffixes regardless of the alignment, and the shape of the entire alignment.
// Each family's feature value was tuned on development words: a larger value is regularized less.
import { combineHashes } from "@tallygram/core/internal";
import { COST_SCALE } from "../aligner.ts";
import { defineFamily, type PairFeatures } from "./pair-features.ts";

const PHRASE = defineFamily("phrase");
const MISMATCH = defineFamily("mismatch");
const MISMATCH_IN_CONTEXT = defineFamily("mismatch in context");
const ALL_MISMATCHES = defineFamily("all mismatches together");
const MISMATCH_LENGTHS = defineFamily("mismatch lengths");
const PREFIX = defineFamily("start");
const SUFFIX = defineFamily("ending");
const COST = defineFamily("edit cost");
const COST_PER_LETTER = defineFamily("edit cost by letter");
const MATCH_COUNTS = defineFamily("matches, edits");
const MISMATCH_POSITIONS = defineFamily("places of mismatches, length");
const STEM = defineFamily("shared start, inner edits");
const LENGTHS = defineFamily("lengths");

const MAX_PHRASE_COLUMNS = 4;
// The positions of a mismatch in a word. The values are hashed into feature keys.
const INITIAL = 1;
const MEDIAL = 2;
const FINAL = 3;

function addPhrases(pair: PairFeatures): void {
  const { foreignOffsets: foreign, englishOffsets: english, columnCount } = pair.alignment;
  // Single columns are omitted, because the edit cost and the mismatch features cover them.
  for (let end = 2; end <= columnCount; end++)
    for (let start = Math.max(0, end - MAX_PHRASE_COLUMNS); start < end - 1; start++)
      pair.addPhrase(PHRASE, foreign[start], foreign[end], english[start], english[end], 0.4);
}

function addAffixes(pair: PairFeatures): void {
  const { foreignLength: foreignEnd, englishLength: englishEnd } = pair;
  for (let length = 3; length <= Math.min(6, foreignEnd, englishEnd); length++)
    pair.addPhrase(PREFIX, 0, length, 0, length, 0.4);
  // The English suffix is at most one letter longer or shorter than the foreign one.
  for (let length = 2; length <= Math.min(5, foreignEnd); length++)
    for (let other = Math.max(2, length - 1); other <= Math.min(5, length + 1, englishEnd); other++)
      pair.addPhrase(SUFFIX, foreignEnd - length, foreignEnd, englishEnd - other, englishEnd, 0.3);
}

/** Adds the features of the columns between two matches, and returns the key of the mismatch. */
function addMismatch(pair: PairFeatures, previousMatch: number, nextMatch: number, position: number): number {
  const { foreignOffsets, englishOffsets } = pair.alignment;
  const start = foreignOffsets[previousMatch + 1];
  const end = foreignOffsets[nextMatch];
  const from = englishOffsets[previousMatch + 1];
  const to = englishOffsets[nextMatch];
  pair.addPhrase(MISMATCH_IN_CONTEXT, start - 1, end + 1, from - 1, to + 1, 0.5);
  pair.addPhrase(MISMATCH_IN_CONTEXT, start, end + 1, from, to + 1, 0.3);
  pair.addPhrase(MISMATCH_IN_CONTEXT, start - 1, end, from - 1, to, 0.3);
  pair.addIntegerPair(MISMATCH_LENGTHS, Math.min(5, end - start), Math.min(5, to - from), position);
  return pair.addPhrase(MISMATCH, start, end, from, to, 0.5);
}

function addMismatches(pair: PairFeatures, maxLength: number): void {
  const { alignment } = pair;
  const { columnCount } = alignment;
  let matchCount = 0;
  let prefixLength = 0;
  let medialEditCount = 0;
  let positionsHash = 0;
  let mismatchesHash = 0;
  for (let column = 1, previousMatch = 0; column < columnCount; column++) {
    if (!alignment.isMatch(column)) continue;
    if (column > previousMatch + 1) {
      const position = previousMatch === 0 ? INITIAL : column === columnCount - 1 ? FINAL : MEDIAL;
      if (position === MEDIAL) medialEditCount += column - previousMatch - 1;
      positionsHash = combineHashes(positionsHash, position);
      mismatchesHash = combineHashes(mismatchesHash, addMismatch(pair, previousMatch, column, position));
    }
    if (++matchCount === column) prefixLength = column;
    previousMatch = column;
  }
  pair.addIntegerPair(MATCH_COUNTS, Math.min(matchCount - 1, 13), Math.min(columnCount - matchCount - 1, 7));
  pair.addIntegerPair(STEM, Math.min(prefixLength, 10), Math.min(medialEditCount, 4));
  pair.addGlobal(MISMATCH_POSITIONS, combineHashes(positionsHash, Math.min(maxLength, 12)), 0.5);
  pair.addGlobal(ALL_MISMATCHES, mismatchesHash, 0.5);
}

export function extractExtendedFeatures(pair: PairFeatures): void {
  const maxLength = Math.max(pair.foreignLength, pair.englishLength, 3) - 2;
  const cost = pair.alignment.cost / COST_SCALE;
  addPhrases(pair);
  addAffixes(pair);
  addMismatches(pair, maxLength);
  pair.addIntegerPair(LENGTHS, Math.min(pair.foreignLength - 2, 14), Math.min(pair.englishLength - 2, 14));
  pair.addGlobal(COST, 0, 0.3 * Math.max(cost, -30));
  pair.addGlobal(COST_PER_LETTER, 0, (3 * cost) / maxLength);
}
