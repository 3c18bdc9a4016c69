import { DOMAINS } from "@tallygram/datasets";
import { type FeatureKind, loadDefaultCounts, PREPOSITIONS } from "@tallygram/word-choice/internal";
import type { Table } from "../results.ts";
import { compareAccuracies } from "../scores.ts";
import { evaluateFeatureSets, findPrepositionGaps } from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

const FEATURE_SETS: Record<string, FeatureKind[]> = {
  ngm: ["ngm"],
  "ngm + lm": ["ngm", "lm"],
  "ngm + net": ["ngm", "net"],
  "ngm + net + lm": ["ngm", "net", "lm"],
};

const MAX_TEXT_LENGTH = 1_000_000;

/** Measures the effect of the language model feature on preposition choice. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const counts = await loadDefaultCounts();
  const heldOut = (await workspace.readTuningText()).slice(0, MAX_TEXT_LENGTH);
  const gapsByDomain = await workspace.mapTestTexts((text) => [
    findPrepositionGaps(text.slice(0, MAX_TEXT_LENGTH), counts),
  ]);
  const sets = [{ members: PREPOSITIONS }];
  const outcomes = await evaluateFeatureSets(FEATURE_SETS, { sets, heldOut }, gapsByDomain);
  yield {
    title: "The language model as a feature of preposition choice: accuracy (%)",
    method: "Blended models on the embedded counts, with one megabyte of each held-out half.",
    columns: ["Features", ...DOMAINS],
    ...compareAccuracies(outcomes, "ngm + net"),
  };
}
