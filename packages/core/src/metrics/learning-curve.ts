import { createRandom, shuffle } from "../random.ts";
import { assertInteger } from "../schema.ts";

/** Options of {@link learningCurve}. */
export interface CurveOptions {
  /** The subset sizes. Default: the powers of ten from 10, then all the examples. */
  sizes?: readonly number[];
  /** Returns the number of random subsets of `size` to average over. Default: 1. */
  samples?(size: number): number;
  seed?: number;
}

/**
 * Calls `computeScore` on random subsets of the row indices below `total`. Within a sample, each subset contains
 * the smaller ones.
 * @throws {TallygramError} `BAD_ARGUMENT` if a size is not an integer from 1 to `total`.
 */
export async function learningCurve(
  total: number,
  computeScore: (rows: Uint32Array) => number | Promise<number>,
  { sizes, samples = () => 1, seed = 1 }: CurveOptions = {},
): Promise<{ size: number; score: number }[]> {
  const powers = Array.from({ length: 9 }, (_, power) => 10 ** (power + 1)).filter((size) => size < total);
  const curve: { size: number; score: number }[] = [];
  for (const size of sizes ?? [...powers, total]) {
    assertInteger("sizes", size, 1, total);
    let sum = 0;
    for (let sample = 0; sample < samples(size); sample++) {
      const rows = shuffle(
        new Uint32Array(total).map((_, row) => row),
        createRandom(seed + sample),
      );
      sum += await computeScore(rows.subarray(0, size));
    }
    curve.push({ size, score: sum / samples(size) });
  }
  return curve;
}
