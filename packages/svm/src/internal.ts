// Names for other Tallygram packages. They can change in any release.
export { fitCalibration } from "./calibrate.ts";
export { concatBatches, selectRows } from "./examples.ts";
export * from "./index.ts";
export { formatLibsvmLines, LibsvmParser } from "./libsvm.ts";
