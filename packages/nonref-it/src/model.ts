import {
  CountClassifierModel,
  type CountClassifierModelData,
  type FeatureExtractor,
} from "@tallygram/features/internal";
import { defineModel } from "@tallygram/io/model";
import { type CountedInstance, createFeatureExtractor } from "./features.ts";
import type { Reduction } from "./patterns.ts";
import type { WordVectorsData } from "./word-vectors.ts";

export const TASK = "nonref-it";

/** The stored form of a {@link NonrefItModel}. */
export type NonrefItData = CountClassifierModelData & {
  reduction: Reduction;
  /** The `sumlm` method classifies a pronoun as non-referential if its SUMLM score is above this. */
  threshold: number;
  vectors?: WordVectorsData;
};

/** A model for `classifyIt`. */
export class NonrefItModel extends CountClassifierModel<NonrefItData> {
  readonly extractFeatures: FeatureExtractor<CountedInstance> = createFeatureExtractor(this.data.vectors);
}

/** Load and save `nonref-it` models. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: TASK,
  version: 1,
  create: (data: NonrefItData) => new NonrefItModel(TASK, data),
  defaultUrl: new URL("../english.model", import.meta.url),
});
