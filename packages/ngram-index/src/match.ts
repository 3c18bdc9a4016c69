import { type CountLookup, createGapEncoder } from "./lookup.ts";
import { getRootKey } from "./manifest.ts";
import type { Rows } from "./rows.ts";
import type { Trie } from "./trie.ts";
import { ANY_WORD, type WalkStart, walkTrie } from "./walk.ts";

/** An n-gram as word ids, with its count. */
export interface EncodedNgram {
  words: number[];
  count: number;
}

/** Restricts the words that a pattern's wildcards match. */
export interface MatchFilter {
  /** The allowed first words, by ascending id. */
  firstWords?: readonly number[];
  isAllowed(rows: Rows, row: number): boolean;
}

/** Sums the counts of matches, and retains the `limit` most frequent ones. */
class TopK {
  total = 0;
  readonly #limit: number;
  #candidates: EncodedNgram[] = [];
  /** A match can be in the top K only if its count exceeds this. */
  #threshold: number;

  constructor(limit: number) {
    this.#limit = limit;
    this.#threshold = limit > 0 ? 0 : Number.POSITIVE_INFINITY;
  }

  /** By descending count. The sort is stable, so ties stay in trie order, which has frequent words first. */
  getMatches(): EncodedNgram[] {
    return this.#candidates.sort((a, b) => b.count - a.count).slice(0, this.#limit);
  }

  /** Adds `count` to `total`, and returns whether the match must be passed to `addCandidate`. */
  addCount(count: number): boolean {
    this.total += count;
    return count > this.#threshold;
  }

  addCandidate(words: number[], count: number): void {
    if (this.#candidates.push({ words, count }) < 2 * this.#limit) return;
    this.#candidates = this.getMatches();
    this.#threshold = this.#candidates[this.#limit - 1].count;
  }
}

function getWalkStart(trie: Trie, word: number, isBackward = false): WalkStart {
  const rootKey = getRootKey(word, isBackward);
  return [trie.kernel.findShard(rootKey), rootKey];
}

/** Lists reversed bigrams from the backward trie: position 1 of each row is a word that precedes `word`. */
function listPredecessors(trie: Trie, word: number): AsyncIterable<Rows> {
  return walkTrie(trie, { starts: [getWalkStart(trie, word, true)], suffix: [ANY_WORD], minOrder: 2 });
}

/** Returns a pattern's walk starts. A backward trie limits a leading wildcard to the next word's predecessors. */
async function findWalkStarts(
  trie: Trie,
  [first, second]: readonly number[],
  firstWords?: readonly number[],
): Promise<WalkStart[]> {
  if (first !== ANY_WORD) return [getWalkStart(trie, first)];
  if (!second || !trie.hasBackwardShards) {
    if (firstWords) return firstWords.map((word) => getWalkStart(trie, word));
    return trie.forwardShards.map((shard) => [shard, ANY_WORD]);
  }
  const starts: WalkStart[] = [];
  for await (const rows of listPredecessors(trie, second))
    for (let row = 0; row < rows.length; row++) starts.push(getWalkStart(trie, rows.word(row, 1)));
  return starts;
}

/** Finds the `top` most frequent n-grams that match any of `patterns`, which consist of word ids and `ANY_WORD`. */
export async function matchPatterns(
  trie: Trie,
  patterns: readonly (readonly number[])[],
  top: number,
  filter?: MatchFilter,
): Promise<TopK> {
  const topK = new TopK(top);
  for (const pattern of patterns) {
    const starts = await findWalkStarts(trie, pattern, filter?.firstWords);
    for await (const rows of walkTrie(trie, { starts, suffix: pattern.slice(1), minOrder: pattern.length }))
      for (let row = 0; row < rows.length; row++)
        if ((!filter || filter.isAllowed(rows, row)) && topK.addCount(rows.count(row)))
          topK.addCandidate(rows.words(row), rows.count(row));
  }
  return topK;
}

/**
 * Like {@link matchPatterns} for one pattern, with two shortcuts. If the words after the last wildcard have no count,
 * nothing matches. If the only wildcard precedes the rarer of its neighbors, only that word's predecessors are tried.
 */
export async function matchPattern(
  trie: Trie,
  getCounts: CountLookup,
  pattern: readonly number[],
  top: number,
): Promise<TopK> {
  const topK = new TopK(top);
  const gap = pattern.lastIndexOf(ANY_WORD);
  const suffix = pattern.slice(gap + 1);
  // An imported n-gram may be present without its suffix.
  if (!trie.isImported && suffix.length > 1) {
    const encodeSuffix = createGapEncoder(suffix, 0, () => suffix[0]);
    if ((await getCounts(1, encodeSuffix))[0] === 0) return topK;
  }
  // A higher id is a rarer word.
  const isBeforeRarerWord =
    gap === 0 || (gap === 1 && pattern[0] !== ANY_WORD && suffix[0] > pattern[0] && !trie.isImported);
  if (!isBeforeRarerWord || suffix.length === 0 || !trie.hasBackwardShards)
    return matchPatterns(trie, [pattern], top);

  for await (const rows of listPredecessors(trie, suffix[0])) {
    const getFiller = (row: number): number => rows.word(row, 1);
    const counts = await getCounts(rows.length, createGapEncoder(pattern, gap, getFiller));
    for (let row = 0; row < rows.length; row++)
      if (topK.addCount(counts[row])) topK.addCandidate(pattern.with(gap, getFiller(row)), counts[row]);
  }
  return topK;
}
