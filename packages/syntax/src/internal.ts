// Names for other Tallygram packages. They can change in any release.

export * from "./index.ts";
export { MAX_WORDS } from "./network/parser-state.ts";
export { createUnannotatedWord, segmentSentences } from "./sentences.ts";
