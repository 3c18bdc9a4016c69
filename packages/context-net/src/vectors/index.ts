export { toUnitLength } from "@tallygram/numeric";
export type { FactorOptions, WordVectorOptions } from "../spec.ts";
export { cluster } from "./cluster.ts";
export { type Factors, factorise, type SparseRow } from "./factorise.ts";
export * from "./word-vectors.ts";
