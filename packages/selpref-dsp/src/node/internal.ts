// Names for other Tallygram packages. They can change in any release.
export { readCounts, writeCounts } from "./counts-file.ts";
export * from "./index.ts";
