// What `check` and `choose` share.

import type { CountSource } from "@tallygram/core";
import type { Evidence, WordChoiceModel } from "@tallygram/word-choice/internal";
import { formatInteger, printWarning, sanitizeForTerminal } from "./output.ts";

const MAX_PATTERNS = 3;

export function warnOnCountsMismatch(model: WordChoiceModel, counts: CountSource): void {
  if (model.knows(counts)) return;
  printWarning(
    "the model was trained with other counts, so its probabilities are less accurate. " +
      "Pass the --store that it was trained with, or run `tallygram train word-choice` with this one.",
  );
}

/** Returns the add-one smoothed ratio of the count of `choice` to the highest count of an alternative. */
function computeCountRatio({ counts }: Evidence, choice: string): number {
  const alternatives = Object.entries(counts).filter(([candidate]) => candidate !== choice);
  return (counts[choice] + 1) / (Math.max(...alternatives.map(([, count]) => count)) + 1);
}

/** Formats the patterns that most favor `choice`, one per line. */
export function formatEvidence(evidence: readonly Evidence[], choice: string): string[] {
  const topEvidence = evidence
    .toSorted((a, b) => computeCountRatio(b, choice) - computeCountRatio(a, choice))
    .slice(0, MAX_PATTERNS);
  const width = Math.max(...topEvidence.map(({ pattern }) => pattern.length));
  return topEvidence.map(({ pattern, counts }) => {
    const entries = Object.entries(counts).map(
      ([candidate, count]) => `${candidate || "(nothing)"} ${formatInteger(count)}`,
    );
    return sanitizeForTerminal(`    ${pattern.padEnd(width)}   ${entries.join(", ")}`);
  });
}
