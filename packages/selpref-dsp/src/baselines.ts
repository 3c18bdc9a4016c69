// The comparison systems of Bergsma (2010), section 6.4.3.

import { type CountSource, memoize } from "@tallygram/core/internal";
import { buildCountRows, type CountRows, computeRowTotals, transpose } from "@tallygram/numeric";
import type { Association } from "./counts/association.ts";
import { forEachInRow, type PairCounts } from "./counts/counter.ts";
import { ANY_CONTEXT, type WordClass } from "./relations.ts";

/** Estimates the mutual information of two indices of an `Association`. Returns undefined if there is no evidence. */
export type Scorer = (head: number, noun: number) => number | undefined;

/** Creates a scorer that smooths over the `neighborCount` most similar words: 20 by default, and at most 200. */
export type SmoothedScorerFactory = (neighborCount?: number) => Scorer;

type Neighbor = [row: number, similarity: number];

const DEFAULT_NEIGHBOR_COUNT = 20;
const MAX_NEIGHBOR_COUNT = 200;
/** `erk` ignores contexts with more distinct nouns. They are uninformative, and would dominate the running time. */
const MAX_CONTEXT_SIZE = 10_000;

/** Returns the unsmoothed pointwise mutual information of the pairs in `association`. */
export function mutualInformation(association: Association): Scorer {
  return (head, noun) => {
    const count = association.getCount(head, noun);
    return count > 0 ? Math.log(count / association.getExpectedCount(head, noun)) : undefined;
  };
}

/** Returns the other rows that are most similar to `row`, in descending order of similarity. */
type Thesaurus = (row: number) => Neighbor[];

/**
 * Lin's (1998) thesaurus. The similarity of two rows is the fraction of their positive PMI that is in shared columns.
 */
export function createThesaurus(
  counts: CountRows,
  columnCount: number,
  neighborCount = MAX_NEIGHBOR_COUNT,
): Thesaurus {
  const rowTotals = computeRowTotals(counts);
  const columnTotals = computeRowTotals(transpose(counts, columnCount));
  const total = rowTotals.reduce((sum, count) => sum + count, 0);
  const pmiRows = buildCountRows(rowTotals.length, (addCell) => {
    for (const [row, rowTotal] of rowTotals.entries())
      forEachInRow(counts, row, (column, count) => {
        const information = Math.log((count * total) / (rowTotal * columnTotals[column]));
        // `CountRows` holds integers, so the unit is 0.001.
        if (information > 0) addCell(row, column, 1000 * information);
      });
  });
  const { starts, columns: otherRows, counts: otherValues } = transpose(pmiRows, columnCount);
  const pmiTotals = computeRowTotals(pmiRows);
  const overlaps = new Float64Array(rowTotals.length);
  return memoize((row: number) => {
    overlaps.fill(0);
    forEachInRow(pmiRows, row, (column, value) => {
      for (let entry = starts[column]; entry < starts[column + 1]; entry++)
        overlaps[otherRows[entry]] += value + otherValues[entry];
    });
    let neighbors: Neighbor[] = [];
    const selectBest = (): Neighbor[] => neighbors.sort((a, b) => b[1] - a[1]).slice(0, neighborCount);
    for (let other = 0, threshold = 0; other < overlaps.length; other++) {
      const similarity = overlaps[other] / (pmiTotals[row] + pmiTotals[other]);
      if (other !== row && similarity > threshold) neighbors.push([other, similarity]);
      if (neighbors.length < 2 * neighborCount) continue;
      neighbors = selectBest();
      threshold = neighbors[neighborCount - 1][1];
    }
    return selectBest();
  }, rowTotals.length);
}

/** The score is the log of the similarity-weighted mean of count / expected count, over the attested similar pairs. */
function createSmoother(
  association: Association,
  findNeighbors: Thesaurus,
  replaced: "head" | "noun",
): SmoothedScorerFactory {
  return (neighborCount = DEFAULT_NEIGHBOR_COUNT) =>
    (head, noun) => {
      const pair = { head, noun };
      let sum = 0;
      let totalWeight = 0;
      for (const [neighbor, similarity] of findNeighbors(pair[replaced]).slice(0, neighborCount)) {
        pair[replaced] = neighbor;
        const count = association.getCount(pair.head, pair.noun);
        if (count === 0) continue;
        sum += (similarity * count) / association.getExpectedCount(pair.head, pair.noun);
        totalWeight += similarity;
      }
      return totalWeight > 0 ? Math.log(sum / totalWeight) : undefined;
    };
}

/** Dagan, Lee and Pereira (1999): scores a pair of `association` by the association of its noun with similar heads. */
export function dagan(association: Association): SmoothedScorerFactory {
  return createSmoother(
    association,
    createThesaurus(association.pairs, association.nounTotals.length),
    "head",
  );
}

/**
 * Erk (2007): scores a pair of `association` by the association of its head with similar nouns.
 * @param counts The counts that `association` was built from. Nouns are compared by their contexts in them.
 */
export function erk(association: Association, counts: PairCounts): SmoothedScorerFactory {
  const { rows: contexts, names: nouns, starts } = counts.uses;
  const profiles = buildCountRows(nouns.length, (addCell) => {
    for (const [row, context] of contexts.entries())
      if (context !== ANY_CONTEXT && starts[row + 1] - starts[row] <= MAX_CONTEXT_SIZE)
        forEachInRow(counts.uses, row, (noun, count) => {
          if (association.nounTotals[noun] > 0) addCell(noun, row, count);
        });
  });
  return createSmoother(association, createThesaurus(profiles, contexts.length), "noun");
}

/**
 * Keller and Lapata (2003): scores a verb lemma and a noun lemma by the mutual information of the n-grams "verb
 * (the|a|an)? noun" in all inflections. The score is undefined if there are none.
 * @param source The n-gram counts.
 * @param counts The result of `countPairs`, which supplies the inflected forms.
 */
export function kellerLapata(
  source: CountSource,
  counts: PairCounts,
): (verb: string, noun: string) => Promise<number | undefined> {
  const { forms } = counts;
  const formsByLemma = new Map<string, string[]>();
  for (const [row, name] of forms.rows.entries()) {
    const prefix = name.slice(0, name.indexOf(":") + 1);
    forEachInRow(forms, row, (lemma) =>
      formsByLemma.getOrInsert(prefix + forms.names[lemma], []).push(name.slice(prefix.length)),
    );
  }
  const getForms = (wordClass: WordClass, lemma: string): string[] =>
    formsByLemma.get(`${wordClass}:${lemma}`) ?? [lemma];
  return async (verb, noun) => {
    const [mainVerb, ...particles] = verb.split(" ");
    const verbForms = getForms("verb", mainVerb).map((form) => [form, ...particles].join(" "));
    const nounForms = getForms("noun", noun);
    const objects = ["the ", "a ", "an ", ""].flatMap((article) => nounForms.map((form) => article + form));
    const phrases = verbForms.flatMap((form) => objects.map((object) => `${form} ${object}`));
    const ngramCounts = await source.counts([...verbForms, ...nounForms, ...phrases]);
    const sumCounts = (start: number, { length }: string[]): number =>
      ngramCounts.subarray(start, start + length).reduce((sum, count) => sum + count, 0);
    const jointCount = sumCounts(verbForms.length + nounForms.length, phrases);
    const marginalProduct = sumCounts(0, verbForms) * sumCounts(verbForms.length, nounForms);
    return jointCount > 0 ? Math.log((jointCount * source.fingerprint.tokens) / marginalProduct) : undefined;
  };
}
