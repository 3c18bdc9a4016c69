import { createKernelLoader, type HeapKernel } from "@tallygram/numeric";
import { wasm } from "./generated/induce.ts";

/** The exports of assembly/induce.ts, whose modules document them. */
interface Kernel extends HeapKernel {
  updatePairs(pairs: number, pairCount: number, negativePairs: number, table: number, steps: number): void;
  computeMeanLogAffinity(pairs: number, pairCount: number): number;
  assignPoints(
    points: number,
    pointCount: number,
    width: number,
    centers: number,
    columnCount: number,
    labels: number,
  ): number;
}

export const loadKernel: () => Promise<Kernel> = createKernelLoader(wasm);

/** A row-major matrix with one vector of `width` values for each point. */
export interface Points {
  width: number;
  values: Float32Array;
}

/** Returns a view of the vector at `row`. */
export function getPoint({ width, values }: Points, row: number): Float32Array {
  return values.subarray(row * width, (row + 1) * width);
}
