// The features of Bergsma (2010), section 5.5.1, with Nakov and Hearst's (2005) evidence from hyphens, possessives and
// plurals. Models store the hashes of the strings here.

import { combineHashes, hashString } from "@tallygram/core/internal";
import type { FeatureExtractor, FeatureSink, TaskCounts } from "@tallygram/features/internal";
import type { Affinity } from "./affinity.ts";
import { createNounLookup, getUntaggedIds, type ModelTables, type Noun, ROLE } from "./nouns.ts";
import { CELLS_PER_PAIR, getPairCount, PAIR_CELL, PairCounter } from "./pair-counts.ts";
import type { Triple } from "./triples.ts";

/** The positions of the pairs in a triple: left, right and outer. */
export const PAIRS = [
  { modifier: 0, head: 1 },
  { modifier: 1, head: 2 },
  { modifier: 0, head: 2 },
];
// A triple's row of counts has the cells of its pairs, then the trigram, and then the trigram with a plural or
// possessive first word, and second word.
const TRIGRAM_CELL = PAIRS.length * CELLS_PER_PAIR;
const FIRST_INFLECTED_CELL = TRIGRAM_CELL + 1;
const SECOND_INFLECTED_CELL = TRIGRAM_CELL + 2;
export const CELLS_PER_TRIPLE: number = TRIGRAM_CELL + 3;

/** The value of lexical features. It is below 1 to regularize them more strongly than count features. */
const LEXICAL_VALUE = 0.5;
const VECTOR_NORM = 0.7;
/** The keys of the pairs' features, then of the trigram's, and then of each word's roles. */
const COUNT_KEYS = Array.from({ length: 128 }, (_, index) => hashString(`count ${index}`));
const KEYS_PER_PAIR = 10;
const TRIGRAM_KEY_OFFSET = 30;
const ROLE_KEY_OFFSET = 33;
const WORD_KEY = hashString("word");
const PAIR_KEY = hashString("pair");
const CASE_KEY = hashString("case");
const SUFFIX_KEY = hashString("ending");
const VECTOR_KEY = hashString("vector");

const scaleCount = (count: number): number => (count === 0 ? 0 : 0.5 * Math.log1p(count));

/**
 * Returns the nouns of each of `triples`, and a table with `CELLS_PER_TRIPLE` counts for each.
 * @param isLean Read only tagged counts, in 8 lookups per triple instead of 33.
 */
export async function countNgrams(
  triples: readonly Triple[],
  counts: TaskCounts,
  tables: ModelTables,
  isLean = false,
): Promise<{ nounTriples: Noun[][]; table: Float64Array }> {
  const counter = new PairCounter(CELLS_PER_TRIPLE * triples.length, counts, tables.countTable, isLean);
  const getNoun = createNounLookup(counts, tables);
  const nounTriples = triples.map(({ words }, row) => {
    const nouns = words.map(getNoun);
    const offset = CELLS_PER_TRIPLE * row;
    for (let pair = 0; pair < PAIRS.length; pair++)
      counter.addPair(offset + CELLS_PER_PAIR * pair, nouns[PAIRS[pair].modifier], nouns[PAIRS[pair].head]);
    for (const lastId of nouns[2].taggedIds)
      counter.tagged.add(offset + TRIGRAM_CELL, nouns[0].taggedIds[0], nouns[1].taggedIds[0], lastId);
    if (isLean) return nouns;
    const [first, second, third] = nouns.map((noun) => getUntaggedIds(noun, counts));
    for (let form = 1; form < first.length; form++) {
      counter.untagged.add(offset + FIRST_INFLECTED_CELL, first[form], second[0], third[0]);
      counter.untagged.add(offset + SECOND_INFLECTED_CELL, first[0], second[form], third[0]);
    }
    return nouns;
  });
  return { nounTriples, table: await counter.buildTable() };
}

/**
 * Adds the features of each pair of `nouns`, whose row of `table` starts at `rowOffset`.
 * @param affinity Absent for a lean model.
 */
