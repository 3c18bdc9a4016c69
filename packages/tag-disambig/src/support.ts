// Converts votes into support for each tag of each word and token. The constants were tuned on development sets.

import { Counter } from "@tallygram/core/internal";
import { splitTag } from "./dictionary.ts";
import { type Lattice, normalizeRows } from "./lattice.ts";
import type { Votes } from "./votes.ts";

/** Votes are divided by the tag's mean vote fraction to this power; otherwise a rare tag could never win. */
const PRIOR_EXPONENTS = { tags: 0.75, parses: 0 };
/** The exponents of the votes at a token, and of the votes at all the tokens of its word. */
const TOKEN_EXPONENTS = { tags: 0.5, parses: 0.2 };
const WORD_EXPONENT = 0.4;
const SMOOTHING = 0.001;
/**
 * Frequent words tend to be closed-class, so support is divided by a power of the number of words that have the tag.
 * The exponent approaches this value as a word's count grows, and is half of it at `HALF_EXPONENT_COUNT`.
 */
const CLASS_SIZE_EXPONENT = 0.75;
const HALF_EXPONENT_COUNT = 20;
const CERTAINTY_EXPONENT = 0.25;
/** Reduction drops a frequent word's tags whose support is under this fraction of that of its best tag. */
const MIN_SUPPORT_RATIO = 0.1;

export interface Support {
  /** For each cell: its fraction of its token's support. */
  byCell: Float64Array;
  /** For each entry: the count of its word, or 0 if reduction drops it. */
  entryCounts: Float64Array;
}

/**
 * Returns each entry's product, over the features of its parse, of how often a word that may have the feature has it in
 * every parse. Some features, such as P2sg, are rarely unambiguous.
 */
function computeCertainties({ entryTags, entryStarts }: Lattice): number[] {
  const entryFeatures = entryTags.map((tag) => splitTag(tag).form.split(/\^DB\+|\+/));
  const possibleCounts = new Counter<string>();
  const certainCounts = new Counter<string>();
  for (let word = 1; word < entryStarts.length; word++) {
    const parses = entryFeatures.slice(entryStarts[word - 1], entryStarts[word]);
    for (const feature of new Set(parses.flat())) {
      possibleCounts.add(feature);
      if (parses.every((parse) => parse.includes(feature))) certainCounts.add(feature);
    }
  }
  const multiplyByCertainty = (product: number, feature: string): number =>
    (product * (certainCounts.getCount(feature) + 0.5)) / (possibleCounts.getCount(feature) + 1);
  return entryFeatures.map((features) => features.reduce(multiplyByCertainty, 1));
}

export function computeSupport(lattice: Lattice, votes: Votes, hasParses: boolean): Support {
  const { cellEntries, entryStarts, cellStarts, entryTags } = lattice;
  const tagKind = hasParses ? "parses" : "tags";
  const tokenSupport = votes.fractions.map((fraction, cell) => {
    const mean = votes.meanFractions[cellEntries[cell]];
    return (fraction + mean / 10 + SMOOTHING) / (mean + SMOOTHING) ** PRIOR_EXPONENTS[tagKind];
  });
  const entryCounts = lattice.sumByEntry(tokenSupport.map(() => 1));
  const forms = entryTags.map((tag) => splitTag(tag).form);
  const classSizes = new Counter(forms);
  const certainties = hasParses ? computeCertainties(lattice) : undefined;
  const wordSupport = lattice.sumByEntry(tokenSupport).map((sum, entry) => {
    const exponent = (-CLASS_SIZE_EXPONENT * entryCounts[entry]) / (entryCounts[entry] + HALF_EXPONENT_COUNT);
    const certainty = certainties?.[entry] ?? 1;
    return sum * classSizes.getCount(forms[entry]) ** exponent * certainty ** CERTAINTY_EXPONENT;
  });

  for (let word = 1; word < entryStarts.length; word++) {
    const start = entryStarts[word - 1];
    const supports = wordSupport.subarray(start, entryStarts[word]);
    const threshold =
      (MIN_SUPPORT_RATIO * Math.max(...supports) * entryCounts[start]) / (entryCounts[start] + 3);
    for (const [index, support] of supports.entries())
      if (support < threshold) entryCounts[start + index] = 0;
  }
  const byCell = tokenSupport.map(
    (support, cell) => support ** TOKEN_EXPONENTS[tagKind] * wordSupport[cellEntries[cell]] ** WORD_EXPONENT,
  );
  return { byCell: normalizeRows(byCell, cellStarts), entryCounts };
}
