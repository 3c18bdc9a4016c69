import {
  Counter,
  createRandom,
  schema,
  shuffle,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import type { Document, SubstituteSource, Target } from "../documents.ts";
import { computeFrequencyFeature, FEATURE_NAMES, type SenseFeatures } from "../features.ts";
import { computeProbabilities, createModel, type WsdModel } from "../model.ts";
import { TRAIN_OPTIONS } from "../spec.ts";
import type { Sense } from "../wordnet.ts";
import { computeWordNetStatistics } from "./wordnet-statistics.ts";

/** A training target. */
export interface LabeledTarget extends Target {
  /** The correct ones among `senses`. */
  goldSenses: readonly Sense[];
}

interface Example {
  features: SenseFeatures;
  /** For each sense: 1 if it is a gold sense, and otherwise 0. */
  labels: number[];
}

const EPOCH_COUNT = 8;
const LEARNING_RATE = 0.05;
/** The features of the noisy channel: the sense's prior, and the classes of the substitutes. */
const CHANNEL_FEATURES = /^frequency$|of the substitutes/;

/** Fits the weights of the features that match `pattern`, by AdaGrad on the log-likelihood of the gold senses. */
function fitWeights(examples: Example[], pattern: RegExp = /./): number[] {
  const trainedFeatures = [...FEATURE_NAMES.keys()].filter((feature) => pattern.test(FEATURE_NAMES[feature]));
  const weights = FEATURE_NAMES.map((name) => Number(name === "frequency"));
  const squaredGradients = FEATURE_NAMES.map(() => 1);
  const random = createRandom(1);
  for (let epoch = 0; epoch < EPOCH_COUNT; epoch++)
    for (const { features, labels } of shuffle(examples, random)) {
      const probabilities = computeProbabilities(features, weights);
      const goldMass = probabilities.reduce((sum, p, sense) => sum + p * labels[sense], Number.MIN_VALUE);
      const residuals = probabilities.map((p, sense) => (labels[sense] * p) / goldMass - p);
      for (const feature of trainedFeatures) {
        const gradient = residuals.reduce(
          (sum, residual, sense) => sum + features[sense][feature] * residual,
          0,
        );
        squaredGradients[feature] += gradient ** 2;
        weights[feature] += (LEARNING_RATE * gradient) / Math.sqrt(squaredGradients[feature]);
      }
    }
  return weights;
}

/**
 * Trains a model on `documents`, which should be those of SemCor, the source of WordNet's sense counts.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option.
 */
export async function trainWsd(
  documents: readonly Document<LabeledTarget>[],
  options: SubstituteSource = {},
): Promise<WsdModel> {
  validateValue("documents", documents, schema.array(schema.object<Document>("a document", "targets")));
  validateOptions(options, TRAIN_OPTIONS);
  const model = await createModel({ weights: [], channelWeights: [], ...(await computeWordNetStatistics()) });
  const featuresByTarget = await model.extractFeatures(documents, options);
  const examples = documents.flatMap(({ targets }) => {
    // Subtract each document's own labels from WordNet's counts, so that the frequency feature does not leak them.
    const selfCounts = new Counter(targets.flatMap(({ goldSenses }) => goldSenses));
    const computeHeldOutFrequency = (sense: Sense): number =>
      computeFrequencyFeature(Math.max(0, sense.count - selfCounts.getCount(sense)), sense);
    return targets.flatMap((target) => {
      const { senses, goldSenses } = target;
      const features = featuresByTarget
        .get(target)
        ?.map((vector, index) => vector.with(0, computeHeldOutFrequency(senses[index])));
      return features ? { features, labels: senses.map((sense) => Number(goldSenses.includes(sense))) } : [];
    });
  });
  model.data.weights = fitWeights(examples);
  model.data.channelWeights = fitWeights(examples, CHANNEL_FEATURES);
  return model;
}
