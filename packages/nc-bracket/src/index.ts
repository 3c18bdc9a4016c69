import { loadOnFirstCall } from "@tallygram/core/internal";

export type { NcBracketData, NcBracketModel } from "./model.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { type Bracketing, bracket, bracketAll, type Tree } from "./predict.ts";
export { type Segmentation, segment, segmentAll } from "./segment.ts";
export type { BracketOptions, TrainOptions } from "./spec.ts";
export type { LabeledTriple } from "./triples.ts";

/**
 * Trains a model.
 * @param triples Compounds of three `words`, each with the label `isLeft`.
 * @throws {TallygramError} `BAD_INPUT` if a label has fewer than 2 examples; `BAD_ARGUMENT` for
 * an invalid argument or option.
 */
export const trainNcBracket = loadOnFirstCall(async () => (await import("./train/train.ts")).trainNcBracket);
