export type { TrainOptions } from "../spec.ts";
export { countPairs } from "./count-pairs.ts";
export { trainSelpref } from "./train.ts";
