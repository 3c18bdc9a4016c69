import { loadOnFirstCall } from "@tallygram/core/internal";

export { extractLabeledInstances, type LabeledInstance, type LabeledText } from "./labeled-texts.ts";
export type { NonrefItData, NonrefItModel } from "./model.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { classifyIt, classifyItAll, type Pronoun } from "./predict.ts";
export type { ItOptions, TrainOptions } from "./spec.ts";

/**
 * Trains a model.
 * @param instances The result of `extractLabeledInstances`.
 * @throws {TallygramError} `BAD_INPUT` if a label has fewer than 2 examples; `BAD_ARGUMENT` for
 * an invalid argument or option.
 */
export const trainNonrefIt = loadOnFirstCall(async () => (await import("./train/train.ts")).trainNonrefIt);
