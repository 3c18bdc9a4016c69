// Names for other Tallygram packages. They can change in any release.
export { DependencyTree } from "./counts/extract.ts";
export * from "./index.ts";
export { splitPair } from "./pairs.ts";
export { RELATIONS } from "./spec.ts";
export { createPseudoTest, type Trial } from "./train/pseudo-test.ts";
