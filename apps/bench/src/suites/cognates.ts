import { join } from "node:path";
import {
  applyCompetitionPenalty,
  type Examples,
  SYSTEMS,
  trainOnExamples,
} from "@tallygram/cognate-sim/experiments";
import * as cognates from "@tallygram/cognate-sim/internal";
import { readBitext, readDictionary } from "@tallygram/cognate-sim/node/internal";
import { tokensOf } from "@tallygram/core";
import { BITEXT_NAMES, getBitextPath, readTsvRows } from "@tallygram/datasets";
import { COGNATE_FEATURES, COGNATES } from "../published/thesis.ts";
import { type Cell, formatCell, type Table } from "../results.ts";
import {
  computeAveragePrecision,
  getMusePath,
  loadBitextSplit,
  loadDictionarySplit,
  type Split,
} from "../tasks/cognate-data.ts";
import type { Workspace } from "../workspace.ts";

const DICTIONARY_LANGUAGES = ["fr", "es", "de", "el", "ja", "ru"];

/** Tests for the partial systems that appear only in the feature ablation. */
const isAblation = (system: string): boolean => system.startsWith("Phrases") && !system.endsWith("NED");

/** Returns the average precision of a model without and with the competition penalty, by row name. */
function evaluateModel(
  name: string,
  { scorer }: cognates.CognateModel,
  testSet: Examples,
): Record<string, Cell> {
  const scorePair = (foreign: string, english: string): number => scorer.score(foreign, english);
  return {
    [`${name}, each pair alone`]: computeAveragePrecision(testSet, scorePair),
    [`${name}, among rivals`]: computeAveragePrecision(testSet, scorePair, applyCompetitionPenalty),
  };
}

/** Transposes `columns`, which map row names to cells, into rows. A cell that a column lacks does not apply. */
function transposeColumns(columns: Record<string, Cell>[]): Cell[][] {
  const rowNames = new Set(columns.flatMap(Object.keys));
  return Array.from(rowNames, (name) => [name, ...columns.map((cells) => cells[name] ?? "")]);
}

async function compareSystems(splits: Record<string, Split>, workspace: Workspace): Promise<Table> {
  const columns = await Array.fromAsync(Object.entries(splits), async ([splitName, { training, test }]) => {
    workspace.options.log(`cognates: ${splitName}`);
    const cells: Record<string, Cell> = { "Training words": training.triples.length };
    for (const [name, scorePair] of Object.entries(cognates.MEASURES))
      cells[name] = computeAveragePrecision(test, scorePair);
    for (const [name, train] of Object.entries(SYSTEMS))
      if (!isAblation(name)) cells[name] = computeAveragePrecision(test, await train(training));
    const language = cognates.LANGUAGES.find((code) => code === splitName);
    return {
      ...cells,
      ...evaluateModel("Ours", await trainOnExamples(training), test),
      ...(language && evaluateModel("Shipped", await cognates.loadShippedModel(language), test)),
    };
  });
  return {
    title: "Cognates: average precision (%)",
    method:
      "11-point average precision over all pairs with LCSR >= 0.58. No test word is in the training set.",
    columns: ["System", ...Object.keys(splits)],
    rows: transposeColumns(columns),
    published: COGNATES,
  };
}

async function compareFeatures({ training, development }: Split): Promise<Table> {
  return {
    title: "Cognate features: average precision (%)",
    method: "11-point average precision on the development words of the French bitext.",
    columns: ["System", "Precision"],
    rows: await Array.fromAsync(Object.entries(SYSTEMS).slice(2), async ([name, train]) => [
      name,
      computeAveragePrecision(development, await train(training)),
    ]),
    published: COGNATE_FEATURES,
  };
}

