import { writeModel } from "@tallygram/selpref-dsp";
import { countPairs, trainSelpref } from "@tallygram/selpref-dsp/node/internal";
import type { BuildContext } from "./build-context.ts";

export async function buildSelprefModel(context: BuildContext): Promise<void> {
  const counts = await context.getOrCompute("pairs", () => countPairs([context.corpusDirectory]));
  // The options prune the model to its size limit.
  const minCounts = { subject: 3, adjective: 3 };
  const model = await trainSelpref(counts, { nouns: 21_000, weights: 24, minCounts });
  await context.writeOutput("selpref-dsp/english.model", writeModel, model, 10.05e6);
}
