// The names that rebuilding the shipped model needs.

export type { Document } from "./documents.ts";
export { FEATURE_NAMES } from "./features.ts";
export { writeModel } from "./model.ts";
export { type LabeledTarget, trainWsd } from "./train/train.ts";
export { loadWordNet } from "./wordnet.ts";
