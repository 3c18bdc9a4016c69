import { loadOnFirstCall } from "@tallygram/core/internal";

export type { Prediction } from "./classify.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { type TaggedVerb, verbTag, verbTagAll } from "./predict.ts";
export type { TrainOptions, VerbTagOptions } from "./spec.ts";
export type { LabeledInstance } from "./train/train.ts";

const importTrainer = () => import("./train/train.ts");

/**
 * Returns a training example for each VBN or VBD that follows a noun.
 * @param treebank Sentences with Penn tags.
 * @param syntax The tagger and parser that supply features; by default the shipped ones. If they were trained on
 * `treebank`, the model will overestimate their accuracy.
 */
export const extractLabeledInstances = loadOnFirstCall(
  async () => (await importTrainer()).extractLabeledInstances,
);

/**
 * Trains a model.
 * @param instances The result of {@link extractLabeledInstances}.
 * @throws {TallygramError} `BAD_INPUT` if a tag has fewer than 2 examples; `BAD_ARGUMENT` for
 * an invalid argument or option.
 */
export const trainVerbTag = loadOnFirstCall(async () => (await importTrainer()).trainVerbTag);
