import { loadOnFirstCall } from "@tallygram/core/internal";

export type { AdjectivePair } from "./features.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { type Ordering, order, orderAll, type Phrase } from "./predict.ts";
export type { OrderOptions, TrainOptions } from "./spec.ts";

/**
 * Trains a model. If the text of the pairs is in `options.counts`, its own contribution to them is subtracted.
 * @param pairs Adjective pairs in their attested order, as `readPairs` returns them.
 * @throws {TallygramError} `BAD_INPUT` for fewer than 4 pairs; `BAD_ARGUMENT` for an invalid argument or option.
 */
export const trainAdjOrder = loadOnFirstCall(async () => (await import("./train/train.ts")).trainAdjOrder);
