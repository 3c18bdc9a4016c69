import { DOMAINS } from "@tallygram/datasets";
import { type FeatureKind, THESIS_SETS } from "@tallygram/word-choice/internal";
import { SPELLING_DOMAINS } from "../published/thesis.ts";
import type { Table } from "../results.ts";
import { compareAccuracies } from "../scores.ts";
import { createGapFinder, evaluateFeatureSets } from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

const FEATURE_SETS: Record<string, FeatureKind[]> = {
  "N-GM": ["ngm"],
  LEX: ["lex"],
  "N-GM + LEX": ["ngm", "lex"],
  "N-GM + LEX + network": ["ngm", "lex", "net"],
};

/** Compares the feature sets of SUPERLM on the five confusion sets of Bergsma (2010). */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const store = await workspace.openStore();
  const heldOut = await workspace.readTuningText();
  const gapsByDomain = await workspace.mapTestTexts((text) => THESIS_SETS.map(createGapFinder(text, store)));
  const sets = THESIS_SETS.map((members) => ({ members }));
  const trainOptions = { sets, counts: [store], heldOut, learner: "var" as const };
  const outcomes = await evaluateFeatureSets(FEATURE_SETS, trainOptions, gapsByDomain);
  yield {
    title: "SUPERLM on the five confusion sets: mean accuracy (%)",
    method:
      "VAR-SVM on the corpus's store, trained on the first half of the held-out general text and tested on the second halves.",
    columns: ["Features", ...DOMAINS],
    ...compareAccuracies(outcomes, "N-GM + LEX"),
    published: SPELLING_DOMAINS,
  };
}
