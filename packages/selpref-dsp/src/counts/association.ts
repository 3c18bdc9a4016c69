import { buildCountRows, type CountRows, computeRowTotals, getCountAt } from "@tallygram/numeric";
import { ANY_CONTEXT, formatContext } from "../relations.ts";
import type { Relation } from "../spec.ts";
import { type CooccurrenceTable, forEachInRow } from "./counter.ts";

/** As in Bergsma (2010), less frequent nouns are ignored. */
export const MIN_NOUN_FREQUENCY = 3;

/** Returns the frequency of each noun of `contextCounts`. */
export function computeNounFrequencies(contextCounts: CooccurrenceTable): Float64Array {
  const frequencies = new Float64Array(contextCounts.names.length);
  forEachInRow(contextCounts, contextCounts.rows.indexOf(ANY_CONTEXT), (noun, count) => {
    frequencies[noun] = count;
  });
  return frequencies;
}

/** The counts of one relation. A head is an index in `heads`, and a noun is an index in the table's `names`. */
export class Association {
  readonly relation: Relation;
  /** In descending order of frequency. */
  readonly heads: string[];
  /** The row of each head in the table of all contexts. */
  readonly contextRows: number[];
  /** A row for each head, and a column for each noun. */
  readonly pairs: CountRows;
  readonly headTotals: Float64Array;
  readonly nounTotals: Float64Array;
  /** The number of distinct heads of each noun. */
  readonly headCounts: Uint32Array;
  /** The frequency of each noun in any context. */
  readonly frequencies: Float64Array;
  readonly total: number;

  /** @param contextCounts The `uses` table of the result of `countPairs`. */
  constructor(contextCounts: CooccurrenceTable, relation: Relation) {
    const { rows: contexts, names: nouns } = contextCounts;
    const prefix = formatContext(relation, "");
    this.relation = relation;
    this.frequencies = computeNounFrequencies(contextCounts);
    this.contextRows = [...contexts.keys()].filter((row) => contexts[row].startsWith(prefix));
    this.heads = this.contextRows.map((row) => contexts[row].slice(prefix.length));
    this.pairs = buildCountRows(this.heads.length, (addCell) => {
      for (const [head, row] of this.contextRows.entries())
        forEachInRow(contextCounts, row, (noun, count) => {
          if (this.frequencies[noun] >= MIN_NOUN_FREQUENCY) addCell(head, noun, count);
        });
    });
    this.headTotals = computeRowTotals(this.pairs);
    this.total = this.headTotals.reduce((sum, count) => sum + count, 0);
    this.headCounts = new Uint32Array(nouns.length);
    this.nounTotals = new Float64Array(nouns.length);
    const { columns, counts } = this.pairs;
    for (let entry = 0; entry < columns.length; entry++) {
      this.headCounts[columns[entry]]++;
      this.nounTotals[columns[entry]] += counts[entry];
    }
  }

  /** Returns the count of a pair. */
  getCount(head: number, noun: number): number {
    return getCountAt(this.pairs, head, noun);
  }

  /** Returns the expected count of a pair if heads and nouns were independent. */
  getExpectedCount(head: number, noun: number): number {
    return (this.headTotals[head] * this.nounTotals[noun]) / this.total;
  }

  /** Returns the nouns whose mutual information with `head` is above 0 (Bergsma 2010, section 6.2). */
  findPositives(head: number): number[] {
    const nouns: number[] = [];
    forEachInRow(this.pairs, head, (noun, count) => {
      if (count > this.getExpectedCount(head, noun)) nouns.push(noun);
    });
    return nouns;
  }
}
