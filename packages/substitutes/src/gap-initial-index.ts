import { descendToLevel, type Levels } from "./lm/trie.ts";
import type { Pattern, PatternIndex, Range } from "./pattern.ts";
import { createSharedArray } from "./shared-array.ts";
import { computeBucketStarts } from "./sorting.ts";

/**
 * Indexes the n-grams of one order by suffix, for patterns that start with the gap. N-grams with the same suffix are
 * scattered over the trie, so one counting sort of all of them is faster than many walks.
 * @param gainBits The gain table for the pattern's order.
 */
export function createGapInitialIndex(
  levels: Levels,
  { right }: Pattern,
  gainBits: Uint32Array,
): PatternIndex {
  const { suffixes } = levels[right];
  const cursors = computeBucketStarts(suffixes, levels[right - 1].suffixes.length);
  const entries = createSharedArray(Uint32Array, 2 * suffixes.length);
  const path = new Uint32Array(right + 1);
  for (let word = 0, node = 0; node < suffixes.length; word++)
    for (const end = descendToLevel(levels, path, 0, word, right); node < end; node++) {
      const entry = cursors[suffixes[node]]++;
      entries[2 * entry] = word;
      entries[2 * entry + 1] = gainBits[node];
    }
  // Each cursor is now the index after its suffix's last entry.
  const findRange = ({ rightNode }: Pattern): Range => ({
    start: rightNode > 0 ? cursors[rightNode - 1] : 0,
    end: cursors[rightNode],
  });
  return { entries, findRange };
}
