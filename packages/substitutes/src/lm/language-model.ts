import {
  DEFAULT_NORMALIZATION,
  NO_WORD,
  normalizeToken,
  SENTENCE_END,
  SENTENCE_START,
  STRINGS,
  type Vocabulary,
  validateValue,
} from "@tallygram/core/internal";
import { findChild, findNode, type Levels, NO_NODE } from "./trie.ts";

export const UNKNOWN_WORD = "<unk>";
/** The words that every model has. */
export const MARKERS: readonly string[] = [SENTENCE_START, SENTENCE_END, UNKNOWN_WORD];
/** The log that ARPA files write for a probability of 0. */
export const LOG_ZERO = -99;
const CASE_FOLDING = { ...DEFAULT_NORMALIZATION, foldDigits: false };

/** The base-10 log weights of a trie's nodes. */
export interface Weights {
  /** `context` is the parent of `node`, or 0 for a unigram. */
  getLogProbability(order: number, context: number, node: number): number;
  /** Not defined for the highest order. */
  getLogBackoff(order: number, node: number): number;
  /** Builds tables that make later calls faster. Call it before a pass over all nodes. */
  precompute?(): void;
}

/** Returns the id of `word`, adding it to `vocabulary` if it is absent. */
export function addWord(vocabulary: Vocabulary, word: string): number {
  return vocabulary.getId(word, 0, word.length, true);
}

/** A back-off n-gram language model. Create one with `estimate`, `estimateFromText`, `parseArpa` or `readArpa`. */
export class LanguageModel {
  readonly vocabulary: Vocabulary;
  readonly levels: Levels;
  readonly weights: Weights;
  readonly order: number;
  readonly startId: number;
  readonly endId: number;
  readonly unknownId: number;
  /** Whether the training text was already tokenized, in which case queries should be too. */
  readonly tokenized: boolean;
  /** Whether word ids are in order of descending frequency. */
  readonly isRanked: boolean;
  readonly #decodedWords = new Map<number, string>();

  constructor(
    vocabulary: Vocabulary,
    levels: Levels,
    weights: Weights,
    { tokenized = false, isRanked = false } = {},
  ) {
    this.vocabulary = vocabulary;
    this.levels = levels;
    this.weights = weights;
    this.order = levels.length;
    this.tokenized = tokenized;
    this.isRanked = isRanked;
    [this.startId, this.endId, this.unknownId] = MARKERS.map((marker) => addWord(vocabulary, marker));
  }

  /** The number of n-grams of each order, from 1. */
  get ngramCounts(): number[] {
    return this.levels.map(({ suffixes }, depth) => suffixes.length - Number(depth === 0));
  }

  /** Returns the word whose id is `id`. */
  getWord(id: number): string {
    return this.#decodedWords.getOrInsertComputed(id, () => this.vocabulary.word(id));
  }

  /**
   * Returns the id of `word`, or `unknownId` for an unknown word or a sentence marker.
   * @param foldUnknown Whether to retry an unknown word in lowercase, and then also with 0 for each digit.
   */
  getId(word: string, foldUnknown = false): number {
    const findId = (form: string): number => this.vocabulary.getId(form, 0, form.length, false);
    let id = findId(word);
    if (id === NO_WORD && foldUnknown)
      id = findId(normalizeToken(word, CASE_FOLDING)) || findId(normalizeToken(word, DEFAULT_NORMALIZATION));
    return id === NO_WORD || id === this.startId || id === this.endId ? this.unknownId : id;
  }

  /** Returns the ids of `tokens` between `startId` and `endId`. `foldUnknown` is as in `getId`. */
  encode(tokens: readonly string[], foldUnknown = false): Uint32Array {
    const ids = new Uint32Array(tokens.length + 2);
    for (let index = 0; index < tokens.length; index++)
      ids[index + 1] = this.getId(tokens[index], foldUnknown);
    ids[0] = this.startId;
    ids[tokens.length + 1] = this.endId;
    return ids;
  }

  /** Returns the log probability of `ids[position]`, given the ids before it. */
  #scoreWord(ids: Uint32Array, position: number): number {
    const { levels, weights } = this;
    let backoff = 0;
    let context = NO_NODE;
    for (let order = Math.min(position, levels.length - 1); order > 0; order--) {
      if (context === NO_NODE) context = findNode(levels, ids, position - order, position);
      else context = levels[order].suffixes[context];
      if (context === NO_NODE) continue;
      const node = findChild(levels, order, context, ids[position]);
      if (node !== NO_NODE) return backoff + weights.getLogProbability(order + 1, context, node);
      backoff += weights.getLogBackoff(order, context);
    }
    return backoff + weights.getLogProbability(1, 0, ids[position]);
  }

  #scoreFrom(ids: Uint32Array, start: number): number {
    let sum = 0;
    for (let position = start; position < ids.length; position++) sum += this.#scoreWord(ids, position);
    return sum;
  }

  /** Sums the base-10 log probabilities that depend on `filler`: its own, and the first `order` - 1 of `after`. */
  scoreFiller(before: Uint32Array, filler: readonly number[], after: Uint32Array): number {
    const history = before.subarray(-this.order);
    const ids = Uint32Array.of(...history, ...filler, ...after.subarray(0, this.order - 1));
    return this.#scoreFrom(ids, history.length);
  }

  /**
   * Returns the base-10 log probability of the sentence `tokens`, including its end. `foldUnknown` is as in `getId`.
   * @throws {TallygramError} `BAD_ARGUMENT` unless `tokens` is an array of strings.
   */
  logProbability(tokens: readonly string[], foldUnknown = false): number {
    validateValue("tokens", tokens, STRINGS);
    return this.#scoreFrom(this.encode(tokens, foldUnknown), 1);
  }

  /**
   * Returns the perplexity of `sentences`, counting unknown words and sentence ends. `foldUnknown` is as in `getId`.
   * @throws {TallygramError} `BAD_ARGUMENT` unless each sentence is an array of strings.
   */
  perplexity(sentences: Iterable<readonly string[]>, foldUnknown = false): number {
    let sum = 0;
    let tokenCount = 0;
    for (const sentence of sentences) {
      sum += this.logProbability(sentence, foldUnknown);
      tokenCount += sentence.length + 1;
    }
    return 10 ** (-sum / tokenCount);
  }
}
