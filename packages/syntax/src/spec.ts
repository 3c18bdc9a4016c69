import type { WordVectors } from "@tallygram/context-net/vectors";
import type { Word } from "@tallygram/core/internal";
import { type InferOptions, ON_PROGRESS, SEED, schema, TOKENIZED } from "@tallygram/core/internal/schema";
import type { SyntaxModel } from "./model.ts";

/** The largest `epochs`. */
export const MAX_EPOCHS = 1000;

/** The options of `parse` and `tag`. */
export const PREDICT_OPTIONS = {
  /** A model, or the path of one. Default: the shipped English model. */
  model: schema.model<SyntaxModel>(),
  /** The tokens are not split further. */
  tokenized: TOKENIZED,
};
/** The options of `parse` and `tag`. */
export type ParseOptions = InferOptions<typeof PREDICT_OPTIONS>;

/** The options of `trainSyntax`. */
export const TRAIN_OPTIONS = {
  /** From `learnWordVectors` on unlabeled text. Default: vectors learned from the treebank's text. */
  vectors: schema.object<WordVectors>("the result of learnWordVectors", "scales"),
  /** Additional entries for the lemmatizer, such as irregular forms. */
  lexicon: schema.array(schema.object<Pick<Word, "form" | "lemma" | "upos" | "xpos">>("a word", "lemma")),
  epochs: schema.integer("passes over the treebank (default: 20, and more if it is small)", {
    minimum: 1,
    maximum: MAX_EPOCHS,
  }),
  seed: SEED,
  /** Called after each batch, with the completed fraction of the training. */
  onProgress: ON_PROGRESS,
};
/** The options of `trainSyntax`. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
