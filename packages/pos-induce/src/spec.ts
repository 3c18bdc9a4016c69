import {
  type InferOptions,
  ON_PROGRESS,
  SEED,
  SENTENCES,
  schema,
  THREADS,
  TOKENIZED,
} from "@tallygram/core/internal/schema";
import type { Substitutor } from "@tallygram/substitutes";

/**
 * `scode` embeds words with their substitutes, `vectors` clusters substitute distributions, and `bigrams` embeds words
 * with the next word.
 */
export const METHODS = ["scode", "vectors", "bigrams"] as const;
/** The maximum of the `clusters` option. */
export const MAX_CLUSTERS = 2000;
/** The maximum number of tokens that `induce` takes. */
export const MAX_TOKENS = 10_000_000;
/** The maximum number of pairs that `scode` takes. */
export const MAX_PAIRS = 200_000_000;

/** Substitutes sampled for each token of a text. */
export interface Samples {
  samplesPerToken: number;
  /** The language model's word ids: `samplesPerToken` for each token, in text order. */
  substituteIds: Uint32Array;
  /** Whether the language model was estimated from the text itself, and so may be weak. */
  hasSeenText: boolean;
}

/** The first argument of `kMeans`. */
export const POINTS = schema.custom(
  "{ width, values }, where values is a Float32Array of complete rows",
  (points) => {
    const { width = 0, values } = Object(points);
    return values instanceof Float32Array && values.length % width === 0;
  },
);
/** The first argument of `scode`. */
export const PAIRS = schema.custom(
  "a Uint32Array of even length",
  (pairs) => pairs instanceof Uint32Array && pairs.length % 2 === 0,
);

/** The options of `sampleSubstitutes`. */
export const SAMPLE_OPTIONS = {
  /** Default: the embedded English model for English text, and otherwise a model estimated from the text. */
  substitutor: schema.object<Substitutor>("a Substitutor", "search"),
  /** More sentences of the language. The language model is then estimated from them and the text. */
  raw: SENTENCES,
  threads: THREADS,
  onProgress: ON_PROGRESS,
  seed: SEED,
};

/** The options of `induce`. */
export const PREDICT_OPTIONS = {
  ...SAMPLE_OPTIONS,
  clusters: schema.integer("the number of classes", { minimum: 1, maximum: MAX_CLUSTERS, default: 45 }),
  method: schema.enum(METHODS, "the representation to cluster", { default: "scode" }),
  byInstance: schema.boolean("the tokens of a word may differ in class"),
  /** For `scode` only. */
  features: schema.boolean("use word shapes and suffixes as features", { default: true }),
  /** For `scode` without `byInstance` only. */
  exchange: schema.boolean("refine the classes with the exchange algorithm", { default: true }),
  /** For `scode` only: the result of `sampleSubstitutes` on the same sentences, to reuse one search. */
  samples: schema.object<Samples>("the result of sampleSubstitutes", "substituteIds"),
  tokenized: TOKENIZED,
};

/** The options of `scode`. */
export const SCODE_OPTIONS = {
  passes: schema.integer("the number of passes (default: until the likelihood converges)", { minimum: 0 }),
  seed: SEED,
  onProgress: ON_PROGRESS,
};

/** The options of `kMeans`. */
export const K_MEANS_OPTIONS = {
  /** The weight of each point. Default: all equal. */
  weights: schema.object<ArrayLike<number>>("an array of numbers", "length"),
  restarts: schema.integer("the number of random initializations", { minimum: 1, default: 64 }),
  seed: SEED,
};

/** The options of `sampleSubstitutes`. */
export type SampleOptions = InferOptions<typeof SAMPLE_OPTIONS>;
/** The options of `induce`. */
export type InduceOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** The options of `scode`. */
export type ScodeOptions = InferOptions<typeof SCODE_OPTIONS>;
/** The options of `kMeans`. */
export type KMeansOptions = InferOptions<typeof K_MEANS_OPTIONS>;
