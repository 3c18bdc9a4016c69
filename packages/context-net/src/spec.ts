import { type InferOptions, SEED, schema, THREADS, TOKENIZED } from "@tallygram/core/internal/schema";
import { MAX_WORDS } from "./encoding.ts";

/** The largest `threads` of `trainNet`. */
export const MAX_THREADS = 16;

/** The argument of `trainNet`'s `onProgress`. */
export interface NetProgress {
  /** The completed fraction of the training. */
  fraction: number;
  /** The mean probability of the correct target in the latest batches, before training on them. */
  meanProbability: number;
}

/** A text in chunks of complete sentences. */
export type Texts = Iterable<string> | AsyncIterable<string>;
/** The `texts` argument of `trainNet` and `learnWordVectors`. */
export const TEXTS = schema.custom<Texts>(
  "an iterable of strings",
  (value) => value instanceof Object && (Symbol.iterator in value || Symbol.asyncIterator in value),
);

/** The `width` argument of `factorise` and `cluster`. */
export const WIDTH = schema.custom<number>(
  "a positive multiple of 32",
  (value) => typeof value === "number" && value > 0 && value % 32 === 0,
);

/** The options of `trainNet`. */
export const TRAIN_OPTIONS = {
  epochs: schema.integer("passes over the examples (default: 3, and up to 8 for a short text)", {
    minimum: 1,
  }),
  weights: schema.array(
    schema.number(),
    "each set's weight in the sampling of frequent targets (default: 1)",
  ),
  maxWords: schema.integer("the vocabulary size", { minimum: 1, maximum: MAX_WORDS, default: 100_000 }),
  /** Training is deterministic only with one thread. */
  threads: { ...THREADS, maximum: MAX_THREADS },
  seed: SEED,
  tokenized: TOKENIZED,
  onProgress: schema.callback<(progress: NetProgress) => void>(),
};
/** The options of `trainNet`. */
export type NetOptions = InferOptions<typeof TRAIN_OPTIONS>;

/** The options of `learnWordVectors`. */
export const WORD_VECTOR_OPTIONS = {
  words: schema.integer("the vocabulary size", { minimum: 1, default: 60_000 }),
  tokenized: TOKENIZED,
  seed: SEED,
};
/** The options of `learnWordVectors`. */
export type WordVectorOptions = InferOptions<typeof WORD_VECTOR_OPTIONS>;

/** The options of `factorise`. */
export const FACTOR_OPTIONS = {
  seed: SEED,
  basisRows: schema.integer("the number of leading rows that determine V (default: all)", { minimum: 1 }),
  power: schema.number("the exponent of S; a larger one favors the leading components", { default: 0.5 }),
};
/** The options of `factorise`. */
export type FactorOptions = InferOptions<typeof FACTOR_OPTIONS>;
