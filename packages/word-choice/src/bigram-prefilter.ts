// Discards most correct uses of a confusable word from two bigram counts, so that the network need not score them.
import { type CountIndex, type CountSource, type EncodedText, MAX_ORDER } from "@tallygram/core/internal";
import { MIN_LARGE_SET_SIZE } from "./decision.ts";
import { encodeCandidates, filterOccurrences, type Occurrences } from "./gaps.ts";

/** On the tuning text, this ratio discards about 0.2% of the errors that the full model finds. */
const MIN_BIGRAM_RATIO = 12;
/** The `minCount` of the counts that the ratio was tuned on. */
const TUNING_MIN_COUNT = 5;

/** A member's first and last word ids. For a phrase, their bigrams overstate how well it fits. */
type BoundaryWords = { first: number; last: number; isSingleWord: boolean };

const boundaryCache = new WeakMap<CountSource, WeakMap<readonly string[], BoundaryWords[]>>();

const splitToken = (source: CountSource, id: number): readonly number[] =>
  source.getSubtokenIds?.(id) ?? [id];

function getBoundaryWords(source: CountSource, members: readonly string[]): BoundaryWords[] {
  const cache = boundaryCache.getOrInsertComputed(source, () => new WeakMap());
  return cache.getOrInsertComputed(members, () =>
    encodeCandidates(members, source)
      .map((ids) => ids.flatMap((id) => splitToken(source, id)))
      .map((ids) => ({ first: ids[0], last: ids[ids.length - 1], isSingleWord: ids.length === 1 })),
  );
}

/** Returns two counts for each gap and member: those of its bigrams with the previous and with the next token. */
function countBigrams(source: CountIndex, ids: Uint32Array, groups: Occurrences[]): Promise<Float64Array> {
  const cellCount = groups.reduce((sum, gaps) => sum + gaps.positions.length * gaps.candidates.length, 0);
  const bigrams = new Uint32Array(2 * cellCount * MAX_ORDER);
  let offset = 0;
  for (const { positions, widths, candidates } of groups) {
    const members = getBoundaryWords(source, candidates);
    for (let gapIndex = 0; gapIndex < positions.length; gapIndex++) {
      const previous = splitToken(source, ids[positions[gapIndex] - 1]).at(-1) as number;
      const next = splitToken(source, ids[positions[gapIndex] + widths[gapIndex]])[0];
      for (const { first, last } of members) {
        // An unknown second word (id 0) would end the n-gram and give a unigram count, so the first is zeroed too.
        bigrams[offset] = first && previous;
        bigrams[offset + 1] = first;
        bigrams[offset + MAX_ORDER] = next && last;
        bigrams[offset + MAX_ORDER + 1] = next;
        offset += 2 * MAX_ORDER;
      }
    }
  }
  return source.getCountsByIds(bigrams);
}

/**
 * Removes the occurrences, in small sets, where the product of the observed word's two bigram counts is at least
 * `MIN_BIGRAM_RATIO` times that of every alternative.
 */
export async function filterByBigramRatio(
  source: CountSource | CountIndex,
  encoded: EncodedText,
  groups: Occurrences[],
): Promise<Occurrences[]> {
  if (!("getCountsByIds" in source)) return groups;
  const isSmallSet = ({ candidates }: Occurrences): boolean => candidates.length < MIN_LARGE_SET_SIZE;
  const counts = await countBigrams(source, encoded.ids, groups.filter(isSmallSet));
  // Counts that were pruned more need more smoothing.
  const smoothing = Math.max(1, source.fingerprint.minCount / TUNING_MIN_COUNT);
  const getProduct = (cell: number): number =>
    (counts[2 * cell] + smoothing) * (counts[2 * cell + 1] + smoothing);
  let nextCell = 0;
  return groups.flatMap((gaps) => {
    if (!isSmallSet(gaps)) return gaps;
    const members = getBoundaryWords(source, gaps.candidates);
    const firstCell = nextCell;
    nextCell += gaps.positions.length * members.length;
    return filterOccurrences(gaps, (gapIndex) => {
      const row = firstCell + gapIndex * members.length;
      const observed = gaps.observed[gapIndex];
      if (!members[observed].isSingleWord) return true;
      const threshold = getProduct(row + observed) / MIN_BIGRAM_RATIO;
      for (let member = 0; member < members.length; member++)
        if (member !== observed && getProduct(row + member) > threshold) return true;
      return false;
    });
  });
}
