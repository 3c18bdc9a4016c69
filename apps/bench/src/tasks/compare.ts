import { learningCurve } from "@tallygram/core";
import { mapAvailable } from "@tallygram/datasets";
import type { FeatureKind } from "@tallygram/features/internal";
import { measureWarmSeconds } from "../measure.ts";
import { type Cell, formatCell, type Published, type Table } from "../results.ts";
import { compareAccuracies, computeAccuracy, type OutcomesBySystem } from "../scores.ts";

/** Returns whether a system is correct on each of `examples`. */
export type Evaluator<Example> = (examples: readonly Example[]) => Promise<boolean[]>;

interface Comparison<Example> {
  task: string;
  method: string;
  published: Published;
  trainingSet: readonly Example[];
  domains: readonly string[];
  /** The test set of each domain, or `undefined` if it is missing. */
  testSets: (readonly Example[] | undefined)[];
  /** Systems that need no training. `Shipped` is the reference of McNemar's test. */
  pretrained: Record<string, Evaluator<Example>> & { Shipped: Evaluator<Example> };
  train(examples: readonly Example[], features: FeatureKind[]): Promise<Evaluator<Example>>;
}

const FEATURE_SETS: Record<string, FeatureKind[]> = {
  "N-GM": ["ngm"],
  LEX: ["lex"],
  "N-GM + LEX": ["ngm", "lex"],
};

/** Returns the columns and the chart of a table of accuracy by training set size. `rowTitle` heads the first column. */
export function buildCurveLayout(rowTitle: string, sizes: number[]): Pick<Table, "columns" | "curves"> {
  const curves = { at: sizes, x: "Training examples", y: "Accuracy (%)" };
  return { columns: [rowTitle, ...sizes.map(formatCell)], curves };
}

/**
 * Compares feature sets across domains, as in Bergsma (2010, chapter 5).
 * Yields accuracies, and then learning curves.
 */
export async function* compareFeatureSets<Example>(comparison: Comparison<Example>): AsyncIterable<Table> {
  const { task, method, published, trainingSet, domains, testSets, pretrained, train } = comparison;
  const outcomes: OutcomesBySystem = {};
  for (const [name, evaluate] of Object.entries(pretrained))
    outcomes[name] = await mapAvailable(testSets, evaluate);

  const exampleCount = trainingSet.length;
  const sizes = [...[100, 1000, 10_000, 100_000].filter((size) => size < exampleCount), exampleCount];
  const curveRowsByDomain = domains.map((): Cell[][] => Object.keys(FEATURE_SETS).map((name) => [name]));
  for (const [rowIndex, [name, features]] of Object.entries(FEATURE_SETS).entries()) {
    // `learningCurve` only draws the samples. The last one is the full set, so its outcomes stay in `outcomes`.
    async function evaluateSample(indices: Uint32Array): Promise<number> {
      const examples = Array.from(indices, (index) => trainingSet[index]);
      outcomes[name] = await mapAvailable(testSets, await train(examples, features));
      for (const [domainIndex, isCorrect] of outcomes[name].entries())
        curveRowsByDomain[domainIndex][rowIndex].push(isCorrect && computeAccuracy(isCorrect));
      return 0;
    }
    await learningCurve(exampleCount, evaluateSample, { sizes });
  }
  const exampleCounts = ["Examples", ...testSets.map((set) => set?.length)];
  const accuracies = compareAccuracies(outcomes, "Shipped", exampleCounts);
  yield { title: `${task}: accuracy (%)`, method, columns: ["System", ...domains], ...accuracies, published };
  for (const [index, rows] of curveRowsByDomain.entries()) {
    const title = `${task}, ${domains[index]}: accuracy (%) by training examples`;
    const method = "One random sample of each size.";
    if (testSets[index]) yield { title, method, ...buildCurveLayout("Features", sizes), rows };
  }
}

/** Measures the throughput of `processAll` on a task's test items. `unit` is the plural name of an item. */
export async function measureLibraryThroughput<Item>(
  task: string,
  unit: string,
  items: Item[],
  processAll: (items: Item[]) => unknown,
): Promise<Table> {
  return {
    title: `Speed of ${task}`,
    method: `The library in one thread after warm-up, on ${formatCell(items.length)} held-out ${unit}.`,
    columns: ["Interface", `${unit} a second`],
    rows: [["Library", items.length / (await measureWarmSeconds(() => processAll(items)))]],
  };
}
