export type { BitextFileOptions, DictionaryOptions, ThreadOptions } from "../spec.ts";
export { readBitext } from "./bitext-files.ts";
export { findInThreads } from "./find-in-threads.ts";
export { readDictionary, readWordList } from "./word-files.ts";
