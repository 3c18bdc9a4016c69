import { findLowerBoundBranchless } from "../sorting.ts";

export const NO_NODE = -1;

/**
 * The sorted n-grams of one order. A node is an index into a level, and the level's depth is its order - 1.
 * A unigram's node is its word id, so node 0 of the first level is unused.
 */
export interface TrieLevel {
  /** The children of node `i` are the next level's nodes from `childStarts[i]` to before `childStarts[i + 1]`. */
  childStarts: Uint32Array;
  /** For each n-gram, the node of the n-gram without its first word; 0 for a unigram. Ascending among siblings. */
  suffixes: Uint32Array;
}

/** A trie, by depth. */
export type Levels = readonly TrieLevel[];

/** Returns the node of the last `length` words of `node`, an n-gram of `order`. For `length` 1, that is a word id. */
export function getSuffix(levels: Levels, order: number, node: number, length: number): number {
  for (let depth = order - 1; depth >= length; depth--) node = levels[depth].suffixes[node];
  return node;
}

/** `path` has a node for each depth. Advances those from `minDepth` on to the ancestors of `path[nodeDepth]`. */
export function advanceAncestors(levels: Levels, path: Uint32Array, nodeDepth: number, minDepth = 0): void {
  for (let depth = nodeDepth - 1; depth >= minDepth; depth--) {
    const { childStarts } = levels[depth];
    const child = path[depth + 1];
    let parent = path[depth];
    while (childStarts[parent + 1] <= child) parent++;
    path[depth] = parent;
  }
}

/**
 * Stores `node` at `path[nodeDepth]`, and its first descendant at each depth down to `targetDepth`.
 * Returns the node after its last descendant at `targetDepth`.
 */
export function descendToLevel(
  levels: Levels,
  path: Uint32Array,
  nodeDepth: number,
  node: number,
  targetDepth: number,
): number {
  let end = node + 1;
  path[nodeDepth] = node;
  for (let depth = nodeDepth; depth < targetDepth; depth++) {
    path[depth + 1] = levels[depth].childStarts[path[depth]];
    end = levels[depth].childStarts[end];
  }
  return end;
}

/** Returns the node that extends `node`, an n-gram of `order`, by `word`; or `NO_NODE`. */
export function findChild(levels: Levels, order: number, node: number, word: number): number {
  const parents = levels[order - 1];
  const start = parents.childStarts[node];
  const end = parents.childStarts[node + 1];
  if (start === end) return NO_NODE;
  const suffix = order === 1 ? word : findChild(levels, order - 1, parents.suffixes[node], word);
  if (suffix === NO_NODE) return NO_NODE;
  const { suffixes } = levels[order];
  const child = findLowerBoundBranchless(suffixes, suffix, start, end);
  return child < end && suffixes[child] === suffix ? child : NO_NODE;
}

/** Returns the node of the n-gram in `ids` from `start` to before `end`, or `NO_NODE`. */
export function findNode(levels: Levels, ids: Uint32Array, start: number, end: number): number {
  let node = ids[start];
  for (let index = start + 1; index < end && node !== NO_NODE; index++)
    node = findChild(levels, index - start, node, ids[index]);
  return node;
}

/** Returns the result of `computeValue` for each node of `order`, which must be at least 2. */
export function mapNodes(
  levels: Levels,
  order: number,
  computeValue: (context: number, node: number) => number,
): Float32Array {
  const { childStarts } = levels[order - 2];
  const values = new Float32Array(levels[order - 1].suffixes.length);
  for (let node = 0, context = 0; node < values.length; node++) {
    while (childStarts[context + 1] <= node) context++;
    values[node] = computeValue(context, node);
  }
  return values;
}
