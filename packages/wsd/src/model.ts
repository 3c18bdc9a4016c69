import { defineModel, type TaskModel } from "@tallygram/io/model";
import { applySoftmax } from "@tallygram/numeric";
import { Channel } from "./channel.ts";
import {
  createFeatureExtractor,
  type FeatureExtractor,
  type SenseFeatures,
  type WordNetStatisticsData,
} from "./features.ts";
import { loadWordNet } from "./wordnet.ts";

/** The stored form of a {@link WsdModel}. */
export interface WsdModelData extends WordNetStatisticsData {
  /** A weight for each of `FEATURE_NAMES`, for the `combined` method. */
  weights: number[];
  /** The weights for the `hypernyms` method, which are 0 outside the channel. Absent if migrated from version 1. */
  channelWeights?: number[];
}

/** A log-linear model of noun senses, with the WordNet statistics that its features need. */
export interface WsdModel extends TaskModel<WsdModelData> {
  readonly channel: Channel;
  readonly extractFeatures: FeatureExtractor;
}

export async function createModel(data: WsdModelData): Promise<WsdModel> {
  const channel = new Channel(data.channel);
  const extractFeatures = createFeatureExtractor(await loadWordNet(), channel, data);
  return { task: "wsd", data, channel, extractFeatures };
}

/**
 * Version 1 has the same features and `weights` but, of the statistics, only `spread`. It has no `channelWeights`, and
 * fitting them needs the training data, so a migrated model supports every method except `hypernyms`.
 */
async function migrateVersion1(data: Pick<WsdModelData, "weights" | "spread">): Promise<WsdModelData> {
  const { computeWordNetStatistics } = await import("./train/wordnet-statistics.ts");
  return { ...(await computeWordNetStatistics()), ...data };
}

export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: "wsd",
  version: 2,
  migrate: { 1: migrateVersion1 },
  create: createModel,
  defaultUrl: new URL("../english.model", import.meta.url),
});

/** Returns the probability of each sense: the softmax of the dot products of its `features` with `weights`. */
export function computeProbabilities(features: SenseFeatures, weights: readonly number[]): number[] {
  const logits = features.map((row) => row.reduce((sum, value, index) => sum + value * weights[index], 0));
  return applySoftmax(logits);
}
