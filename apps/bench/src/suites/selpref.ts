import { access } from "node:fs/promises";
import { join } from "node:path";
import { spearman } from "@tallygram/core";
import { createRandom, shuffle } from "@tallygram/core/internal";
import { DOMAINS, extractPronounCases, readTreebankSplits, readTsvRows } from "@tallygram/datasets";
import type { PairCounts, Relation, SelprefModel } from "@tallygram/selpref-dsp/internal";
import { Association, DependencyTree, mutualInformation, sharedModel } from "@tallygram/selpref-dsp/internal";
import { readCounts } from "@tallygram/selpref-dsp/node/internal";
import { sharedModel as loadSyntaxModel } from "@tallygram/syntax";
import { HOLMES, PRONOUNS, UNSEEN_PAIRS } from "../published/thesis.ts";
import { buildTimingGrid, type Cell, type Score, type Table } from "../results.ts";
import { compareAccuracies, computeAccuracy, computeJackknifeInterval } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

type ObjectPair = { verb: string; noun: string; upos: string };
type Scorer = (head: string, noun: string) => number;

/** The names of the scorers that {@link createScorers} returns. */
const SYSTEM_NAMES = ["MI", "DSP's margin", "Score"];
/** The score of an unseen pair, which is lower than any mutual information. */
const UNSEEN_PAIR_SCORE = -100;
const KELLER_LAPATA_RELATIONS = { "verb-object": "object", "adjective-noun": "adjective" } as const;

/** Returns scorers for mutual information, the SVM margin and the shipped score. All use the model's lemmatization. */
function createScorers(model: SelprefModel, counts: PairCounts, relation: Relation): Scorer[] {
  const association = new Association(counts.uses, relation);
  const headIds = new Map(association.heads.map((head, id) => [head, id]));
  const nounIds = new Map(counts.uses.names.map((noun, id) => [noun, id]));
  const getMutualInformation = mutualInformation(association);
  function scoreByMutualInformation(head: string, noun: string): number {
    const lemmas = model.plausible(head, noun, { relation });
    const headId = headIds.get(lemmas.head);
    const nounId = nounIds.get(lemmas.noun);
    if (headId === undefined || nounId === undefined) return UNSEEN_PAIR_SCORE;
    return getMutualInformation(headId, nounId) ?? UNSEEN_PAIR_SCORE;
  }
  return [
    scoreByMutualInformation,
    (head, noun) => model.plausible(head, noun, { relation }).margin,
    (head, noun) => model.plausible(head, noun, { relation }).score,
  ];
}

/** Returns Spearman's correlation between `scorePair` and the ratings in `rows` of head, noun and rating. */
function computeCorrelation(scorePair: Scorer, rows: string[][]): Score {
  const items = rows.map(([head, noun, rating]) => [scorePair(head, noun), Number(rating)]);
  return computeJackknifeInterval(items, (subset) => {
    const [scores, ratings] = [0, 1].map((column) => subset.map((item) => item[column]));
    return spearman(scores, ratings);
  });
}

async function evaluateRatings(dataDirectory: string, scorers: Record<Relation, Scorer[]>): Promise<Table> {
  const readRows = async (path: string): Promise<string[][]> =>
    (await readTsvRows(dataDirectory, "english", path)).slice(1);
  const buildRow = (name: string, relation: Relation, ratings: string[][]): Cell[] => [
    name,
    ...scorers[relation].map((scorePair) => computeCorrelation(scorePair, ratings)),
  ];
  const holmes = await readRows("holmes/test.tsv");
  const kellerLapata = await readRows("keller-lapata/test.tsv");
  const countCorrect = (scorePair: Scorer): number =>
    holmes.filter(([verb, positive, negative]) => scorePair(verb, positive) > scorePair(verb, negative))
      .length;
  const amodRows = await readRows("sp-10k/amod.tsv");
  const adjectiveRatings = amodRows.map(([noun, head, rating]) => [head, noun, rating]);
  const rows = [
    [`Holmes, right of ${holmes.length}`, ...scorers.object.map(countCorrect)],
    buildRow("SP-10K objects", "object", await readRows("sp-10k/dobj.tsv")),
    buildRow("SP-10K subjects", "subject", await readRows("sp-10k/nsubj.tsv")),
    buildRow("SP-10K adjectives", "adjective", adjectiveRatings),
  ];
  for (const [kind, relation] of Object.entries(KELLER_LAPATA_RELATIONS))
    for (const group of ["seen", "unseen"]) {
      const ratings = kellerLapata
        .filter((row) => row[0] === kind && row[1] === group)
        .map(([, , head, noun, , meanRating]) => [head, noun, meanRating]);
      rows.push(buildRow(`Keller and Lapata, ${kind}, ${group} in the BNC`, relation, ratings));
    }
  return {
    title: "Agreement with people's ratings",
    method:
      "Spearman's correlation. The score's constants were fitted on other text, and its formula is the second that was evaluated on these sets.",
    columns: ["Set", ...SYSTEM_NAMES],
    rows,
    published: HOLMES,
  };
}

