export type { Scorer, SmoothedScorerFactory } from "./baselines.ts";
export { dagan, erk, kellerLapata, mutualInformation } from "./baselines.ts";
export { Association } from "./counts/association.ts";
export type { PairCounts } from "./counts/counter.ts";
export type { Plausibility, SelprefModel } from "./model.ts";
export { decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { plausible } from "./predict.ts";
export type { ListOptions, Relation, RelationOptions } from "./spec.ts";
