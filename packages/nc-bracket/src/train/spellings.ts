import { Counter, hashString, NO_WORD } from "@tallygram/core/internal";
import type { TaskCounts } from "@tallygram/features/internal";
import { inflectNoun } from "../noun-inflection.ts";
import { computeSpellingKey, HYPHENATED_KEY, JOINED_KEY } from "../pair-counts.ts";

// A part must be frequent and long. Otherwise most words would split into two nouns by coincidence.
const MAX_PART_RANK = 25_000;
const MIN_PART_LENGTH = 3;

/** Counts the unigrams that consist of two nouns, hyphenated or joined, by `computeSpellingKey`. */
export async function countSpellings(counts: TaskCounts): Promise<Map<number, number>> {
  const { untagged } = counts;
  const totals = new Counter<number>();
  function getNounHash(part: string): number | undefined {
    const id = part.length < MIN_PART_LENGTH ? NO_WORD : untagged.wordId(part);
    const isNoun = id !== NO_WORD && id <= MAX_PART_RANK && counts.getTaggedId(part, "NN", "NNS") !== NO_WORD;
    return isNoun ? hashString(inflectNoun(part, counts)[0]) : undefined;
  }
  for await (const rows of untagged.rows({ order: 1 })) {
    for (let row = 0; row < rows.length; row++) {
      const word = untagged.vocabulary.word(rows.word(row, 0)).toLowerCase();
      for (let boundary = MIN_PART_LENGTH; boundary < Math.min(word.length, 30); boundary++) {
        const modifier = getNounHash(word.slice(0, boundary));
        if (modifier === undefined) continue;
        const hasHyphen = word[boundary] === "-";
        const head = getNounHash(word.slice(boundary + Number(hasHyphen)));
        if (head === undefined) continue;
        const spelling = hasHyphen ? HYPHENATED_KEY : JOINED_KEY;
        totals.add(computeSpellingKey(spelling, modifier, head), rows.count(row));
      }
    }
  }
  return totals;
}
