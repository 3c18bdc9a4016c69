import { createRandom } from "@tallygram/core/internal";
import { PairTable } from "@tallygram/numeric";
import { concatBatches, ExampleBuilder, type Examples as Rows, train } from "@tallygram/svm/internal";
import type { EditCosts } from "../aligner.ts";
import { type FeatureExtractor, PairFeatures } from "../features/pair-features.ts";
import { Scorer, type Weights } from "../scorer.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";
import { fitWithDropout } from "./dropout.ts";
import { countPairs, type Examples } from "./examples.ts";

export interface FitOptions extends Pick<TrainOptions, "maxWeights" | "seed"> {
  extractFeatures: FeatureExtractor;
  costs: EditCosts;
  C: number;
  /** Average the SVM with a logistic regression trained with dropout, which makes different errors. */
  isEnsemble?: boolean;
}

const NEGATIVE = 0;
const POSITIVE = 1;
const SAMPLED_NEGATIVES_PER_POSITIVE = 4;
/** A negative that scores higher is inside the margin, which is at -1. */
const HARD_NEGATIVE_SCORE = -0.9;
/** The approximate log odds that correspond to an SVM score of 1. */
export const LOG_ODDS_PER_MARGIN = 3.5;
const BATCH_ROW_COUNT = 10_000;
/** An upper bound on the number of features of one pair. */
const MAX_FEATURES = 2 ** 14;

type LabeledPair = [foreign: string, english: string, label: number];

const computeMeanScore = (margin: number, logOdds: number): number =>
  (margin + logOdds / LOG_ODDS_PER_MARGIN) / 2;

/** Yields the features of `pairs` as batches of rows, and appends the key of each new column to `keys`. */
async function* buildRows(pairs: LabeledPair[], keys: number[], options: FitOptions): AsyncIterable<Rows> {
  const features = new PairFeatures(options.costs);
  // Cell (1, key) holds the key's column plus one.
  const columns = new PairTable();
  const builder = new ExampleBuilder();
  const sortKeys = new Float64Array(MAX_FEATURES);
  for (const [row, [foreign, english, label]] of pairs.entries()) {
    features.setWords(foreign, english);
    options.extractFeatures(features);
    const { count, values } = features;
    for (let feature = 0; feature < count; feature++) {
      const key = features.keys[feature];
      if (columns.getCount(1, key) === 0) columns.add(1, key, keys.push(key));
      sortKeys[feature] = (columns.getCount(1, key) - 1) * MAX_FEATURES + feature;
    }
    // Sorting by column makes repeated features adjacent, so that their values can be summed.
    const sorted = sortKeys.subarray(0, count).sort();
    for (let index = 0; index < count;) {
      const column = Math.floor(sorted[index] / MAX_FEATURES);
      let sum = 0;
      for (; index < count && sorted[index] < (column + 1) * MAX_FEATURES; index++)
        sum += values[sorted[index] - column * MAX_FEATURES];
      builder.push(column, sum);
    }
    builder.endRow(label);
    if ((row + 1) % BATCH_ROW_COUNT !== 0 && row + 1 < pairs.length) continue;
    yield builder.build();
    builder.clear();
  }
}

/** Trains on `pairs`, prunes to the `maxWeights` most important weights, and quantizes them to 16 bits. */
async function trainQuantized(pairs: LabeledPair[], options: FitOptions): Promise<Weights> {
  const { C, seed, isEnsemble, maxWeights = TRAIN_OPTIONS.maxWeights.default } = options;
  const keys: number[] = [];
  const batches = buildRows(pairs, keys, options);
  const rows = isEnsemble ? await concatBatches(batches) : undefined;
  const settings = { C, seed, bias: true, tolerance: 0.03, classWeights: { [POSITIVE]: 2 } };
  const { model } = await train(rows ?? batches, { kind: "binary", ...settings });
  let weights = Float32Array.from(keys, (_, column) => model.weight(column, POSITIVE));
  let bias = model.getIntercept(POSITIVE);
  let importance = weights.map(Math.abs);
  if (rows) {
    const regression = fitWithDropout(rows, keys.length, seed);
    weights = weights.map((weight, column) => computeMeanScore(weight, regression.weights[column]));
    bias = computeMeanScore(bias, regression.bias);
    // AdaGrad gives large weights to features that occur once, which would displace the frequent ones.
    importance = weights.map(
      (weight, column) => Math.abs(weight) * Math.sqrt(regression.frequencies[column]),
    );
  }
  const step = weights.reduce((max, weight) => Math.max(max, Math.abs(weight)), 0) / (2 ** 15 - 1);
  const threshold = importance.toSorted()[keys.length - maxWeights - 1] ?? 0;
  const columns = [...keys.keys()]
    .filter((column) => importance[column] > threshold && Math.abs(weights[column]) > step)
    .sort((a, b) => keys[a] - keys[b]);
  const quantized = Int16Array.from(columns, (column) => Math.round(weights[column] / step));
  return { keys: Uint32Array.from(columns, (column) => keys[column]), weights: quantized, step, bias };
}

/**
 * Fits an SVM with hard negative mining. About 98% of the pairs are negative, and most are far outside the margin
 * and do not affect the solution. So it trains on the positives and a sample, and then again with the hard negatives.
 */
export async function fitWeights({ english, triples }: Examples, options: FitOptions): Promise<Weights> {
  const random = createRandom(options.seed ?? 1);
  const sampleSize = SAMPLED_NEGATIVES_PER_POSITIVE * countPairs(triples, "cognates");
  const samplingRate = sampleSize / countPairs(triples, "falseFriends");
  const pairs: LabeledPair[] = [];
  const unsampled = triples.map(({ foreign, cognates, falseFriends }) => {
    for (const id of cognates) pairs.push([foreign, english[id], POSITIVE]);
    // Callers also score dissimilar pairs, which the candidates lack, so a random word is added as a negative.
    const randomId = Math.floor(random() * english.length);
    if (cognates.length > 0 && !cognates.includes(randomId))
      pairs.push([foreign, english[randomId], NEGATIVE]);
    return falseFriends.filter((id) => {
      const isSampled = random() < samplingRate;
      if (isSampled) pairs.push([foreign, english[id], NEGATIVE]);
      return !isSampled;
    });
  });
  const initialWeights = await trainQuantized(pairs, { ...options, isEnsemble: false });
  const scorer = new Scorer(options.extractFeatures, options.costs, initialWeights);
  for (const [index, { foreign }] of triples.entries())
    for (const id of unsampled[index])
      if (scorer.score(foreign, english[id]) > HARD_NEGATIVE_SCORE)
        pairs.push([foreign, english[id], NEGATIVE]);
  return trainQuantized(pairs, options);
}
