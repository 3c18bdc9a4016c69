import { Association, createPseudoTest, dagan, erk, kellerLapata } from "@tallygram/selpref-dsp/internal";
import { readCounts, type TrainOptions, trainSelpref } from "@tallygram/selpref-dsp/node/internal";
import { PSEUDO_DISAMBIGUATION } from "../published/thesis.ts";
import type { Cell, Table } from "../results.ts";
import { evaluateTrials, METRIC_NAMES, type PairScorer } from "../tasks/pseudo-disambiguation.ts";
import type { Workspace } from "../workspace.ts";

/** The numbers of similar words that are tried for each smoothing method. */
const NEIGHBOR_COUNTS = [20, 50, 200];

/** Repeats the pseudo-disambiguation experiment of Bergsma (2010, chapter 6). */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const allCounts = await readCounts(await workspace.buildPairCounts());
  const nouns = allCounts.uses.names;
  const rows: Cell[][] = [];
  for (const relation of ["object", "subject", "adjective"] as const) {
    const { developmentTrials, testTrials, counts, heldOutPairs } = createPseudoTest(allCounts, relation);
    const association = new Association(counts.uses, relation);
    const { heads, frequencies } = association;
    async function appendRow(system: string, scorePair: PairScorer): Promise<void> {
      const scores = await evaluateTrials(testTrials, scorePair, frequencies);
      rows.push([`${relation}: ${system}`, ...scores]);
    }
    async function trainScorer(features?: TrainOptions["features"]): Promise<PairScorer> {
      const model = await trainSelpref(counts, { relations: [relation], heldOutPairs, features });
      return (head, noun) =>
        model.getPreferences(relation).computeMargin(head, model.nouns.getNoun(nouns[noun]));
    }
    await appendRow("DSP", await trainScorer());
    if (relation !== "object") continue;
    await appendRow("DSP, co-occurrence alone", await trainScorer(["cooccurrence"]));

    const tuningTrials = developmentTrials.filter((_, index) => index % 5 === 0);
    const smoothers = { "Dagan et al.": dagan(association), Erk: erk(association, counts) };
    for (const [name, createScorer] of Object.entries(smoothers)) {
      const fScores = await Array.fromAsync(NEIGHBOR_COUNTS, async (count) => {
        const [, , fScore] = await evaluateTrials(tuningTrials, createScorer(count), frequencies);
        return fScore.value;
      });
      const bestCount = NEIGHBOR_COUNTS[fScores.indexOf(Math.max(...fScores))];
      await appendRow(`${name}, ${bestCount} similar words`, createScorer(bestCount));
    }
    const scoreByNgrams = kellerLapata(await workspace.openStore(), allCounts);
    await appendRow("Keller and Lapata", (head, noun) => scoreByNgrams(heads[head], nouns[noun]));
  }
  yield {
    title: "Pseudo-disambiguation",
    method:
      "2.5% of the examples, with two negatives for each positive. Their pairs are first removed from the counts, so MI can score none. Keller and Lapata's n-grams are from the complete corpus, which includes the test pairs.",
    columns: ["System", ...METRIC_NAMES],
    rows,
    published: PSEUDO_DISAMBIGUATION,
  };
}
