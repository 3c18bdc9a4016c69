import { addErrorLocation } from "@tallygram/core/internal";
import type { TrainingReport } from "../ascent.ts";
import type { Examples } from "../examples.ts";
import type { ModelData } from "../model.ts";
import type { TrainOptions } from "../spec.ts";
import { train } from "../train.ts";

/** The arguments of one call to `train`. */
export type Task = { examples: Examples; options?: TrainOptions };
type TaskResult = { data: ModelData; report: TrainingReport };

/** Trains `tasks` in order. `firstIndex` is the index of the first among all tasks, for error messages. */
export async function trainBatch(batch: { firstIndex: number; tasks: Task[] }): Promise<TaskResult[]> {
  const results: TaskResult[] = [];
  for (const [index, { examples, options }] of batch.tasks.entries()) {
    const { model, report } = await train(examples, options).catch((error) => {
      throw addErrorLocation({ path: `Problem ${batch.firstIndex + index + 1}` }, error);
    });
    // The matrix may be a view of the kernel's memory, all of which would be cloned without this copy.
    results.push({ data: { ...model.data, matrix: model.data.matrix.slice() }, report });
  }
  return results;
}
