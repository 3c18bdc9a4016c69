import { COUNTS, type InferOptions, schema, TOKENIZED } from "@tallygram/core/internal/schema";
import type { CountClassifierModel } from "@tallygram/features/internal";
import { COMMON_TRAIN_OPTIONS } from "@tallygram/features/spec";
import type { SyntaxModel } from "@tallygram/syntax/internal";

/** The values of the `method` option. */
export const METHODS = ["trained", "contextsum", "tagger"] as const;

/** The options of `verbTag` and `verbTagAll`. */
export const PREDICT_OPTIONS = {
  method: schema.enum(METHODS, "contextsum sums each tag's log counts, and tagger uses the tagger alone", {
    default: "trained",
  }),
  /** Default: the shipped English model. */
  model: schema.model<CountClassifierModel>(),
  /** The tagger and parser. Default: the shipped English model. */
  syntax: schema.object<SyntaxModel>("a syntax model", "annotate"),
  counts: COUNTS,
  tokenized: TOKENIZED,
};

/** The options of `trainVerbTag`. */
export const TRAIN_OPTIONS = COMMON_TRAIN_OPTIONS;

/** See {@link PREDICT_OPTIONS}. */
export type VerbTagOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** See {@link TRAIN_OPTIONS}. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
