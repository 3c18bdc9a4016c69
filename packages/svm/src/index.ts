import { loadOnFirstCall } from "@tallygram/core/internal";

export type { TrainingReport } from "./ascent.ts";
export { calibrate } from "./calibrate.ts";
export { denseExamples, ExampleBuilder, type Examples, type Features, type SparseRows } from "./examples.ts";
export { encodeModel } from "./liblinear-writer.ts";
export { type Calibration, LinearModel, type ModelData } from "./model.ts";
export type { Feature, Kind, Loss, TrainOptions, TuneOptions } from "./spec.ts";
export type { TrainResult } from "./train.ts";
export type { TuneResult } from "./tune.ts";

/**
 * Trains a linear classifier.
 * @param examples The examples, or a stream of batches of them, which avoids a second copy of large data.
 * @param options The kind of classifier, its loss and `C`, and the stopping criteria.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid option; `BAD_INPUT` for fewer than two classes, unsorted
 * indices or a non-finite value; `LIMIT_EXCEEDED` past 10,000 classes or 4 GB.
 */
export const train = loadOnFirstCall(async () => (await import("./train.ts")).train);

/**
 * Searches for the `C` with the highest held-out accuracy, and trains with it. A tie goes to the lower `C`.
 * @param examples The training examples.
 * @param options Those of `train`, and `development`, `folds`, `costs` and `calibrate`.
 * @throws {TallygramError} As `train` does, and `BAD_INPUT` if there are no held-out examples.
 */
export const tune = loadOnFirstCall(async () => (await import("./tune.ts")).tune);
