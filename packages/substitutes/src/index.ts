export { encodeText } from "./encode-text.ts";
export { parseArpa } from "./lm/arpa-reader.ts";
export { estimate, estimateFromText } from "./lm/estimate.ts";
export { LanguageModel } from "./lm/language-model.ts";
export type { SourceOptions } from "./resolve-substitutor.ts";
export type { EstimateOptions, SearchOptions, Sentences, StoreEstimateOptions } from "./spec.ts";
export { type SubstituteOptions, substitutes, type TokenSubstitutes } from "./substitutes.ts";
export { type Batch, type Gaps, gapsOf, Substitutor } from "./substitutor.ts";
