import { COUNTS, type InferOptions, STRING, schema } from "@tallygram/core/internal/schema";
import { COMMON_TRAIN_OPTIONS } from "@tallygram/features/spec";
import type { NcBracketData, NcBracketModel } from "./model.ts";

/** The values of the `method` option. */
export const METHODS = ["trained", "dependency", "adjacency"] as const;
/** The maximum number of words in a compound or a query. */
export const MAX_WORDS = 200;
/** The first argument of `bracket` and `segment`. */
export const WORDS = schema.array(STRING, "the words", { maxItems: MAX_WORDS });

/** The options of `bracket`, `segment` and their batch forms. `method` has no effect on segmentation. */
export const PREDICT_OPTIONS = {
  method: schema.enum(METHODS, "dependency compares words 1-2 with 1-3, and adjacency with 2-3", {
    default: "trained",
  }),
  /** Default: the shipped English model. */
  model: schema.model<NcBracketModel>(),
  counts: COUNTS,
};

/** The options of `trainNcBracket`. */
export const TRAIN_OPTIONS = {
  ...COMMON_TRAIN_OPTIONS,
  reuseFrom: schema.object<NcBracketData>("the data of a model", "affinity"),
  lean: schema.boolean(
    "omit paraphrases, possessives and plural modifiers, which are slow and need large counts",
  ),
};

/** See {@link PREDICT_OPTIONS}. */
export type BracketOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** See {@link TRAIN_OPTIONS}. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
