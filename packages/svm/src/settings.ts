import { type OptionSchemas, throwError, validateOptions } from "@tallygram/core/internal";
import { type Kind, TRAIN_OPTIONS, type TrainOptions } from "./spec.ts";

/** Training options with their defaults applied. */
export type Settings = TrainOptions &
  Required<Pick<TrainOptions, "kind" | "loss" | "C" | "tolerance" | "seed">>;

/** Whether `kind` trains all classes in one optimization problem. */
export const isJointKind = (kind: Kind): boolean => kind !== "binary" && kind !== "ova";

/** Whether `kind` supports class-specific features and unregularized weights. */
export const isClassSpecificKind = (kind: Kind): boolean => kind === "cs" || kind === "var";

/** Validates `options` against `schemas` and against each other, and applies the defaults. */
export function resolveSettings(options: TrainOptions, schemas: OptionSchemas): Settings {
  validateOptions(options, schemas);
  const { kind = TRAIN_OPTIONS.kind.default, loss = isJointKind(kind) ? "l1" : "l2" } = options;
  const { C = TRAIN_OPTIONS.C.default, tolerance = TRAIN_OPTIONS.tolerance.default, seed = 1 } = options;
  const throwKindError = (option: string, kinds: string): never =>
    throwError(`${option} needs \`kind\` ${kinds}; received ${kind}.`);
  if (loss === "logistic" && isJointKind(kind)) throwKindError("The logistic loss", "binary or ova");
  if (options.classFeatures && !isClassSpecificKind(kind)) throwKindError("`classFeatures`", "cs or var");
  if (options.bias === "free" && !isClassSpecificKind(kind)) throwKindError("A free bias", "cs or var");
  if (options.groups && kind !== "var") throwKindError("`groups`", "var");
  return { ...options, kind, loss, C, tolerance, seed };
}
