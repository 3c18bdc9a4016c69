import { CountClassifierModel } from "@tallygram/features/internal";
import { defineModel } from "@tallygram/io/model";

export const TASK = "adj-order";

/** Load and save `adj-order` models. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } =
  defineModel<CountClassifierModel>({
    task: TASK,
    version: 1,
    create: (data) => new CountClassifierModel(TASK, data),
    defaultUrl: new URL("../english.model", import.meta.url),
  });
