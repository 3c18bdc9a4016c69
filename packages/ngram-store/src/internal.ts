// Names for other Tallygram packages. They can change in any release.

export type { NgramIndex } from "@tallygram/ngram-index/internal";
export type { Progress } from "./count/progress.ts";
export * from "./index.ts";
export type { RowFilter } from "./pack.ts";
