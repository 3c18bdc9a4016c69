// Names for other Tallygram packages. They can change in any release.
export { classifyInstances } from "./classify.ts";
export * from "./index.ts";
export { correctConllu } from "./predict.ts";
