import { MAX_ORDER, NO_WORD } from "@tallygram/core/internal";
import { ROOT, type Trie } from "./trie.ts";

/** Small enough that the nodes matched at one depth are still in the CPU cache at the next. */
const BATCH_SIZE = 1024;

/** Writes the word ids of n-gram `index` to `ids` from `offset`, and returns the n-gram's length. */
type NgramEncoder = (index: number, ids: Uint32Array, offset: number) => number;

/** Returns the counts of the `ngramCount` n-grams that `encodeNgram` supplies. */
export type CountLookup = (ngramCount: number, encodeNgram: NgramEncoder) => Promise<Float64Array>;

/** Returns a function that looks up counts in batches. Each batch descends `trie` one level at a time. */
export function createCountLookup(trie: Trie): CountLookup {
  const { parents, words, counts, order, isImported } = trie;
  const ids = new Uint32Array(BATCH_SIZE * MAX_ORDER);
  const lengths = new Uint8Array(BATCH_SIZE);
  /** For each item at the current depth, the index of its n-gram in the batch. */
  const ngramIndices = new Uint16Array(BATCH_SIZE);

  /** Adds an item for the first word of each of `size` n-grams from `first`. Returns the end of the items. */
  function beginBatch(first: number, size: number, encodeNgram: NgramEncoder): number {
    let item = 1;
    for (let index = 0; index < size; index++) {
      const length = encodeNgram(first + index, ids, index * MAX_ORDER);
      if (length === 0 || length > order || ids[index * MAX_ORDER] === NO_WORD) continue;
      lengths[index] = length;
      ngramIndices[item - 1] = index;
      parents[item] = ROOT;
      words[item++] = ids[index * MAX_ORDER];
    }
    return item;
  }

  /** Copies the counts of n-grams that end at `depth` to `results`, and adds an item for each longer n-gram. */
  function advanceBatch(
    start: number,
    end: number,
    depth: number,
    results: Float64Array,
    first: number,
  ): number {
    let nextItem = end;
    for (let item = start; item < end; item++) {
      const index = ngramIndices[item - start];
      if (lengths[index] === depth) results[first + index] = counts[item];
      else if (counts[item] > 0 || isImported) {
        ngramIndices[nextItem - end] = index;
        parents[nextItem] = item;
        words[nextItem++] = ids[index * MAX_ORDER + depth];
      }
    }
    return nextItem;
  }

  return (ngramCount, encodeNgram) =>
    trie.runExclusive(async () => {
      const results = new Float64Array(ngramCount);
      for (let first = 0; first < ngramCount; first += BATCH_SIZE) {
        let start = 1;
        let end = beginBatch(first, Math.min(BATCH_SIZE, ngramCount - first), encodeNgram);
        for (let depth = 1; start < end; depth++) {
          const pendingReads = trie.searchItems(start, end);
          if (pendingReads) await pendingReads;
          const nextEnd = advanceBatch(start, end, depth, results, first);
          start = end;
          end = nextEnd;
        }
      }
      return results;
    });
}

/** Returns an encoder of `ngram` with the id `getFiller(index)` at position `gap`. */
export function createGapEncoder(
  ngram: readonly number[],
  gap: number,
  getFiller: (index: number) => number,
): NgramEncoder {
  return (index, ids, offset) => {
    for (let position = 0; position < ngram.length; position++) ids[offset + position] = ngram[position];
    ids[offset + gap] = getFiller(index);
    return ngram.length;
  };
}
