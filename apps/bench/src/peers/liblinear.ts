import { runProcess, type Timing } from "../measure.ts";

/**
 * Runs `liblinear-train` with `args`, which end with the data and model paths. `solveSeconds` excludes file I/O.
 * LIBLINEAR reads its data before it validates C, so a run with C = -1 gives the reading time. It prints nothing
 * after solving, so its last output marks the end of the solver.
 */
export async function runLiblinear(
  program: string,
  args: string[],
): Promise<Timing & { solveSeconds: number }> {
  const readRun = await runProcess([program, "-c", "-1", ...args.slice(-2)], { successStatuses: [1] });
  const { seconds, lastOutputSeconds = seconds, peakMegabytes } = await runProcess([program, ...args]);
  return { seconds, solveSeconds: lastOutputSeconds - readRun.seconds, peakMegabytes };
}
