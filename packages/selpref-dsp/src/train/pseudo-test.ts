import { createRandom } from "@tallygram/core/internal";
import { buildCountRows } from "@tallygram/numeric";
import { Association } from "../counts/association.ts";
import { forEachInRow, type PairCounts } from "../counts/counter.ts";
import type { Relation } from "../spec.ts";
import { createNegativeSampler } from "./negatives.ts";

/** A positive noun of `head` with its pseudo-negatives. All are indices of an `Association`. */
export type Trial = { head: number; positive: number; negatives: number[] };

export interface PseudoTest {
  developmentTrials: Trial[];
  testTrials: Trial[];
  /** The counts without the pairs of any trial. */
  counts: PairCounts;
  /** For each context row, the nouns of its trials, which training must not sample as negatives. */
  heldOutPairs: Map<number, Set<number>>;
}

/** The fraction of the positives that is held out for each of the two sets of trials. */
const HELD_OUT_FRACTION = 0.025;

/** Holds out pairs of `relation` for a pseudo-disambiguation test (Bergsma 2010, section 6.4.3). */
export function createPseudoTest(counts: PairCounts, relation: Relation, seed = 1): PseudoTest {
  const { uses: contextCounts } = counts;
  const association = new Association(contextCounts, relation);
  const random = createRandom(seed);
  const sampleNegatives = createNegativeSampler(association, random);
  const developmentTrials: Trial[] = [];
  const testTrials: Trial[] = [];
  const heldOutPairs = new Map<number, Set<number>>();
  for (const [head, row] of association.contextRows.entries()) {
    const positives = association.findPositives(head);
    for (const [index, negatives] of sampleNegatives(positives).entries()) {
      const trials = [developmentTrials, testTrials][Math.floor(random() / HELD_OUT_FRACTION)];
      if (!trials || negatives.length === 0) continue;
      trials.push({ head, positive: positives[index], negatives });
      for (const noun of [positives[index], ...negatives]) heldOutPairs.getOrInsert(row, new Set()).add(noun);
    }
  }
  const remainingRows = buildCountRows(contextCounts.rows.length, (addCell) => {
    for (const row of contextCounts.rows.keys()) {
      const heldOutNouns = heldOutPairs.get(row);
      forEachInRow(contextCounts, row, (noun, count) => {
        if (!heldOutNouns?.has(noun)) addCell(row, noun, count);
      });
    }
  });
  const remainingCounts = { ...counts, uses: { ...contextCounts, ...remainingRows } };
  return { developmentTrials, testTrials, heldOutPairs, counts: remainingCounts };
}
