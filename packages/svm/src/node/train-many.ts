import { availableParallelism } from "node:os";
import { schema, validateValue } from "@tallygram/core/internal";
import { batchBySize } from "@tallygram/io";
import { WorkerPool } from "@tallygram/io/workers";
import { LinearModel } from "../model.ts";
import { EXAMPLES } from "../spec.ts";
import type { TrainResult } from "../train.ts";
import type * as jobs from "./train-worker.ts";

/** Enough work to amortize the cost of a message to a worker. */
const ENTRIES_PER_BATCH = 50_000;
const TASKS = schema.object<Iterable<jobs.Task>>("an iterable of tasks", Symbol.iterator);

function estimateSize(task: jobs.Task): number {
  validateValue("examples", task?.examples, EXAMPLES);
  return task.examples.indices.length + 100;
}

/** Implements `trainMany`, which index.ts documents. */
export async function trainMany(
  tasks: Iterable<jobs.Task>,
  threads = availableParallelism(),
): Promise<TrainResult[]> {
  validateValue("tasks", tasks, TASKS);
  await using pool = new WorkerPool<typeof jobs>(import.meta.resolve("#node/train-worker"), threads);
  let taskCount = 0;
  const batchResults = pool.mapOrdered(batchBySize(tasks, estimateSize, ENTRIES_PER_BATCH), (batch) => {
    taskCount += batch.length;
    return pool.run("trainBatch", { firstIndex: taskCount - batch.length, tasks: batch });
  });
  const results = (await Array.fromAsync(batchResults)).flat();
  return results.map(({ data, report }) => ({ model: new LinearModel(data), report }));
}
