// Names for other Tallygram packages. They can change in any release.

export type { Calibration } from "../train/calibrate-sets.ts";
export * from "./index.ts";
export { ENGLISH_MODEL } from "./model-files.ts";
