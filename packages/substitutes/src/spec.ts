import { type InferOptions, ON_PROGRESS, schema, THREADS, TOKENIZED } from "@tallygram/core/internal/schema";

/** The maximum number of n-grams in a language model. */
export const MAX_NGRAMS = 250_000_000;
/** The maximum order of an ARPA file. */
export const MAX_ARPA_ORDER = 10;
/** The order of an estimated model, unless the counts have a lower one. */
export const DEFAULT_ORDER = 4;

/** A `LanguageModel`. */
export const LANGUAGE_MODEL = schema.object<{ levels: unknown }>("a language model", "levels");

/** The options of `estimateFromText`. */
export const ESTIMATE_FROM_TEXT_OPTIONS = {
  order: schema.integer(`the order of the language model (default: ${DEFAULT_ORDER})`, { minimum: 1 }),
  minWordCount: schema.integer("replace words with a lower count by <unk>", { minimum: 1 }),
};

/** The options of `estimate`. */
export const ESTIMATE_OPTIONS = {
  ...ESTIMATE_FROM_TEXT_OPTIONS,
  minCount: schema.integer("drop n-grams with a lower count", { minimum: 1 }),
  onProgress: ON_PROGRESS,
};

const COMMON_OPTIONS = {
  top: schema.integer("the number of substitutes for each token", { minimum: 1, default: 100 }),
  /** More than one thread requires Node. */
  threads: THREADS,
  onProgress: ON_PROGRESS,
};

/** The options of `Substitutor.search` and `Substitutor.forEach`. */
export const SEARCH_OPTIONS = {
  ...COMMON_OPTIONS,
  /** Filters the candidates by word id. Default: every word but the sentence markers. */
  isAllowed: schema.callback<(wordId: number) => boolean>(),
  /** Faster than `isAllowed`. Ignored for a model from an ARPA file, whose ids are not ranked by frequency. */
  maxRank: schema.integer("consider only this many of the most frequent words", { minimum: 1 }),
  withoutSelf: schema.boolean("exclude the word that is in the gap"),
  overVocabulary: schema.boolean("normalize probabilities over the vocabulary, not over the top substitutes"),
};

/** The options of `substitutes`. */
export const PREDICT_OPTIONS = {
  ...COMMON_OPTIONS,
  /** A `Substitutor`. Default: one for the embedded English model. */
  substitutor: schema.object<{ search: unknown }>("a Substitutor", "search"),
  /** Default: whether the model's training text was tokenized. */
  tokenized: TOKENIZED,
};

/** The options of `estimateFromText`. */
export type EstimateOptions = InferOptions<typeof ESTIMATE_FROM_TEXT_OPTIONS>;
/** The options of `estimate`. */
export type StoreEstimateOptions = InferOptions<typeof ESTIMATE_OPTIONS>;
/** The options of `Substitutor.search` and `Substitutor.forEach`. */
export type SearchOptions = InferOptions<typeof SEARCH_OPTIONS>;
/** Sentences as lists of tokens. */
export type Sentences = readonly (readonly string[])[];
