// Names for other Tallygram packages. They can change in any release.
export { alignSentences } from "./bitext/translations.ts";
export * from "./index.ts";
export { MEASURES } from "./measures.ts";
export { loadShippedModel } from "./predict.ts";
export { LANGUAGES } from "./spec.ts";
export { normalizeSpelling } from "./spelling.ts";
