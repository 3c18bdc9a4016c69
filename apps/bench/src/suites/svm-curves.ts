import { learningCurve } from "@tallygram/core";
import { SPANS } from "@tallygram/core/internal";
import { type Examples, selectRows, type TrainOptions, tune } from "@tallygram/svm/internal";
import { getCountFeatureIndex, PREPOSITIONS, THESIS_SETS } from "@tallygram/word-choice/internal";
import { PREPOSITION_SVMS, SPELLING_SVMS } from "../published/thesis.ts";
import type { Cell, Score, Table } from "../results.ts";
import { computeAccuracy, computeMeanScore, computeWilsonInterval } from "../scores.ts";
import { buildCurveLayout } from "../tasks/compare.ts";
import { createGapFinder, evaluateChooser, type Gaps } from "../tasks/gaps.ts";
import { buildCountExamples } from "../tasks/svm-data.ts";
import type { Workspace } from "../workspace.ts";

const SIZES = [10, 100, 1000, 10_000, 100_000];
const MAX_DEVELOPMENT_ROW_COUNT = 10_000;
/** The number of samples that are averaged for sizes up to 100. */
const SMALL_SIZE_SAMPLE_COUNT = 3;

/** `minOrder` is the order of the shortest patterns that SUMLM sums for the task. */
const EXPERIMENTS = [
  { task: "Prepositions", sets: [PREPOSITIONS], minOrder: 3, published: PREPOSITION_SVMS },
  { task: "Five confusion sets", sets: THESIS_SETS, minOrder: 2, published: SPELLING_SVMS },
];

/** The data and the systems of one confusion set. `pool` has the training rows, followed by the development rows. */
interface Problem {
  testGaps: Gaps;
  pool: Examples;
  testSet: Examples;
  systems: Record<string, TrainOptions>;
}

/** Returns the training options of the six systems of Bergsma (2010, chapter 4). */
function createSystems(candidates: readonly string[], minOrder: number): Record<string, TrainOptions> {
  const listFeaturesByClass = (lowestOrder: number): number[][] =>
    candidates.map((_, candidate) =>
      SPANS.flatMap(({ order }, span) => (order >= lowestOrder ? getCountFeatureIndex(candidate, span) : [])),
    );
  const classFeatures = { ...listFeaturesByClass(2) };
  const sums = listFeaturesByClass(minOrder);
  return {
    "OvA-SVM": { kind: "ova", loss: "l2" },
    "K-SVM": { kind: "k" },
    "K-SVM+": { kind: "k", sums },
    "CS-SVM": { kind: "cs", classFeatures },
    "CS-SVM+": { kind: "cs", classFeatures, sums },
    "VAR-SVM": { kind: "var", classFeatures, groups: [sums.flat()] },
  };
}

const getTrainingRowCount = ({ labels }: Examples): number =>
  labels.length - Math.min(MAX_DEVELOPMENT_ROW_COUNT, labels.length >> 2);

async function measureLearningCurve(problem: Problem, system: string, sizes: number[]): Promise<Score[]> {
  const { pool, testSet, systems } = problem;
  const rowCount = getTrainingRowCount(pool);
  const development = selectRows(pool, [...pool.labels.keys()].slice(rowCount));
  async function countCorrect(rows: Uint32Array): Promise<number> {
    const sample = selectRows(pool, rows);
    // An SVM cannot be trained on a single class, so such a sample predicts that class.
    if (new Set(sample.labels).size === 1)
      return testSet.labels.filter((label) => label === sample.labels[0]).length;
    const { model } = await tune(sample, { ...systems[system], bias: true, tolerance: 0.01, development });
    const predictions = model.predictAll(testSet);
    return testSet.labels.filter((label, row) => predictions[row] === label).length;
  }
  const getSampleCount = (size: number): number => (size <= 100 ? SMALL_SIZE_SAMPLE_COUNT : 1);
  const curve = await learningCurve(rowCount, countCorrect, { sizes, samples: getSampleCount });
  return curve.map(({ score }) => computeWilsonInterval(score, testSet.labels.length));
}

async function runExperiment(workspace: Workspace, experiment: (typeof EXPERIMENTS)[number]): Promise<Table> {
  const { task, sets, minOrder, published } = experiment;
  const store = await workspace.openStore();
  const findTestGaps = createGapFinder(await workspace.readTestText(), store);
  const findTrainingGaps = createGapFinder(await workspace.readTuningText(), store);
  const problems: Problem[] = [];
  for (const candidates of sets) {
    const testGaps = findTestGaps(candidates);
    const pool = await buildCountExamples(findTrainingGaps(candidates));
    const testSet = await buildCountExamples(testGaps);
    if (getTrainingRowCount(pool) >= SIZES[0] && testSet.labels.length > 0)
      problems.push({ testGaps, pool, testSet, systems: createSystems(candidates, minOrder) });
  }
  const title = `${task}: accuracy (%) by training examples`;
  if (problems.length === 0)
    return { title, method: "The text has too few examples.", columns: ["System"], rows: [] };
  // The curves end at the size of the smallest training set.
  const maxSize = Math.min(...problems.map(({ pool }) => getTrainingRowCount(pool)));
  const sizes = [...new Set(workspace.scaleList(SIZES).map((size) => Math.min(size, maxSize)))];
  const gaps = problems.map(({ testGaps }) => testGaps);
  const sumlmScore = computeAccuracy(await evaluateChooser("sumlm", gaps));
  const rows: Cell[][] = [["SUMLM", ...sizes.map(() => sumlmScore)]];
  for (const [system] of published.rows.slice(1) as string[][]) {
    const curves = await Array.fromAsync(problems, (problem) => measureLearningCurve(problem, system, sizes));
    rows.push([system, ...sizes.map((_, index) => computeMeanScore(curves.map((curve) => curve[index])))]);
  }
  const method =
    "The training examples, and the development examples that select C, are from the first half of the held-out general text. " +
    `The second half is the test set. Sizes up to 100 are means of ${SMALL_SIZE_SAMPLE_COUNT} samples. ` +
    `Sets with enough examples: ${problems.length} of ${sets.length}.`;
  return { title, method, ...buildCurveLayout("System", sizes), rows, published };
}

/** Measures the learning curves of the SVM variants of Bergsma (2010, chapter 4). */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  for (const experiment of EXPERIMENTS) yield runExperiment(workspace, experiment);
}
