export { type ContainingOptions, containing } from "./containing.ts";
export type {
  CountIndex,
  CountSource,
  Fingerprint,
  Matches,
  NgramCount,
  NgramRows,
  Pattern,
  PatternItem,
} from "./count-source.ts";
export { type ErrorCode, type ErrorLocation, TallygramError } from "./errors.ts";
export { accuracy, mcnemar, precisionRecall } from "./metrics/classification.ts";
export { manyToOne, vMeasure } from "./metrics/clustering.ts";
export { type CurveOptions, learningCurve } from "./metrics/learning-curve.ts";
export { elevenPointAveragePrecision, spearman } from "./metrics/ranking.ts";
export type { Normalization } from "./text/normalize.ts";
export { type Token, type TokenizeOptions, tokenize, tokensOf } from "./text/tokenize.ts";
export type { SpanCounts } from "./windows.ts";
