import { Counter } from "@tallygram/core/internal";
import { UNIT_COSTS } from "../aligner.ts";
import { PairFeatures } from "../features/pair-features.ts";
import { findLinks } from "../features/thesis.ts";
import { getMaxLength, type Measure } from "../measures.ts";
import type { WordPair } from "../spec.ts";

/**
 * The third approach of Tiedemann (1999): LCSR in which a pair of unmatched substrings is a partial match, weighted
 * by the Dice coefficient of the two substrings in `cognates`.
 */
export function trainTiedemann(cognates: readonly WordPair[]): Measure {
  const pair = new PairFeatures(UNIT_COSTS);
  function splitAlignment(foreign: string, english: string): { matchCount: number; mismatches: WordPair[] } {
    pair.setWords(foreign, english);
    const [foreignLinks, englishLinks] = findLinks(pair).map((links) => links.slice(1, -1));
    const mismatches: WordPair[] = [];
    for (let link = 1; link < foreignLinks.length; link++) {
      const foreignPart = foreign.slice(foreignLinks[link - 1], foreignLinks[link] - 1);
      const englishPart = english.slice(englishLinks[link - 1], englishLinks[link] - 1);
      if (foreignPart || englishPart) mismatches.push([foreignPart, englishPart]);
    }
    return { matchCount: foreignLinks.length - 2, mismatches };
  }
  const examples = cognates.flatMap(([foreign, english]) => splitAlignment(foreign, english).mismatches);
  const jointCounts = new Counter(examples.map((mismatch) => mismatch.join("\t")));
  const foreignCounts = new Counter(examples.map(([foreign]) => foreign));
  const englishCounts = new Counter(examples.map(([, english]) => english));
  // Adding 2 to the denominator discounts a mismatch that occurred only once.
  const computeDice = ([foreign, english]: WordPair): number =>
    (2 * jointCounts.getCount(`${foreign}\t${english}`)) /
    (foreignCounts.getCount(foreign) + englishCounts.getCount(english) + 2);
  return (foreign, english) => {
    const { matchCount, mismatches } = splitAlignment(foreign, english);
    const total = mismatches.reduce((sum, mismatch) => sum + computeDice(mismatch), matchCount);
    return total / getMaxLength(foreign, english);
  };
}
