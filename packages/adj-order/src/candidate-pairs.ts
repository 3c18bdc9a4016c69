import { type CountSource, hashString } from "@tallygram/core/internal";
import { TAG_PATTERNS } from "./features.ts";
import { sharedModel } from "./model.ts";

/** The minimum fraction of a word's occurrences that must be tagged as adjectives. */
const MIN_ADJECTIVE_FRACTION = 0.3;

/**
 * Returns each index at which two consecutive tokens are both frequently adjectives in English. It needs no tagger.
 * @param counts The embedded English counts, which match the shipped model's adjective counts.
 */
export async function findCandidateAdjectivePairs(
  tokenCount: number,
  getToken: (index: number) => string,
  counts: CountSource,
): Promise<number[]> {
  const { countTable } = await sharedModel();
  const getAdjectiveCount = (index: number): number =>
    countTable.getCount(TAG_PATTERNS.unigram.computeKey(hashString(getToken(index).toLowerCase())));
  const starts: number[] = [];
  for (let index = 0, isAfterAdjective = false; index < tokenCount; index++) {
    const isAdjective = getAdjectiveCount(index) > 0;
    if (isAdjective && isAfterAdjective) starts.push(index - 1);
    isAfterAdjective = isAdjective;
  }
  const totals = await counts.counts(starts.flatMap((start) => [getToken(start), getToken(start + 1)]));
  return starts.filter((start, row) =>
    [0, 1].every(
      (offset) => getAdjectiveCount(start + offset) >= MIN_ADJECTIVE_FRACTION * totals[2 * row + offset],
    ),
  );
}
