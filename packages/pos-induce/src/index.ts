import { loadOnFirstCall } from "@tallygram/core/internal";

export { manyToOne, vMeasure } from "@tallygram/core";
export { kMeans } from "./k-means.ts";
export type { Points } from "./kernel.ts";
export { type Induced, induce } from "./predict.ts";
export { type Embedding, scode } from "./scode.ts";
export type { InduceOptions, KMeansOptions, ScodeOptions } from "./spec.ts";
export { word2vecLines } from "./word2vec.ts";

/** Resolves to an SVG map of the most frequent words of each class in `induced`, the result of `induce`. */
export const clustersSvg = loadOnFirstCall(async () => (await import("./svg-plots.ts")).drawClusterMap);
/** Resolves to an SVG Hinton diagram of the classes in `induced` against `tags`, the gold tag of each token. */
export const hintonSvg = loadOnFirstCall(async () => (await import("./svg-plots.ts")).drawHintonDiagram);
