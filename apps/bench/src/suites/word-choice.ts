import { type CountSource, SPANS } from "@tallygram/core/internal";
import { DOMAINS, mapAvailable } from "@tallygram/datasets";
import { english } from "@tallygram/english";
import { PREPOSITIONS, THESIS_SETS } from "@tallygram/word-choice/internal";
import { CONFUSION_SETS, PREPOSITION_METHODS, SPELLING_DOMAINS, SUMLM_ORDERS } from "../published/thesis.ts";
import type { Published, Table } from "../results.ts";
import { compareAccuracies, computeWilsonInterval, type OutcomesBySystem } from "../scores.ts";
import {
  type Chooser,
  createGapFinder,
  decideGaps,
  evaluateChooser,
  findPrepositionGaps,
} from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

const ORDERS = [2, 3, 4, 5];
const CHOOSERS: Record<string, Chooser | "most-frequent"> = {
  Commonest: "most-frequent",
  TRIGRAM: "trigram",
  RATIOLM: "ratiolm",
  SUMLM: "sumlm",
  Trained: "trained",
};

/** Outcomes by system name, domain, confusion set and gap. */
type SetOutcomes = Record<string, (boolean[][] | undefined)[]>;

/** Evaluates each chooser on the corpus's store, and two of them on the embedded counts. */
async function evaluateSystems(
  workspace: Workspace,
  sets: readonly (readonly string[])[],
): Promise<SetOutcomes> {
  const outcomes: SetOutcomes = {};
  for (const [countsName, counts, chooserNames] of [
    ["the corpus's store", await workspace.openStore(), Object.keys(CHOOSERS)],
    ["embedded", await english(), ["SUMLM", "Trained"]],
  ] as const) {
    const gapsByDomain = await workspace.mapTestTexts((text) => sets.map(createGapFinder(text, counts)));
    for (const name of chooserNames)
      outcomes[`${name}, ${countsName}`] = await mapAvailable(gapsByDomain, (gaps) =>
        evaluateChooser(CHOOSERS[name], gaps),
      );
  }
  return outcomes;
}

function buildTable(
  title: string,
  testSetNames: readonly string[],
  outcomes: OutcomesBySystem,
  published: Published,
): Table {
  const method =
    "Every occurrence in the second half of each held-out file. The observed word is the gold label.";
  const columns = ["Method, counts", ...testSetNames];
  return { title, method, columns, ...compareAccuracies(outcomes, "Trained, embedded"), published };
}

/**
 * Evaluates SUMLM on each range of pattern orders. Unlike the library, it never backs off.
 * A tie goes to the most frequent word.
 */
async function compareOrders(text: string, store: CountSource): Promise<Table> {
  const gaps = findPrepositionGaps(text, store);
  const frequencies = await store.counts(PREPOSITIONS);
  const rankedWords = [...PREPOSITIONS.keys()].sort((a, b) => frequencies[b] - frequencies[a]);
  const correctCounts = ORDERS.map(() => ORDERS.map(() => 0));
  const scoresByOrder = ORDERS.map(() => new Float64Array(PREPOSITIONS.length));
  const scores = new Float64Array(PREPOSITIONS.length);
  await decideGaps("sumlm", gaps, ({ gapIndex, countTable, tableOffset }) => {
    for (const orderScores of scoresByOrder) orderScores.fill(0);
    for (const [span, { order }] of SPANS.entries())
      for (const word of rankedWords)
        scoresByOrder[order - ORDERS[0]][word] += Math.log1p(
          countTable[tableOffset + span * scores.length + word],
        );
    for (const minIndex of ORDERS.keys()) {
      scores.fill(0);
      for (let maxIndex = minIndex; maxIndex < ORDERS.length; maxIndex++) {
        for (const word of rankedWords) scores[word] += scoresByOrder[maxIndex][word];
        const choice = rankedWords.reduce((best, word) => (scores[word] > scores[best] ? word : best));
        correctCounts[minIndex][maxIndex] += Number(choice === gaps.observed[gapIndex]);
      }
    }
  });
  return {
    title: "SUMLM by the lengths of its patterns: accuracy (%)",
    method: "The prepositions of the general text, on the corpus's store.",
    columns: SUMLM_ORDERS.columns,
    rows: correctCounts.map((row, minIndex) => [
      `${ORDERS[minIndex]}`,
      ...row.map((count, maxIndex) =>
        maxIndex < minIndex ? "" : computeWilsonInterval(count, gaps.observed.length),
      ),
    ]),
    published: SUMLM_ORDERS,
  };
}

/** Repeats the preposition and spelling experiments of Bergsma (2010, chapter 3). */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const prepositionOutcomes = await evaluateSystems(workspace, [PREPOSITIONS]);
  yield buildTable("34 prepositions: accuracy (%)", DOMAINS, prepositionOutcomes, PREPOSITION_METHODS);
  const setOutcomes = await evaluateSystems(workspace, THESIS_SETS);
  yield buildTable("Five confusion sets: mean accuracy (%)", DOMAINS, setOutcomes, SPELLING_DOMAINS);
  const generalOutcomes: OutcomesBySystem = {};
  for (const system in setOutcomes) generalOutcomes[system] = setOutcomes[system][0] ?? [];
  const setNames = THESIS_SETS.map((words) => words.join("/"));
  const title = "Each confusion set in general text: accuracy (%)";
  yield buildTable(title, setNames, generalOutcomes, CONFUSION_SETS);
  yield compareOrders(await workspace.readTestText(), await workspace.openStore());
}
