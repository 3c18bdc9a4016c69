import { loadOnFirstCall } from "@tallygram/core/internal";

export { type Accuracy, evaluate } from "./evaluate.ts";
export type { Depth, SyntaxModel } from "./model.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model-loader.ts";
export { parse, tag } from "./predict.ts";
export type { ParsedWord, Sentence, TextOptions } from "./sentences.ts";
export type { ParseOptions, TrainOptions } from "./spec.ts";
export { toConllu } from "./write-conllu.ts";

/**
 * Trains a tagger, lemmatizer and parser on the columns that `treebank` fills. It is deterministic for a `seed`.
 * @param treebank The sentences, from `readConllu`.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_INPUT` if `treebank` is empty or has
 * neither tags nor trees; `LIMIT_EXCEEDED` if it has more than 500 relations.
 */
export const trainSyntax = loadOnFirstCall(async () => (await import("./train/train.ts")).trainSyntax);
