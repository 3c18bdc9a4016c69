// The co-occurrence features. A noun's counts with every verb, and in its other contexts, are weighted by association
// and projected onto their principal directions, so that each head needs `VECTOR_WIDTH` weights instead of thousands.

import { cluster, factorise } from "@tallygram/context-net/vectors";
import { Counter } from "@tallygram/core/internal";
import { buildCountRows, computeRowTotals, getCountAt, toUnitLength } from "@tallygram/numeric";
import { type Association, computeNounFrequencies, MIN_NOUN_FREQUENCY } from "../counts/association.ts";
import { type CooccurrenceTable, forEachInRow } from "../counts/counter.ts";
import { buildIndexMap } from "../data.ts";
import { ANY_CONTEXT } from "../relations.ts";
import { RELATIONS } from "../spec.ts";

export const VECTOR_WIDTH = 128;
/** The rest of a vector encodes the noun's number of distinct heads in each relation, and then its frequency. */
const DIRECTION_COUNT = VECTOR_WIDTH - RELATIONS.length - 1;
/** Only this many of the most frequent nouns determine the directions. Rarer ones are noisy, and are only projected. */
const BASIS_NOUN_COUNT = 30_000;
const MAX_CONTEXT_COUNT = 15_000;
const NOUNS_PER_CLASS = 50;
const MAX_STRING_FEATURE_COUNT = 3000;
/** A string feature is weighted like a context with this probability. */
const STRING_FEATURE_PROBABILITY = 0.02;

/**
 * The head whose SVM is being trained. Its own counts are left out of the noun vectors, as they would leak the labels.
 */
export type ExcludedHead = { association: Association; head: number };

/** The vectors and semantic classes of the most frequent nouns. A `row` is an index in `nouns`. */
export interface NounSpace {
  /** The nouns that have a vector, in descending order of frequency. */
  nouns: number[];
  /** The row of each noun, or -1. */
  rowsByNoun: Int32Array;
  frequencies: Float64Array;
  /** The class of each row. */
  classes: Uint32Array;
  /** A unit vector for each row. */
  vectors: Float32Array;
  /** Writes the features of `row` to `target`, without the contribution of the `excluded` head. */
  computeVector(row: number, target: Float32Array, excluded?: ExcludedHead): void;
}

/**
 * Factorizes the weighted counts of the `maxNounCount` most frequent nouns, and clusters the resulting vectors.
 * @param associations One for each of `RELATIONS`.
 * @param listStringFeatures Its features count as contexts, so that a rare noun is near nouns with similar spelling.
 */
export async function learnNounSpace(
  contextCounts: CooccurrenceTable,
  associations: readonly Association[],
  maxNounCount: number,
  listStringFeatures: (noun: string) => string[],
  seed: number,
): Promise<NounSpace> {
  const frequencies = computeNounFrequencies(contextCounts);
  const nouns = [...frequencies.keys()]
    .filter((noun) => frequencies[noun] >= MIN_NOUN_FREQUENCY)
    .sort((a, b) => frequencies[b] - frequencies[a])
    .slice(0, maxNounCount);
  const rowsByNoun = new Int32Array(frequencies.length).fill(-1);
  for (const [row, noun] of nouns.entries()) rowsByNoun[noun] = row;
  const contextTotals = computeRowTotals(contextCounts).slice(0, MAX_CONTEXT_COUNT);
  contextTotals[contextCounts.rows.indexOf(ANY_CONTEXT)] = 0;
  const featuresByRow = nouns.map((noun) => listStringFeatures(contextCounts.names[noun]));
  const rankedFeatures = new Counter(featuresByRow.flat()).getKeysByCount();
  const featureIndices = buildIndexMap(rankedFeatures.slice(0, MAX_STRING_FEATURE_COUNT));
  // The counts of each row, with a column for each context and then for each string feature.
  const profiles = buildCountRows(nouns.length, (addCell) => {
    for (const [context, total] of contextTotals.entries())
      forEachInRow(contextCounts, context, (noun, count) => {
        if (total > 0 && rowsByNoun[noun] >= 0) addCell(rowsByNoun[noun], context, count);
      });
    for (const [row, names] of featuresByRow.entries())
      for (const index of names.flatMap((name) => featureIndices.get(name) ?? []))
        addCell(row, contextTotals.length + index, 1);
  });
  const rowTotals = computeRowTotals(profiles);
  const grandTotal = contextTotals.reduce((sum, total) => sum + total, 0);
  const columnProbabilities = [
    ...contextTotals.map((total) => total / grandTotal),
    ...new Array(featureIndices.size).fill(STRING_FEATURE_PROBABILITY),
  ];
  /** Returns log(1 + count / expected count). */
  const computeWeight = (row: number, column: number, count: number): number =>
    Math.log1p(count / (columnProbabilities[column] * rowTotals[row]));

  const { starts, counts } = profiles;
  const weightedRows = nouns.keys().map((row) => {
    const columns = profiles.columns.subarray(starts[row], starts[row + 1]);
    const values = Float32Array.from(columns, (column, index) =>
      computeWeight(row, column, counts[starts[row] + index]),
    );
    return { columns, values };
  });
  const options = { seed, basisRows: BASIS_NOUN_COUNT, power: 0.7 };
  const { rows, columns, lengths } = await factorise(
    weightedRows,
    columnProbabilities.length,
    VECTOR_WIDTH,
    options,
  );
  const classCount = Math.ceil(Math.min(nouns.length, BASIS_NOUN_COUNT) / NOUNS_PER_CLASS);
  const classes = await cluster(rows, VECTOR_WIDTH, classCount, seed);

  const computeVector: NounSpace["computeVector"] = (row, target, excluded) => {
    const noun = nouns[row];
    const count = excluded?.association.getCount(excluded.head, noun) ?? 0;
    const context = excluded?.association.contextRows[excluded.head] ?? 0;
    target.set(rows.subarray(row * VECTOR_WIDTH, (row + 1) * VECTOR_WIDTH));
    if (count > 0 && lengths[row] > 0 && getCountAt(profiles, row, context) > 0) {
      const scale = computeWeight(row, context, count) / lengths[row];
      for (let index = 0; index < VECTOR_WIDTH; index++)
        target[index] -= scale * columns[context * VECTOR_WIDTH + index];
      if (toUnitLength(target) < 1e-3) target.fill(0);
    }
    const frequency = frequencies[noun];
    for (const [index, association] of associations.entries()) {
      const headCount =
        association.headCounts[noun] - Number(count > 0 && association === excluded?.association);
      target[DIRECTION_COUNT + index] = 0.2 * Math.log(Math.max(1, headCount) / (0.4 * frequency ** 0.75));
    }
    target[VECTOR_WIDTH - 1] = 0.2 * Math.log(frequency / 100);
  };
  return { nouns, rowsByNoun, frequencies, classes, vectors: rows, computeVector };
}
