import type { LanguageModel } from "./lm/language-model.ts";
import { findChild, findNode, NO_NODE } from "./lm/trie.ts";

/** Matches the n-grams that have a gap's `left` preceding words, any filler, and its `right` following words. */
export interface Pattern {
  left: number;
  right: number;
  /** The node of the words before the gap or, if `left` is 0, the id of the word after it. */
  anchor: number;
  /** The node of the words after the gap, or 0 if `right` is 0. */
  rightNode: number;
  /** Whether the gap replaces a sentence's end marker. */
  isAtEnd: boolean;
}

/** The entries of a pattern's fillers, from `start` to before `end`. */
export interface Range {
  start: number;
  end: number;
}

/** The filler lists of one pattern shape. */
export interface PatternIndex {
  /** For each n-gram: its filler and the float bits of its gain. */
  entries: Uint32Array;
  findRange(pattern: Pattern): Range;
}

/** Returns the patterns around the gap at `ids[position]` whose contexts are in `model`, by `right`, then `left`. */
export function findPatterns(model: LanguageModel, ids: Uint32Array, position: number): Pattern[] {
  const { levels, order, startId, endId } = model;
  // anchors[left] is the anchor of the patterns with `left` words before the gap.
  const anchors = [ids[position + 1] ?? 0];
  for (let left = 1; left < order && ids[position - left + 1] !== startId; left++) {
    const node = findNode(levels, ids, position - left, position);
    if (node === NO_NODE) break;
    anchors.push(node);
  }
  const isAtEnd = ids[position] === endId;
  const patterns: Pattern[] = [];
  for (let right = 0, rightNode = 0; right < order && rightNode !== NO_NODE; right++) {
    for (let left = Number(right === 0); left < anchors.length && left + right < order; left++)
      patterns.push({ left, right, anchor: anchors[left], rightNode, isAtEnd });
    if (ids[position + right] === endId || right + 1 === order) break;
    const nextWord = ids[position + right + 1];
    rightNode = right === 0 ? nextWord : findChild(levels, right, rightNode, nextWord);
  }
  return patterns;
}