async function measureLearningCurve({ training: { english, triples }, test }: Split): Promise<Table> {
  const sizes = [...[100, 300, 1000, 3000].filter((size) => size < triples.length), triples.length];
  const columns = await Array.fromAsync(sizes, async (size) =>
    evaluateModel("Ours", await trainOnExamples({ english, triples: triples.slice(0, size) }), test),
  );
  return {
    title: "Cognates: average precision (%) by training words",
    method: "The French bitext, as in figure 7.2 of Bergsma (2010).",
    columns: ["System", ...sizes.map(formatCell)],
    rows: transposeColumns(columns),
    curves: { at: sizes, x: "Training words", y: "Average precision (%)" },
  };
}

async function evaluateAlignment(dataDirectory: string): Promise<Table> {
  const goldPath = join(dataDirectory, "cognates", "alignments", "xlwa-en-es.tsv");
  const gold = await readBitext([goldPath], { englishFirst: true });
  const unaligned = (await readBitext([getBitextPath(dataDirectory, "es")])).map(({ foreign, english }) => ({
    foreign: tokensOf(foreign).join(" "),
    english: tokensOf(english).join(" "),
  }));
  const listLinkKeys = (sentences: readonly (readonly unknown[])[]): string[] =>
    sentences.flatMap((links, sentenceIndex) => links.map((link) => `${sentenceIndex} ${link}`));
  const expected = new Set(listLinkKeys(gold.map(({ links = [] }) => links)));
  const predicted = listLinkKeys(cognates.alignSentences([...gold, ...unaligned]).slice(0, gold.length));
  const correctCount = predicted.filter((key) => expected.has(key)).length;
  return {
    title: "Word alignment",
    method: "XL-WA's Spanish sentences, aligned together with Tatoeba's, against XL-WA's gold links.",
    columns: ["Links", "Precision", "Recall"],
    rows: [[predicted.length, (100 * correctCount) / predicted.length, (100 * correctCount) / expected.size]],
  };
}

async function evaluateFalseFriends(dataDirectory: string): Promise<Table> {
  const goldRows = await readTsvRows(dataDirectory, "cognates", "labelled", "languagetool-false-friends.tsv");
  const rows = await Array.fromAsync(["es", "de"] as const, async (language) => {
    const dictionary = await readDictionary(getMusePath(dataDirectory, language));
    const predictions = await cognates.falseFriends(dictionary, { language });
    const predicted = new Set(predictions.map(({ foreign, english }) => `${foreign} ${english}`));
    const translations = new Set(dictionary.map((pair) => pair.join(" ")));
    const foreignWords = new Set(dictionary.map(([foreign]) => foreign));
    const englishWords = new Set(dictionary.map(([, english]) => english));
    const expected = goldRows
      .filter(([code]) => code === language)
      .map(([, foreign, english]) => [foreign.toLowerCase(), english.toLowerCase()])
      .filter(([foreign, english]) => foreignWords.has(foreign) && englishWords.has(english))
      .map((pair) => pair.join(" "))
      .filter((pair) => !translations.has(pair));
    return [language, predicted.size, expected.length, expected.filter((pair) => predicted.has(pair)).length];
  });
  return {
    title: "False friends",
    method:
      "Listed from MUSE by the shipped models. Known pairs are LanguageTool's, where MUSE has both words but not as translations.",
    columns: ["Language", "Listed", "Known", "Known and listed"],
    rows,
  };
}

/** Repeats the cognate experiments of Bergsma (2010, chapter 7), and evaluates word alignment and false friends. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const { dataDirectory } = workspace;
  yield evaluateAlignment(dataDirectory);
  yield evaluateFalseFriends(dataDirectory);
  const splits: Record<string, Split> = {};
  for (const language of Object.keys(BITEXT_NAMES))
    splits[`${language} bitext`] = await loadBitextSplit(dataDirectory, language);
  for (const language of workspace.scaleList(DICTIONARY_LANGUAGES))
    splits[language] = await loadDictionarySplit(dataDirectory, language);
  yield compareSystems(splits, workspace);
  yield compareFeatures(splits["fr bitext"]);
  yield measureLearningCurve(splits["fr bitext"]);
}
