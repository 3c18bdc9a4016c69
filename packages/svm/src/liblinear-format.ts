// LIBLINEAR's model file. Data that it has no keyword for goes in a trailer: a last line of JSON, which it ignores.

import type { ModelData } from "./model.ts";
import type { Loss } from "./spec.ts";

export const TRAILER = { prefix: "# tallygram ", version: 1 };
export const JOINT_SOLVER = "MCSVM_CS";
/** A model is written with the first solver that has its loss. */
export const LOSS_BY_SOLVER = new Map<string, Loss>([
  ["L2R_L1LOSS_SVC_DUAL", "l1"],
  ["L2R_L2LOSS_SVC_DUAL", "l2"],
  ["L2R_LR", "logistic"],
  ["L2R_L2LOSS_SVC", "l2"],
  ["L1R_L2LOSS_SVC", "l2"],
  ["L1R_LR", "logistic"],
  ["L2R_LR_DUAL", "logistic"],
  [JOINT_SOLVER, "l1"],
]);

export type Trailer = Pick<ModelData, "names" | "calibration"> & { format: number; zeroBased: boolean };
