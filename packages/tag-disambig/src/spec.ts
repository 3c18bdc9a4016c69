import {
  type InferOptions,
  ON_PROGRESS,
  SENTENCES,
  schema,
  THREADS,
  TOKENIZED,
} from "@tallygram/core/internal/schema";
import type { Substitutor } from "@tallygram/substitutes";

/** `vote` takes the tag with the most support from substitutes; `hmm` trains and decodes a bigram HMM. */
export const METHODS = ["vote", "hmm"] as const;
/** The maximum number of distinct tag classes among the words of a text. */
export const MAX_CLASSES = 4000;

/** The options of `disambiguate`. */
export const PREDICT_OPTIONS = {
  /** Default: `hmm`, unless the tags are parses or the text has under 3,000 tokens, too few to train it. */
  method: schema.enum(METHODS, "default: hmm, or vote for parses and short texts"),
  /** If false, the HMM is trained by standard EM on the full dictionary, without substitutes. */
  reduction: schema.boolean("reduce the dictionary with substitutes before training", { default: true }),
  /** Default: the embedded English model for English text, and otherwise a model estimated from the text. */
  substitutor: schema.object<Substitutor>("a Substitutor", "search"),
  /** More sentences of the language. The language model is then estimated from them and the text. */
  raw: SENTENCES,
  tokenized: TOKENIZED,
  threads: THREADS,
  onProgress: ON_PROGRESS,
};

/** The options of `disambiguate`. */
export type DisambiguateOptions = InferOptions<typeof PREDICT_OPTIONS>;
