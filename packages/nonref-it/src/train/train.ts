import { SPANS, schema, validateOptions, validateValue } from "@tallygram/core/internal";
import {
  buildCountTable,
  type FitOptions,
  fitClassifier,
  NEGATIVE_LABEL,
  POSITIVE_LABEL,
  TaskCounts,
} from "@tallygram/features/internal";
import { sharedModel } from "@tallygram/syntax";
import { computeSumLmScore, countFillers, createFeatureExtractor, formatCountFeature } from "../features.ts";
import type { LabeledInstance } from "../labeled-texts.ts";
import { NonrefItModel, TASK } from "../model.ts";
import { IT, THEY } from "../patterns.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";
import { copyVectors } from "../word-vectors.ts";
import { countPatterns } from "./pattern-counts.ts";

/** One example in this many is trained without its previous sentences, because input texts often have none. */
const CONTEXT_DROPOUT_INTERVAL = 4;

/** Returns the threshold that maximizes accuracy if `scores` up to it are classified as true. */
function findBestThreshold(scores: readonly number[], labels: readonly boolean[]): number {
  let gain = 0;
  let best = { gain, threshold: 0 };
  for (const row of [...scores.keys()].sort((a, b) => scores[a] - scores[b])) {
    gain += labels[row] ? 1 : -1;
    if (gain > best.gain) best = { gain, threshold: scores[row] };
  }
  return best.threshold;
}

/**
 * Penalizes the variance of the weights of "it", and of those of "they", so that with few examples the classifier
 * approaches SUMLM (Bergsma 2010, section 4.4.3).
 */
const createVarSvmOptions: FitOptions["svm"] = (findColumns) => {
  const itColumns = findColumns(SPANS.map((_, span) => formatCountFeature(span, IT)));
  const theyColumns = findColumns(SPANS.map((_, span) => formatCountFeature(span, THEY)));
  return {
    kind: "var",
    bias: "free",
    classFeatures: { [NEGATIVE_LABEL]: itColumns, [POSITIVE_LABEL]: theyColumns },
    groups: [itColumns, theyColumns].filter(({ length }) => length > 0),
  };
};

export async function trainNonrefIt(
  instances: readonly LabeledInstance[],
  options: TrainOptions = {},
): Promise<NonrefItModel> {
  validateValue("instances", instances, schema.array(schema.object<LabeledInstance>("an instance", "words")));
  validateOptions(options, TRAIN_OPTIONS);
  const { features, seed, reuseFrom } = options;
  const reduction = options.reduction ?? reuseFrom?.reduction ?? TRAIN_OPTIONS.reduction.default;
  const reusableData = reuseFrom?.reduction === reduction ? reuseFrom : undefined;
  const countTable = await buildCountTable(reusableData, async () =>
    countPatterns((await TaskCounts.resolve(options.counts)).untagged, reduction),
  );
  const vectors = reuseFrom?.vectors ?? copyVectors(options.syntax ?? (await sharedModel()));
  const examples = instances.map((instance, row) => {
    const previousSentences = row % CONTEXT_DROPOUT_INTERVAL ? instance.previousSentences : [];
    return countFillers({ ...instance, previousSentences }, countTable, reduction);
  });
  const labels = instances.map(({ referential }) => referential);
  const svm = options.learner === "var" ? createVarSvmOptions : undefined;
  const extractFeatures = createFeatureExtractor(vectors);
  const classifier = await fitClassifier(extractFeatures, examples, labels, { features, seed, svm });
  const threshold = findBestThreshold(examples.map(computeSumLmScore), labels);
  return new NonrefItModel(TASK, { classifier, sums: countTable.data, reduction, threshold, vectors });
}
