import type { Normalization } from "./text/normalize.ts";
import type { SpanCounts } from "./windows.ts";

/** The maximum length of an n-gram. */
export const MAX_ORDER = 5;
/** The token before each sentence. */
export const SENTENCE_START = "<s>";
/** The token after each sentence. */
export const SENTENCE_END = "</s>";

/** The id of every out-of-vocabulary word. No n-gram contains it. */
export const NO_WORD = 0;

/** A token, `null` for any token, or a pattern of tags such as `N.*`, with or without a token. */
export type PatternItem = string | null | { word?: string; tag: string };
/** A sequence of items that matches n-grams of the same length. */
export type Pattern = readonly PatternItem[];

/** An n-gram, as tokens joined by spaces, with its count. */
export interface NgramCount {
  ngram: string;
  /** The tags of the tokens, if the pattern has a tag. */
  tags?: string;
  count: number;
}

/** The n-grams that match a pattern. */
export interface Matches {
  /** The sum over all matching n-grams, not only those listed. */
  count: number;
  /** The most frequent matching n-grams, by descending count. */
  matches: NgramCount[];
}

/** Identifies a set of counts, so that a model can recognize the counts that it was trained with. */
export interface Fingerprint {
  tokens: number;
  ngrams: number;
  /** The count below which the longest n-grams were dropped. */
  minCount: number;
}

/**
 * The interface through which every task reads counts. Callers pass raw tokens, which the source normalizes as it
 * did its text. An n-gram that is absent, or longer than `order`, has the count 0.
 */
export interface CountSource {
  /** The maximum n-gram length. */
  readonly order: number;
  readonly normalisation: Normalization;
  readonly fingerprint: Fingerprint;
  /** The tags that patterns may use, by descending frequency, if the text was tagged. */
  readonly tags?: readonly string[];

  /** Returns the id of the token `text.slice(start, end)`. Ids rank words by frequency, from 1. */
  wordId(text: string, start?: number, end?: number): number;

  /** Returns the subtokens of word `id`, if the source splits tokens as Web 1T splits `it's`. Windows may have either. */
  getSubtokenIds?(id: number): readonly number[];

  /** Returns the count of each of `ngrams`, which are tokens joined by spaces. */
  counts(ngrams: readonly string[]): Promise<Float64Array>;

  /** Returns the count of `[...before, filler, ...after]` for each of `fillers`. */
  fill(
    before: readonly string[],
    fillers: readonly string[],
    after: readonly string[],
  ): Promise<Float64Array>;

  /**
   * Counts every pattern that spans the gap of each of `windows`, with each id of `fillers` in the gap.
   * `onBatch` receives the counts in batches, each valid only during that call.
   */
  spans(windows: Uint32Array, fillers: Uint32Array, onBatch: (counts: SpanCounts) => void): Promise<void>;

  /** Returns the `top` most frequent n-grams that match `pattern`, and the total count of all matches. */
  match(pattern: Pattern, top: number): Promise<Matches>;
}

/** A batch of n-grams as word ids, in prefix order: an n-gram directly precedes its extensions. */
export interface NgramRows {
  readonly length: number;
  order(row: number): number;
  word(row: number, position: number): number;
  count(row: number): number;
}

/** Counts that can also be enumerated and read by id, as in a store or pack. */
export interface CountIndex extends CountSource {
  readonly vocabulary: { readonly size: number; word(id: number): string };

  /** The number of n-grams of each order. */
  readonly ngramsByOrder: readonly number[];

  /** Returns the count of each n-gram in `ids`. One occupies `MAX_ORDER` elements, and ends at its first `NO_WORD`. */
  getCountsByIds(ids: Uint32Array): Promise<Float64Array>;

  /** Enumerates the n-grams up to `order`, skipping those below their order's entry in `minCounts`. */
  rows(options?: { order?: number; minCounts?: readonly number[] }): AsyncIterable<NgramRows>;

  /** Opens the tagged counts, whose words have the form word/TAG. Rejects if `tags` is undefined. */
  tagged(): Promise<{ index: CountIndex }>;
}
