import { DOMAINS } from "@tallygram/datasets";
import { english } from "@tallygram/english";

import type { Cell, Score, Table } from "../results.ts";
import { computeAccuracy } from "../scores.ts";
import { type Chooser, decideGaps, findPrepositionGaps } from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

const CHOOSERS = { Trained: "trained", SUMLM: "sumlm" } as const;
const COVERAGE_PERCENTAGES = [10, 25, 40, 55, 70, 85, 100];

/** Returns the accuracy on the prepositions of `text` with the largest margins, for each of `COVERAGE_PERCENTAGES`. */
async function measureCoverageCurve(text: string, chooser: Chooser): Promise<Score[]> {
  const gaps = findPrepositionGaps(text, await english());
  const decisions: { margin: number; isCorrect: boolean }[] = [];
  await decideGaps(chooser, gaps, ({ scores, bestIndex, gapIndex }) => {
    const margin = scores[bestIndex] - Math.max(...scores.filter((_, index) => index !== bestIndex));
    decisions.push({ margin, isCorrect: bestIndex === gaps.observed[gapIndex] });
  });
  const outcomes = decisions.sort((a, b) => b.margin - a.margin).map(({ isCorrect }) => isCorrect);
  return COVERAGE_PERCENTAGES.map((percentage) =>
    computeAccuracy(outcomes.slice(0, Math.ceil((outcomes.length * percentage) / 100))),
  );
}

/** Measures the trade-off between accuracy and coverage in preposition choice. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const rows: Cell[][] = [];
  for (const [index, text] of (await workspace.mapTestTexts((text) => text)).entries())
    for (const [name, chooser] of Object.entries(CHOOSERS))
      rows.push([`${name}, ${DOMAINS[index]}`, ...(text ? await measureCoverageCurve(text, chooser) : [])]);
  yield {
    title: "Prepositions: accuracy (%) against coverage",
    method:
      "Only the gaps with the largest margin over the runner-up are answered, as in figure 3.2 of Bergsma (2010). The counts are the embedded ones.",
    columns: ["Method, text", ...COVERAGE_PERCENTAGES.map((percentage) => `${percentage}%`)],
    rows,
    curves: { at: COVERAGE_PERCENTAGES, x: "Gaps answered (%)", y: "Accuracy (%)", isLinear: true },
  };
}
