import { fileURLToPath } from "node:url";
import { ENGLISH_MODEL_URL } from "../model.ts";

export { readModel, writeModel } from "../model.ts";
export type { SetSpec } from "../model-data.ts";
export type { TrainOptions } from "../spec.ts";
export type { Calibration } from "../train/calibrate-sets.ts";
export { type TrainResult, trainWordChoice } from "./train.ts";

/** The path of the shipped English model, for example to copy it to a web server. */
export const ENGLISH_MODEL: string = fileURLToPath(ENGLISH_MODEL_URL);
