// Finds a gap's filler lists by walking the trie, which is fastest for a few gaps. Below any node, the suffixes of one
// order ascend. So the n-grams with words on both sides of the gap are the intersection of two sorted lists: the nodes
// below the left context, and the nodes of the pattern whose left context is one word shorter.

import { ensureCapacity } from "@tallygram/core/internal";
import { computeGain } from "./gains.ts";
import type { LanguageModel } from "./lm/language-model.ts";
import { advanceAncestors, descendToLevel, getSuffix, type Levels } from "./lm/trie.ts";
import type { Pattern, Range } from "./pattern.ts";
import { findLowerBoundBranchless } from "./sorting.ts";
import { createSuffixFinder, type SuffixFinder } from "./suffix-finder.ts";

const gainFloat = new Float32Array(1);
const gainBits = new Uint32Array(gainFloat.buffer);
const suffixFinders = new WeakMap<Levels, SuffixFinder>();

interface TrieWalker {
  /** If `pattern` has words on both sides, `shorter` must be the range for one word fewer on the left. */
  findRange(pattern: Pattern, shorter: Range): Range;
  /** Returns the entries that the ranges refer to. */
  copyEntries(): Uint32Array;
}

/** Creates a walker for one batch. Its lists omit the words that `baseScores` excludes, except at a sentence's end. */
export function createTrieWalker(model: LanguageModel, baseScores: Float32Array): TrieWalker {
  const { levels } = model;
  const rangesByPattern = new Map<string, Range>();
  /** The current node and its ancestors, by depth. */
  const path = new Uint32Array(model.order);
  /** For each n-gram found: its filler and the float bits of its gain, and its node. */
  let entries = new Uint32Array(2048);
  let nodes = new Uint32Array(1024);
  let entryCount = 0;

  /** `path` must hold the ancestors of `node`, or nodes before them. */
  function addNode({ left, right, isAtEnd }: Pattern, node: number): void {
    const depth = left + right;
    path[depth] = node;
    advanceAncestors(levels, path, depth, left);
    const filler = getSuffix(levels, left + 1, path[left], 1);
    if (!isAtEnd && (filler >= baseScores.length || baseScores[filler] === -Infinity)) return;
    const entry = entryCount++;
    if (entry === nodes.length) {
      nodes = ensureCapacity(nodes, entry + 1);
      entries = ensureCapacity(entries, 2 * nodes.length);
    }
    gainFloat[0] = computeGain(model, depth + 1, path[depth - 1], node, isAtEnd);
    entries[2 * entry] = filler;
    entries[2 * entry + 1] = gainBits[0];
    nodes[entry] = node;
  }

  function addGapInitial(pattern: Pattern): void {
    const findBySuffix = suffixFinders.getOrInsertComputed(levels, createSuffixFinder);
    findBySuffix(pattern, baseScores.length, (minFirstWord, bigram, node) => {
      path[0] = minFirstWord;
      descendToLevel(levels, path, 1, bigram, pattern.right);
      addNode(pattern, node);
    });
  }

  function addGapFinal(pattern: Pattern): void {
    const { left, anchor } = pattern;
    const end = descendToLevel(levels, path, left - 1, anchor, left);
    for (let node = path[left]; node < end; node++) addNode(pattern, node);
  }

  /** Adds the n-grams below the pattern's anchor whose suffix is in the sorted list `targets`. */
  function addGapMedial(pattern: Pattern, targets: Uint32Array): void {
    const { left, right, anchor } = pattern;
    const { suffixes } = levels[left + right];
    const end = descendToLevel(levels, path, left - 1, anchor, left + right);
    for (let node = path[left + right], index = 0; node < end && index < targets.length;) {
      const suffix = suffixes[node];
      if (suffix < targets[index]) node = findLowerBoundBranchless(suffixes, targets[index], node, end);
      else if (suffix > targets[index])
        index = findLowerBoundBranchless(targets, suffix, index, targets.length);
      else addNode(pattern, node++);
    }
  }

  const findRange = (pattern: Pattern, shorter: Range): Range =>
    rangesByPattern.getOrInsertComputed(Object.values(pattern).join(), () => {
      const start = entryCount;
      if (pattern.left === 0) addGapInitial(pattern);
      else if (pattern.right === 0) addGapFinal(pattern);
      else addGapMedial(pattern, nodes.subarray(shorter.start, shorter.end));
      return { start, end: entryCount };
    });
  return { findRange, copyEntries: () => entries.slice(0, 2 * entryCount) };
}
