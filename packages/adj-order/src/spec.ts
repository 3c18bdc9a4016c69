import type { WordVectors } from "@tallygram/context-net/vectors";
import { COUNTS, type InferOptions, STRING, schema } from "@tallygram/core/internal/schema";
import type { CountClassifierModel } from "@tallygram/features/internal";
import { COMMON_TRAIN_OPTIONS } from "@tallygram/features/spec";

/** The values of the `method` option. */
export const METHODS = ["trained", "bigram"] as const;
/** The maximum number of adjectives in a phrase. */
export const MAX_ADJECTIVES = 100;
/** The first argument of `order`. */
export const ADJECTIVES = schema.array(STRING, "the adjectives", { maxItems: MAX_ADJECTIVES });
/** The noun of a phrase. */
export const NOUN = schema.string("the noun that the adjectives modify");

/** The options of `order` and `orderAll`. */
export const PREDICT_OPTIONS = {
  method: schema.enum(METHODS, "bigram picks the more frequent order", { default: "trained" }),
  /** Default: the shipped English model. */
  model: schema.model<CountClassifierModel>(),
  counts: COUNTS,
  /** In `orderAll`, it applies to each phrase that has no `noun`. */
  noun: NOUN,
};

/** The options of `trainAdjOrder`. */
export const TRAIN_OPTIONS = {
  ...COMMON_TRAIN_OPTIONS,
  /** The vectors that are clustered into word classes. Default: those of the shipped syntax model. */
  vectors: schema.object<WordVectors>("word vectors", "words"),
};

/** See {@link PREDICT_OPTIONS}. */
export type OrderOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** See {@link TRAIN_OPTIONS}. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
