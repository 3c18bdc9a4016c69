import { CountClassifierModel, type CountClassifierModelData } from "@tallygram/features/internal";
import { defineModel } from "@tallygram/io/model";
import { Affinity, type AffinityData } from "./affinity.ts";

export const TASK = "nc-bracket";

/** The stored form of an {@link NcBracketModel}. `isLean` is the training option `lean`. */
export type NcBracketData = CountClassifierModelData & { affinity: AffinityData; isLean?: boolean };

/** A model for bracketing and segmentation. */
export class NcBracketModel extends CountClassifierModel<NcBracketData> {
  readonly affinity: Affinity = new Affinity(this.data.affinity);
}

/** Load and save `nc-bracket` models. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: TASK,
  version: 1,
  create: (data: NcBracketData) => new NcBracketModel(TASK, data),
  defaultUrl: new URL("../english.model", import.meta.url),
});
