import { type InferOptions, schema, TOKENIZED } from "@tallygram/core/internal/schema";
import { COMMON_TRAIN_OPTIONS } from "@tallygram/features/spec";
import type { SyntaxModel } from "@tallygram/syntax/internal";
import type { NonrefItData, NonrefItModel } from "./model.ts";

/** The values of the `method` option. */
export const METHODS = ["trained", "sumlm"] as const;

/** The options of `extractLabeledInstances`. */
export const EXTRACT_OPTIONS = {
  /** The tagger and parser. Default: the shipped English model. */
  syntax: schema.object<SyntaxModel>("a syntax model", "annotate"),
  tokenized: TOKENIZED,
};

/** The options of `classifyIt` and `classifyItAll`. */
export const PREDICT_OPTIONS = {
  method: schema.enum(METHODS, 'sumlm only compares the counts of "it" and "they"', { default: "trained" }),
  /** Default: the shipped English model. */
  model: schema.model<NonrefItModel>(),
  ...EXTRACT_OPTIONS,
};

/** The options of `trainNonrefIt`. */
export const TRAIN_OPTIONS = {
  ...COMMON_TRAIN_OPTIONS,
  reuseFrom: schema.object<NonrefItData>("the data of a model", "reduction"),
  /** The model whose word vectors are copied. Default: the shipped English model. */
  syntax: EXTRACT_OPTIONS.syntax,
  /** With `reuseFrom`, the default is that model's reduction. */
  reduction: schema.enum(["stem", "truncate"], "stem a pattern's words, or keep four letters of each", {
    default: "stem",
  }),
  /** `var` is more accurate with a few dozen examples. */
  learner: schema.enum(["svm", "var"], "var is VAR-SVM with a free bias", { default: "svm" }),
};

/** See {@link PREDICT_OPTIONS}. */
export type ItOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** See {@link TRAIN_OPTIONS}. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
