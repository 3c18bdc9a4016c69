import { CountClassifierModel, type CountClassifierModelData } from "@tallygram/features/internal";
import { defineModel } from "@tallygram/io/model";

export const { decodeModel, encodeModel, readModel, writeModel, sharedModel } = defineModel({
  task: "verb-tag",
  version: 1,
  create: (data: CountClassifierModelData) => new CountClassifierModel("verb-tag", data),
  defaultUrl: new URL("../english.model", import.meta.url),
});
