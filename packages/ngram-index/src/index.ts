export type { Manifest } from "./manifest.ts";
export type { NgramIndex, RowOptions } from "./ngram-index.ts";
export { type OpenOptions, openPack } from "./open.ts";
