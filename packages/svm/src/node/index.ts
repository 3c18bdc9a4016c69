import { loadOnFirstCall } from "@tallygram/core/internal";

export type { ModelFile } from "../liblinear-reader.ts";
export { readExampleBatches, readModel, writeModel } from "./files.ts";

/**
 * Trains many independent problems in worker threads, and returns the results in order.
 * @param tasks The `examples` and `options` of each problem. They are read on demand, so a generator saves memory.
 * @param threads Default: one for each core.
 * @throws {TallygramError} As `train` does, with the number of the problem in the message.
 */
export const trainMany = loadOnFirstCall(async () => (await import("./train-many.ts")).trainMany);