function addPairFeatures(
  sink: FeatureSink,
  nouns: Noun[],
  table: Float64Array,
  rowOffset: number,
  trigramCount: number,
  affinity?: Affinity,
): void {
  for (let pair = 0; pair < PAIRS.length; pair++) {
    const modifier = nouns[PAIRS[pair].modifier];
    const head = nouns[PAIRS[pair].head];
    const offset = rowOffset + CELLS_PER_PAIR * pair;
    // Each occurrence of the trigram contains both adjacent pairs, so it is evidence for neither.
    const selfCount = pair < 2 ? trigramCount : 0;
    let keyIndex = KEYS_PER_PAIR * pair;
    for (let cell = 0; cell < CELLS_PER_PAIR; cell++, keyIndex++) {
      const count = table[offset + cell] - (cell <= PAIR_CELL.untagged ? selfCount : 0);
      if (count > 0) sink.ngm(COUNT_KEYS[keyIndex], scaleCount(count));
    }
    const pairCount = getPairCount(table, offset) - selfCount;
    if (pairCount > 0) {
      const marginalProduct = (modifier.roleCounts[ROLE.modifier] + 10) * (head.roleCounts[ROLE.head] + 10);
      sink.ngm(COUNT_KEYS[keyIndex], 1);
      sink.ngm(COUNT_KEYS[keyIndex + 1], 0.3 * Math.log((1e5 * pairCount) / marginalProduct));
    }
    if (affinity) {
      const affinityValue = 2 * affinity.computeCosine(modifier.vectorIndex, head.vectorIndex);
      sink.model(COUNT_KEYS[keyIndex + 2], affinityValue);
      if (pairCount <= 0) sink.model(COUNT_KEYS[keyIndex + 3], affinityValue);
    }
    sink.lex(combineHashes(combineHashes(PAIR_KEY + pair, modifier.hash), head.hash), LEXICAL_VALUE);
  }
}

/** Adds the features of the `noun` at `position`. They are cached unless `trigramCount` must be subtracted. */
function addNounFeatures(sink: FeatureSink, noun: Noun, position: number, trigramCount: number): void {
  const { roleCounts, scoreCache } = noun;
  if (trigramCount === 0 && !sink.beginCachedGroup(scoreCache, position)) return;
  const keyOffset = ROLE_KEY_OFFSET + position * roleCounts.length;
  for (let role = 0; role < roleCounts.length; role++)
    sink.ngm(COUNT_KEYS[keyOffset + role], scaleCount(Math.max(0, roleCounts[role] - trigramCount)));
  sink.lex(combineHashes(WORD_KEY + position, noun.hash), LEXICAL_VALUE);
  sink.lex(combineHashes(SUFFIX_KEY + position, hashString(noun.singular.slice(-3))), LEXICAL_VALUE);
  if (trigramCount === 0) sink.endCachedGroup(scoreCache, position);
}

/**
 * @param isLean As in `countNgrams`. The noun vectors are then features, instead of their cosines.
 * @param onTable Receives the table from `countNgrams` for each batch.
 */
export function createFeatureExtractor(
  counts: TaskCounts,
  tables: ModelTables,
  isLean = false,
  onTable?: (table: Float64Array) => void,
): FeatureExtractor<Triple> {
  return async (triples, sink) => {
    const { nounTriples, table } = await countNgrams(triples, counts, tables, isLean);
    onTable?.(table);
    for (let row = 0; row < triples.length; row++) {
      const nouns = nounTriples[row];
      const offset = CELLS_PER_TRIPLE * row;
      const trigramCount = Math.max(table[offset + TRIGRAM_CELL], triples[row].wasCounted ? 1 : 0);
      addPairFeatures(sink, nouns, table, offset, trigramCount, isLean ? undefined : tables.affinity);
      for (let cell = trigramCount < 2 ? FIRST_INFLECTED_CELL : TRIGRAM_CELL; cell < CELLS_PER_TRIPLE; cell++)
        sink.ngm(COUNT_KEYS[TRIGRAM_KEY_OFFSET + cell - TRIGRAM_CELL], scaleCount(table[offset + cell]));
      let caseMask = 0;
      for (let position = 0; position < 3; position++) {
        const noun = nouns[position];
        addNounFeatures(sink, noun, position, trigramCount);
        if (isLean && sink.beginCachedGroup(noun.scoreCache, 3 + position)) {
          tables.affinity.addFeatures(noun.vectorIndex, VECTOR_KEY + position, VECTOR_NORM, sink.model);
          sink.endCachedGroup(noun.scoreCache, 3 + position);
        }
        caseMask = 2 * caseMask + Number(noun.isCapitalized);
      }
      // Title case is treated as lowercase.
      sink.lex(combineHashes(CASE_KEY, caseMask === 0b111 ? 0 : caseMask), LEXICAL_VALUE);
      sink.lex(combineHashes(combineHashes(nouns[0].hash, nouns[1].hash), nouns[2].hash), LEXICAL_VALUE);
      sink.end();
    }
  };
}
