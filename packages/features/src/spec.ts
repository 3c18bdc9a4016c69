import { COUNTS, SEED, schema } from "@tallygram/core/internal/schema";
import type { CountClassifierModelData } from "./model.ts";

/** The values of the `features` option. */
export const FEATURE_KINDS = ["ngm", "lex", "model"] as const;

/** The options that the trainers of all count-based tasks take. */
export const COMMON_TRAIN_OPTIONS = {
  features: schema.array(schema.enum(FEATURE_KINDS), "any of ngm, lex and model (default: all)"),
  counts: COUNTS,
  /** The `data` of a model that was trained with the same `counts`. Its aggregated counts are reused. */
  reuseFrom: schema.object<CountClassifierModelData>("the data of a model", "sums"),
  seed: SEED,
};
