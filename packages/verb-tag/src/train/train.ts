import { schema, validateOptions, validateValue, type Word } from "@tallygram/core/internal";
import {
  buildCountTable,
  CountClassifierModel,
  countTagPatterns,
  fitClassifier,
  TaskCounts,
} from "@tallygram/features/internal";
import { type SyntaxModel, sharedModel } from "@tallygram/syntax/internal";
import { countContexts, TAG_PATTERNS } from "../contexts.ts";
import { createFeatureExtractor } from "../features.ts";
import { createInstanceFinder, findTaggedInstances, type Instance } from "../instances.ts";
import { TASK } from "../model.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";

/** A training example. `isParticiple` is true for VBN, and false for VBD. */
export type LabeledInstance = Instance & { isParticiple: boolean };
type Sentence = { words: readonly Word[] };

export async function extractLabeledInstances(
  treebank: readonly Sentence[],
  syntax?: SyntaxModel,
): Promise<LabeledInstance[]> {
  validateValue("treebank", treebank, schema.array(schema.object<Sentence>("a sentence", "words")));
  const findInstances = createInstanceFinder(syntax ?? (await sharedModel()));
  return treebank
    .flatMap(({ words }) => findTaggedInstances(words, findInstances))
    .map(({ original, ...instance }) => ({ ...instance, isParticiple: original.xpos === "VBN" }));
}

export async function trainVerbTag(
  instances: readonly LabeledInstance[],
  options: TrainOptions = {},
): Promise<CountClassifierModel> {
  validateValue("instances", instances, schema.array(schema.object<Instance>("an instance", "taggerOdds")));
  validateOptions(options, TRAIN_OPTIONS);
  const { features, seed, reuseFrom } = options;
  const counts = await TaskCounts.resolve(options.counts);
  const countTable = await buildCountTable(reuseFrom, () => countTagPatterns(counts.untagged, TAG_PATTERNS));
  const examples = await countContexts(instances, counts, countTable);
  const labels = instances.map(({ isParticiple }) => isParticiple);
  const extractFeatures = createFeatureExtractor(counts);
  const classifier = await fitClassifier(extractFeatures, examples, labels, { features, seed });
  return new CountClassifierModel(TASK, { sums: countTable.data, classifier });
}
