import { availableParallelism } from "node:os";
import { assertThreadCount } from "@tallygram/core/internal";
import { mapConcurrentOrdered } from "./map-concurrent.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** Options of {@link mapInWorkers}. */
export interface MapInWorkersOptions<Job> {
  /** The URL of the module that exports the task under its function name. */
  module: string;
  /** Default: one for each core. */
  threads?: number;
  /** Estimates the cost of `job`, in units of the time that the threads take to start. */
  getSize(job: Job): number;
}

/** Yields the result of `task` for each of `jobs`, in order. Jobs run in this thread until their sizes add up to 1. */
export async function* mapInWorkers<Job, Result>(
  jobs: AsyncIterable<Job>,
  task: (job: Job) => Promise<Result>,
  { module, threads = availableParallelism(), getSize }: MapInWorkersOptions<Job>,
): AsyncIterable<Result> {
  assertThreadCount(threads);
  let pool: Promise<WorkerPool<Record<string, typeof task>>> | undefined;
  let totalSize = 0;
  async function runJob(job: Job): Promise<Result> {
    totalSize += getSize(job);
    if (threads === 1 || totalSize < 1) return task(job);
    pool ??= import("./worker-pool.ts").then(({ WorkerPool }) => new WorkerPool(module, threads));
    return (await pool).run(task.name, job);
  }
  try {
    yield* mapConcurrentOrdered(jobs, runJob, 3 * (threads - 1));
  } finally {
    await (await pool)?.close();
  }
}
