// Names for other Tallygram packages. They can change in any release.

export { readBitext } from "./bitext-files.ts";
export * from "./index.ts";
export { readDictionary, readWordList, splitPair } from "./word-files.ts";
