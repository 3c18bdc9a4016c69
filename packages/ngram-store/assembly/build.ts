export { mergeRuns } from "./merge";
export { beginShard, closeNode, endShard, MIN_COUNTS, NGRAM_COUNTS, openNode } from "./trie-builder";
