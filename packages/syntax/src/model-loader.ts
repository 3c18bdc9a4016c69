import { defineModel } from "@tallygram/io/model";
import { SyntaxModel } from "./model.ts";

export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: "syntax",
  version: 1,
  create: SyntaxModel.fromData,
  defaultUrl: new URL("../english.model", import.meta.url),
});
