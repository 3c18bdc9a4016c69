// What the `cognates` commands share.

import type { Similarity } from "@tallygram/cognate-sim";
import { PREDICT_OPTIONS } from "@tallygram/cognate-sim/spec";
import { createPathFlag, JSON_OUTPUT } from "./command.ts";
import { formatPercent, sanitizeForTerminal } from "./output.ts";

export const SCORER_FLAGS = {
  ...PREDICT_OPTIONS,
  model: createPathFlag("use a model from cognates train"),
  json: JSON_OUTPUT,
};

export function formatSimilarity({ score, confidence, foreign, english }: Similarity): string {
  const confidenceText = confidence === undefined ? "" : formatPercent(confidence).padStart(6);
  return sanitizeForTerminal(`${score.toFixed(2).padStart(6)}${confidenceText}  ${foreign}  ${english}`);
}
