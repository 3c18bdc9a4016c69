import { loadOnFirstCall } from "@tallygram/core/internal";

export { Classifier, type ClassifierData, confidenceOf } from "./classifier.ts";
export type { AddFeature, FeatureExtractor, FeatureKind, FeatureSink } from "./sink.ts";
export type { FitOptions } from "./train.ts";

/**
 * Trains a binary SVM, and returns the data of a `Classifier`. C and the calibration are fitted to held-out examples.
 * @param extractFeatures Emits the features of a batch of examples.
 * @param examples The training examples.
 * @param labels For each example, whether it is in the positive class.
 * @throws {TallygramError} `BAD_INPUT` if a class has fewer than 2 examples; `BAD_ARGUMENT` for an invalid option.
 */
export const fitClassifier = loadOnFirstCall(async () => (await import("./train.ts")).fitClassifier);
