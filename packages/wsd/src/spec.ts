import {
  type InferOptions,
  ON_PROGRESS,
  STRING,
  schema,
  THREADS,
  TOKENIZED,
} from "@tallygram/core/internal/schema";
import type { Substitutor } from "@tallygram/substitutes";
import type { WsdModel } from "./model.ts";

/** The ways to score senses, which docs/word-classes.md describes. */
export const METHODS = ["combined", "hypernyms", "non-negative", "pseudo-inverse", "first-sense"] as const;

/** The options of `trainWsd`. */
export const TRAIN_OPTIONS = {
  /** Default: one for the embedded English model. */
  substitutor: schema.object<Substitutor>("a Substitutor", "search"),
  threads: THREADS,
  onProgress: ON_PROGRESS,
};

const COMMON_OPTIONS = {
  ...TRAIN_OPTIONS,
  /** `combined` weights the non-negative channel together with the glosses and the rest of the document. */
  method: schema.enum(METHODS, "how to score the senses", { default: "combined" }),
  /** Default: the shipped English model. */
  model: schema.model<WsdModel>(),
};

/** The options of `wsd` and `wsdAll`. */
export const PREDICT_OPTIONS = { ...COMMON_OPTIONS, tokenized: TOKENIZED };

/** The options of `wsdXml`. */
export const XML_OPTIONS = {
  ...COMMON_OPTIONS,
  /** The `path` of errors. Default: `XML`. */
  name: STRING,
};

/** The options of `wsd` and `wsdAll`. */
export type WsdOptions = InferOptions<typeof PREDICT_OPTIONS>;
/** The options of `wsdXml`. */
export type WsdXmlOptions = InferOptions<typeof XML_OPTIONS>;
