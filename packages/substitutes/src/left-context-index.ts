import { advanceAncestors, descendToLevel, getSuffix, type Levels } from "./lm/trie.ts";
import type { Pattern, PatternIndex, Range } from "./pattern.ts";
import { createSharedArray } from "./shared-array.ts";
import { findLowerBoundBranchless } from "./sorting.ts";

/**
 * Indexes the n-grams of one pattern shape that has words before the gap. When a left context (the anchor) first
 * occurs, its n-grams are sorted by right context and then by filler. The arrays have capacity for every anchor, as
 * pages that are never written take no memory.
 * @param gainBits The gain table for the pattern's order.
 */
export function createLeftContextIndex(
  levels: Levels,
  { left, right }: Pattern,
  gainBits: Uint32Array,
): PatternIndex {
  const countNodes = (order: number): number => levels[Math.max(order, 1) - 1].suffixes.length;
  const depth = left + right;
  const capacity = countNodes(depth + 1);
  const entries = createSharedArray(Uint32Array, 2 * capacity);
  /** A run is an anchor's entries with one right context. For each run: that context's node, and its first entry. */
  const runNodes = new Uint32Array(capacity + 2);
  const runStarts = new Uint32Array(capacity + 2);
  /** For each anchor: its start and end run. Run 0 is unused, so zeros mean that the anchor is not indexed yet. */
  const runBounds = new Uint32Array(2 * countNodes(left));
  /** The counting sort's buffer, by right context node. All zeros between uses. */
  const cursors = new Uint32Array(countNodes(right));
  const path = new Uint32Array(levels.length);
  let runCount = 1;

  /** Indexes the n-grams below `anchor`, with a counting sort over only the keys that occur. */
  function addAnchor(anchor: number): void {
    const endNode = descendToLevel(levels, path, left - 1, anchor, depth);
    const startRun = runCount;
    let endRun = startRun;
    for (let node = path[depth]; node < endNode; node++) {
      const rightNode = getSuffix(levels, depth + 1, node, right);
      if (cursors[rightNode]++ === 0) runNodes[endRun++] = rightNode;
    }
    if (endRun > startRun + 1) runNodes.subarray(startRun, endRun).sort();
    for (let run = startRun; run < endRun; run++) {
      runStarts[run + 1] = runStarts[run] + cursors[runNodes[run]];
      cursors[runNodes[run]] = runStarts[run];
    }
    for (let node = path[depth]; node < endNode; node++) {
      const entry = cursors[getSuffix(levels, depth + 1, node, right)]++;
      path[depth] = node;
      advanceAncestors(levels, path, depth, left);
      entries[2 * entry] = getSuffix(levels, left + 1, path[left], 1);
      entries[2 * entry + 1] = gainBits[node];
    }
    for (let run = startRun; run < endRun; run++) cursors[runNodes[run]] = 0;
    runBounds[2 * anchor] = startRun;
    runBounds[2 * anchor + 1] = runCount = endRun;
  }

  function findRange({ anchor, rightNode }: Pattern): Range {
    if (runBounds[2 * anchor] === 0) addAnchor(anchor);
    const endRun = runBounds[2 * anchor + 1];
    const run = findLowerBoundBranchless(runNodes, rightNode, runBounds[2 * anchor], endRun);
    const isPresent = run < endRun && runNodes[run] === rightNode;
    return { start: runStarts[run], end: runStarts[run + Number(isPresent)] };
  }
  return { entries, findRange };
}
