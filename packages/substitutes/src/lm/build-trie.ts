import { ensureCapacity, throwError } from "@tallygram/core/internal";
import { computeBucketStarts, sortRowsByKey } from "../sorting.ts";
import { MAX_NGRAMS } from "../spec.ts";
import { findChild, type Levels, NO_NODE, type TrieLevel } from "./trie.ts";

/** A growable list of n-grams of one order, each with a value. They may be unsorted and repeated. */
export class NgramList {
  readonly order: number;
  length = 0;
  wordIds: Uint32Array;
  values: Float64Array;

  constructor(order: number, capacity = 16) {
    this.order = order;
    this.wordIds = new Uint32Array(order * capacity);
    this.values = new Float64Array(capacity);
  }

  /** Appends the n-gram at index `start` of `ids`. */
  add(ids: Uint32Array, start: number, value: number): void {
    const { order } = this;
    if (this.length === this.values.length) {
      assertNgramCount(this.length + 1);
      this.values = ensureCapacity(this.values, this.length + 1);
      this.wordIds = ensureCapacity(this.wordIds, order * this.values.length);
    }
    for (let index = 0; index < order; index++)
      this.wordIds[this.length * order + index] = ids[start + index];
    this.values[this.length++] = value;
  }
}

/** @throws {TallygramError} `LIMIT_EXCEEDED` if `count` is more n-grams than a language model may have. */
export function assertNgramCount(count: number): void {
  if (count <= MAX_NGRAMS) return;
  const hint = "Lower `order`, or prune with `minCount`.";
  throwError(`The model has ${count} n-grams; the maximum is ${MAX_NGRAMS}. ${hint}`, "LIMIT_EXCEEDED");
}

/** Returns the context node of each row of `list`. Appends each context that `levels` lacks to `lowerList`. */
function findContexts(levels: Levels, list: NgramList, lowerList: NgramList): Uint32Array {
  const { order, wordIds, length } = list;
  const contexts = new Uint32Array(length);
  const path = new Int32Array(order);
  for (let row = 0, offset = 0; row < length; row++, offset += order) {
    // Consecutive rows usually have a common prefix, so the previous walk resumes where they differ.
    let depth = 0;
    if (row > 0)
      while (depth < order - 1 && wordIds[offset + depth] === wordIds[offset + depth - order]) depth++;
    if (depth === 0) path[depth++] = wordIds[offset];
    for (; depth < order - 1; depth++) {
      const parent = path[depth - 1];
      path[depth] = parent === NO_NODE ? NO_NODE : findChild(levels, depth, parent, wordIds[offset + depth]);
    }
    if (path[order - 2] === NO_NODE) lowerList.add(wordIds, offset, 0);
    contexts[row] = path[order - 2];
  }
  return contexts;
}

/**
 * Appends the level for `list` to `levels`, and returns each row's node. If a prefix or suffix is missing from the
 * level above, appends it to `lowerList` and returns undefined; that level must then be rebuilt.
 */
function addLevel(levels: TrieLevel[], list: NgramList, lowerList: NgramList): Uint32Array | undefined {
  const { order, length } = list;
  const parents = levels[order - 2];
  const lowerLength = lowerList.length;
  const contexts = findContexts(levels, list, lowerList);
  if (lowerList.length > lowerLength) return undefined;
  const lastWords = new Uint32Array(length);
  let isSorted = true;
  for (let row = 0; row < length; row++) {
    lastWords[row] = list.wordIds[(row + 1) * order - 1];
    if (row > 0 && (contexts[row] - contexts[row - 1] || lastWords[row] - lastWords[row - 1]) < 0)
      isSorted = false;
  }
  let sortedRows: Uint32Array | undefined;
  if (!isSorted) {
    sortedRows = sortRowsByKey(lastWords, computeBucketStarts(lastWords, levels[0].suffixes.length));
    sortedRows = sortRowsByKey(contexts, computeBucketStarts(contexts, parents.suffixes.length), sortedRows);
  }
  const suffixes = new Uint32Array(length);
  const childStarts = new Uint32Array(parents.suffixes.length + 1);
  // Each row's node overwrites its context.
  const rowNodes = contexts;
  let node = -1;
  for (let index = 0, previousContext = -1, word = -1; index < length; index++) {
    const row = sortedRows ? sortedRows[index] : index;
    const context = contexts[row];
    if (context !== previousContext || lastWords[row] !== word) {
      word = lastWords[row];
      childStarts[context + 1]++;
      const suffix = order === 2 ? word : findChild(levels, order - 2, parents.suffixes[context], word);
      if (suffix === NO_NODE) lowerList.add(list.wordIds, row * order + 1, 0);
      suffixes[++node] = suffix;
    }
    previousContext = context;
    rowNodes[row] = node;
  }
  for (let parent = 0; parent < parents.suffixes.length; parent++)
    childStarts[parent + 1] += childStarts[parent];
  parents.childStarts = childStarts;
  levels.push({ suffixes: suffixes.subarray(0, node + 1), childStarts: new Uint32Array(0) });
  return lowerList.length > lowerLength ? undefined : rowNodes;
}

/**
 * Sorts `lists`, one for each order, into a trie, and returns it with the node of each row of each list. A prefix or
 * suffix that is missing, as in a pruned model, is appended to its list with the value 0.
 */
export function buildTrie(
  lists: readonly NgramList[],
  maxWordId: number,
): { levels: TrieLevel[]; rowNodes: Uint32Array[] } {
  const levels: TrieLevel[] = [{ suffixes: new Uint32Array(maxWordId + 1), childStarts: new Uint32Array(0) }];
  const rowNodes: Uint32Array[] = [lists[0].wordIds.subarray(0, lists[0].length)];
  while (levels.length < lists.length) {
    const depth = levels.length;
    const nodes = addLevel(levels, lists[depth], lists[depth - 1]);
    if (nodes) rowNodes[depth] = nodes;
    else levels.length = depth - 1;
  }
  return { levels, rowNodes };
}