/** Returns each occurrence of a verb and its object that the parser finds in `text`. */
export async function extractObjectPairs(text: string): Promise<ObjectPair[]> {
  const pairs: ObjectPair[] = [];
  for (const { words } of (await loadSyntaxModel()).sentences(text))
    for (const { context, noun, index } of new DependencyTree(words).extractOccurrences())
      if (context.startsWith("object:"))
        pairs.push({ verb: context.slice("object:".length), noun, upos: words[index].upos });
  return pairs;
}

async function evaluateRecall(workspace: Workspace, scorers: Scorer[]): Promise<Table> {
  /** Pairs the verb of each of `pairs` with the noun at the same index of `nounSources`. */
  const measureAcceptance = (pairs: ObjectPair[], nounSources = pairs): Score[] =>
    scorers.map((scorePair) =>
      computeAccuracy(pairs.map(({ verb }, index) => scorePair(verb, nounSources[index].noun) > 0)),
    );
  return {
    title: "Verb-object pairs of held-out text that are accepted (%)",
    method:
      "Each distinct pair counts once, and is accepted if its score is above 0. Shuffling permutes the nouns.",
    columns: ["Text", "Pairs", ...SYSTEM_NAMES, ...SYSTEM_NAMES.map((name) => `${name}, shuffled`)],
    rows: await workspace.buildDataSetRows(DOMAINS, async (domain) => {
      const occurrences = await extractObjectPairs(await workspace.readTestText(domain));
      const nominalPairs = occurrences.filter(({ upos }) => upos !== "PRON");
      const pairs = [...new Map(nominalPairs.map((pair) => [`${pair.verb}\t${pair.noun}`, pair])).values()];
      const shuffledScores = measureAcceptance(pairs, shuffle([...pairs], createRandom(1)));
      for (const score of shuffledScores) score.lowerIsBetter = true;
      return [pairs.length, ...measureAcceptance(pairs), ...shuffledScores];
    }),
    published: UNSEEN_PAIRS,
  };
}

async function evaluateAntecedents(dataDirectory: string, scorers: Scorer[]): Promise<Table> {
  const testSets = await Array.fromAsync(["test", "train"], async (split) =>
    extractPronounCases(await readTreebankSplits(dataDirectory, "gum", split)),
  );
  const evaluateScorer = (scorePair: Scorer): boolean[][] =>
    testSets.map((cases) =>
      cases.map(({ verb, candidates }) => {
        const scores = candidates.map(({ noun }) => scorePair(verb, noun));
        return candidates[scores.lastIndexOf(Math.max(...scores))].isAntecedent;
      }),
    );
  const outcomes: Record<string, boolean[][]> = { "Most recent": evaluateScorer(() => 0) };
  for (const [index, name] of SYSTEM_NAMES.entries()) outcomes[name] = evaluateScorer(scorers[index]);
  return {
    title: "Pronoun objects given the right antecedent (%)",
    method:
      "The candidates are the preceding nouns in the pronoun's sentence and the previous one. Ties go to the most recent. No model was trained on GUM.",
    columns: ["System", "GUM test", "GUM train"],
    ...compareAccuracies(outcomes, "Score", ["Pronouns", ...testSets.map(({ length }) => length)]),
    published: PRONOUNS,
  };
}

/** Evaluates the shipped selectional preference model, and measures training time. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  // Parsing the corpus is slow, so check first that the ratings exist.
  await access(join(workspace.dataDirectory, "english", "sp-10k"));
  const model = await sharedModel();
  const countsPath = await workspace.buildPairCounts();
  const counts = await readCounts(countsPath);
  const [object, subject, adjective] = (["object", "subject", "adjective"] as const).map((relation) =>
    createScorers(model, counts, relation),
  );
  yield evaluateRatings(workspace.dataDirectory, { object, subject, adjective });
  yield evaluateRecall(workspace, object);
  yield evaluateAntecedents(workspace.dataDirectory, object);
  const modelPath = workspace.getPath("selpref.model");
  const run = await workspace.runCli(["train", "selpref", "--counts", countsPath, "--model", modelPath]);
  yield {
    title: "Speed of train selpref",
    method: "From the counts of the parsed corpus.",
    ...buildTimingGrid("Relations", { "Objects, subjects and adjectives": run }),
  };
}
