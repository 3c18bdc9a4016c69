import type { Levels } from "./lm/trie.ts";
import type { Pattern } from "./pattern.ts";
import { computeBucketStarts, findLowerBoundBranchless, sortRowsByKey } from "./sorting.ts";

const STRIDE_BITS = 5;

/**
 * Calls `visit` for each n-gram that matches `pattern`, which starts with the gap, and whose filler's id is below
 * `idCount`. It gets that id or a slightly lower one, the node of the n-gram's first bigram, and the n-gram's node.
 */
export type SuffixFinder = (
  pattern: Pattern,
  idCount: number,
  visit: (minFirstWord: number, bigram: number, node: number) => void,
) => void;

/** Indexes the bigrams of `levels` by their second word, to find n-grams by their suffix. */
export function createSuffixFinder(levels: Levels): SuffixFinder {
  const [unigrams, { suffixes: secondWords }] = levels;
  const wordStarts = computeBucketStarts(secondWords, unigrams.suffixes.length);
  const sortedBigrams = sortRowsByKey(secondWords, wordStarts.slice());
  /** The first word of every 32nd bigram node. */
  const sampledFirstWords = new Uint32Array(Math.ceil(secondWords.length / 2 ** STRIDE_BITS));
  for (let index = 0, word = 0; index < sampledFirstWords.length; index++) {
    while (unigrams.childStarts[word + 1] <= index << STRIDE_BITS) word++;
    sampledFirstWords[index] = word;
  }

  return ({ anchor, right, rightNode }, idCount, visit) => {
    const anchorBigrams = sortedBigrams.subarray(wordStarts[anchor], wordStarts[anchor + 1]);
    const count = findLowerBoundBranchless(
      anchorBigrams,
      unigrams.childStarts[idCount],
      0,
      anchorBigrams.length,
    );
    const starts = anchorBigrams.slice(0, count);
    const ends = new Uint32Array(count);
    for (let index = 0; index < count; index++) ends[index] = starts[index] + 1;
    // The bigrams are far apart in memory, so all descend one level at a time, which overlaps their cache misses.
    for (const { childStarts } of levels.slice(1, right))
      for (let index = 0; index < count; index++) {
        starts[index] = childStarts[starts[index]];
        ends[index] = childStarts[ends[index]];
      }
    const { suffixes } = levels[right];
    for (let index = 0; index < count; index++) {
      const bigram = anchorBigrams[index];
      // Suffixes ascend among a bigram's descendants, as they do among siblings.
      const node = findLowerBoundBranchless(suffixes, rightNode, starts[index], ends[index]);
      if (node < ends[index] && suffixes[node] === rightNode)
        visit(sampledFirstWords[bigram >>> STRIDE_BITS], bigram, node);
    }
  };
}
