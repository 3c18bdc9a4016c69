import { createKernelLoader } from "@tallygram/numeric";
import { wasm } from "./generated/solve.ts";

type ArrayName = "rows" | "activeRows" | "weights" | "duals" | "costs" | "scores" | "gradients" | "masses";
type SizeName = "rowCount" | "classCount" | "listBytes" | "freeBytes";
type SettingName = "loss" | "positiveClass" | "hasSegments" | "freeStep";

/** The exports of assembly/solve.ts, which are documented where they are defined. Arrays are passed by address. */
export interface SolveKernel extends Record<ArrayName | SizeName | SettingName, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  TOTALS: WebAssembly.Global;
  seedShuffle(seed: number): void;
  sweepBinary(count: number, step: number, shrinkThreshold: number): void;
  evaluateBinary(shrinkThreshold: number): void;
  restoreBinary(step: number): void;
  sweepMulticlass(count: number, step: number, shrinkThreshold: number): void;
  evaluateMulticlass(shrinkThreshold: number, hasZeroWeights: boolean): void;
  restoreMulticlass(step: number): void;
  computeWeightNorms(count: number, center: number, damping: number): void;
  recenterWeights(count: number, center: number, damping: number, newDamping: number): void;
}

export const loadSolveKernel = createKernelLoader<SolveKernel>(wasm);
