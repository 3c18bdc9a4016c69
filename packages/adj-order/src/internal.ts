// Names for other Tallygram packages. They can change in any release.
export { findCandidateAdjectivePairs } from "./candidate-pairs.ts";
export { extractPairs, isAdjectiveTag, isNounTag } from "./extract-pairs.ts";
export * from "./index.ts";
export { orderPhrases } from "./phrases.ts";
export { assertPhrase, scorePairs } from "./predict.ts";
