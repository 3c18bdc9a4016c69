import { join } from "node:path";
import { readAvailable, readModelLabeledTriples, readTriplesFile, readTsvRows } from "@tallygram/datasets";
import type { BracketOptions, LabeledTriple } from "@tallygram/nc-bracket";
import { bracketAll, segmentAll, sharedModel, trainNcBracket } from "@tallygram/nc-bracket";
import { BRACKETING } from "../published/thesis.ts";
import type { Table } from "../results.ts";
import { compareFeatureSets, type Evaluator, measureLibraryThroughput } from "../tasks/compare.ts";
import type { Workspace } from "../workspace.ts";

const TEST_FILES = {
  Lauer: "compounds-lauer/test.tsv",
  WSJ: "compounds-wsj/common-nouns.tsv",
  CRAFT: "compounds-craft/train-dev.tsv",
};

/** The segments of a query, each a list of words. */
type Segmentation = string[][];

export function createBracketEvaluator(options: BracketOptions): Evaluator<LabeledTriple> {
  return async (triples) => {
    const compounds = triples.map(({ words }) => words);
    const results = await bracketAll(compounds, options);
    return results.map(({ bracketing }, index) => (bracketing === "left") === triples[index].isLeft);
  };
}

/** Reads the second half of Webis-QSeC-10. A line lists `(votes, 'a b|c')` tuples, with the most votes first. */
async function readGoldSegmentations(dataDirectory: string): Promise<Segmentation[]> {
  const rows = await readTsvRows(dataDirectory, "english", "webis-qsec-10", "segmentations.txt.xz");
  return rows.slice(rows.length >> 1).map(([, tuples]) => {
    const segmentedQuery = /\(\d+, (['"])(.*?)\1\)/.exec(tuples)?.[2] ?? "";
    return segmentedQuery.split("|").map((segment) => segment.split(" "));
  });
}

/** Returns the word index at which each segment starts, followed by the word count. */
function getBoundaries(segmentation: Segmentation): number[] {
  const boundaries = [0];
  for (const [index, { length }] of segmentation.entries()) boundaries.push(boundaries[index] + length);
  return boundaries;
}

/** Returns query accuracy, segment F-score and break accuracy, in percent. */
export function scoreSegmentations(gold: Segmentation[], predictions: Segmentation[]): number[] {
  const totals = { correctQueries: 0, correctSegments: 0, segments: 0, breaks: 0, wrongBreaks: 0 };
  for (const [queryIndex, segmentation] of gold.entries()) {
    const expected = getBoundaries(segmentation);
    const actual = getBoundaries(predictions[queryIndex]);
    const correctSegmentCount = actual.slice(1).filter((end, index) => {
      const expectedIndex = expected.indexOf(end);
      return expectedIndex > 0 && expected[expectedIndex - 1] === actual[index];
    }).length;
    totals.correctQueries += Number(correctSegmentCount === segmentation.length);
    totals.correctSegments += correctSegmentCount;
    totals.segments += segmentation.length + predictions[queryIndex].length;
    totals.breaks += segmentation.flat().length - 1;
    totals.wrongBreaks += new Set(actual).symmetricDifference(new Set(expected)).size;
  }
  return [
    totals.correctQueries / gold.length,
    (2 * totals.correctSegments) / totals.segments,
    1 - totals.wrongBreaks / totals.breaks,
  ].map((fraction) => 100 * fraction);
}

async function evaluateSegmentation(dataDirectory: string): Promise<Table> {
  const gold = await readGoldSegmentations(dataDirectory);
  const queries = gold.map((segments) => segments.flat());
  const singleWords = queries.map((words) => words.map((word) => [word]));
  const predictions = (await segmentAll(queries)).map(({ segments }) => segments);
  return {
    title: "Query segmentation (%)",
    method: `The second half of Webis-QSeC-10's training set, ${gold.length} queries, against the segmentation with the most votes. The constants were tuned on the first half.`,
    columns: ["System", "Queries", "Segment F", "Gaps"],
    rows: [
      ["Each word alone", ...scoreSegmentations(gold, singleWords)],
      ["Shipped", ...scoreSegmentations(gold, predictions)],
    ],
  };
}

/** Measures noun compound bracketing and query segmentation. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const { dataDirectory } = workspace;
  const readTriples = (path: string): Promise<LabeledTriple[]> =>
    readTriplesFile(join(dataDirectory, "english", path));
  const testSets = await readAvailable(dataDirectory, Object.values(TEST_FILES), readTriples);
  const reuseFrom = (await sharedModel()).data;
  yield* compareFeatureSets({
    task: "Compound bracketing",
    method:
      "Trained on model-labelled triples from the corpus, mostly Wikipedia's, so Lauer's encyclopedia is the nearest domain. The WSJ triples guided the design.",
    trainingSet: workspace.scaleList(await readModelLabeledTriples()),
    published: BRACKETING,
    domains: Object.keys(TEST_FILES),
    testSets,
    pretrained: {
      "Always left": async (triples) => triples.map(({ isLeft }) => isLeft),
      Adjacency: createBracketEvaluator({ method: "adjacency" }),
      Dependency: createBracketEvaluator({ method: "dependency" }),
      Shipped: createBracketEvaluator({}),
    },
    train: async (triples, features) =>
      createBracketEvaluator({ model: await trainNcBracket(triples, { features, reuseFrom }) }),
  });
  yield evaluateSegmentation(dataDirectory);
  const compounds = (await readTriples("compounds-wsj/all.tsv.xz")).map(({ words }) => words);
  yield measureLibraryThroughput("bracket", "triples", compounds, bracketAll);
}
