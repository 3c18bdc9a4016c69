export { TagDictionary } from "./dictionary.ts";
export { disambiguate, type Tagged } from "./predict.ts";
export type { DisambiguateOptions } from "./spec.ts";
