import { confidenceOf, resolveCountsAndModel } from "@tallygram/features/internal";
import { type CountedInstance, countContexts } from "./contexts.ts";
import { createFeatureExtractor } from "./features.ts";
import type { Instance, VerbTag } from "./instances.ts";
import { resolveModel } from "./model.ts";
import { PREDICT_OPTIONS, type VerbTagOptions } from "./spec.ts";

/** The tag of a verb, with the probability that it is correct. */
export interface Prediction {
  tag: VerbTag;
  confidence: number;
  /** The count of the verb with each tag, after this noun and after any noun. */
  evidence: Record<"afterNoun" | "afterAnyNoun", Record<VerbTag, number>>;
}

const AFTER_NOUN_CONTEXT = 1;
const AFTER_ANY_NOUN_CONTEXT = 6;

function getTagCounts({ contextCounts }: CountedInstance, context: number): Record<VerbTag, number> {
  return { VBN: contextCounts[2 * context], VBD: contextCounts[2 * context + 1] };
}

/** Returns the sum of the log counts with VBN minus the sum of those with VBD. */
function computeContextSum({ contextCounts }: CountedInstance): number {
  return contextCounts.reduce((sum, count, index) => sum + (index % 2 === 0 ? 1 : -1) * Math.log1p(count), 0);
}

/** Predicts the tag of each of `instances`. It does not validate its arguments. */
export async function classifyInstances(
  instances: readonly Instance[],
  options: VerbTagOptions = {},
): Promise<Prediction[]> {
  const { method = PREDICT_OPTIONS.method.default } = options;
  const [counts, model] = await resolveCountsAndModel(options, resolveModel);
  const examples = await countContexts(instances, counts, model.countTable);
  const logOdds =
    method === "trained"
      ? await model.classifier.computeLogOdds(createFeatureExtractor(counts), examples)
      : examples.map((example) =>
          method === "tagger" ? example.instance.taggerOdds : computeContextSum(example),
        );
  return examples.map((example, row) => ({
    tag: logOdds[row] > 0 ? "VBN" : "VBD",
    confidence: confidenceOf(logOdds[row]),
    evidence: {
      afterNoun: getTagCounts(example, AFTER_NOUN_CONTEXT),
      afterAnyNoun: getTagCounts(example, AFTER_ANY_NOUN_CONTEXT),
    },
  }));
}
