import { learningCurve } from "@tallygram/core";
import * as datasets from "@tallygram/datasets";
import * as nonrefIt from "@tallygram/nonref-it/internal";
import { NONREFERENTIAL, NONREFERENTIAL_SVMS } from "../published/thesis.ts";
import type { Table } from "../results.ts";
import { computeWilsonInterval } from "../scores.ts";
import { buildCurveLayout, compareFeatureSets, type Evaluator } from "../tasks/compare.ts";
import type { Workspace } from "../workspace.ts";

const TEST_SET_NAMES = ["Europarl", "GUM", "GENTLE"];
const CURVE_SIZES = [20, 100, 1000];
const LEARNERS = { SVM: "svm", "VAR-SVM, free bias": "var" } as const;

function createEvaluator(options: nonrefIt.ItOptions): Evaluator<nonrefIt.LabeledInstance> {
  return async (instances) => {
    const predictions = await nonrefIt.classifyInstances(instances, options);
    return predictions.map(({ referential }, index) => referential === instances[index].referential);
  };
}

/** Measures the detection of non-referential "it", by feature set and by learner. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const { dataDirectory } = workspace;
  const testSets = await datasets.readAvailable(dataDirectory, TEST_SET_NAMES, async (name) => {
    if (name === "Europarl")
      return nonrefIt.extractLabeledInstances(await datasets.readEuroparlItExamples(dataDirectory));
    const treebank = await datasets.readTreebankSplits(dataDirectory, name, "test");
    return nonrefIt.extractLabeledInstances(datasets.extractCoreferenceItExamples(treebank), {
      tokenized: true,
    });
  });
  const examples = workspace.scaleList(await datasets.readModelLabeledItExamples(dataDirectory));
  const trainingSet = await nonrefIt.extractLabeledInstances(examples);
  const reuseFrom = (await nonrefIt.sharedModel()).data;
  yield* compareFeatureSets({
    task: "Non-referential it",
    method:
      "N-GM is SUPERLM. It and LEX train on model-labelled pronouns from the corpus, half from speeches, so Europarl is the nearest domain.",
    published: NONREFERENTIAL,
    trainingSet,
    domains: TEST_SET_NAMES,
    testSets,
    pretrained: {
      "Always referential": async (instances) => instances.map(({ referential }) => referential),
      SUMLM: createEvaluator({ method: "sumlm" }),
      Shipped: createEvaluator({}),
    },
    train: async (instances, features) =>
      createEvaluator({ model: await nonrefIt.trainNonrefIt(instances, { features, reuseFrom }) }),
  });

  const [europarl] = testSets;
  if (!europarl) return;
  const sizes = CURVE_SIZES.filter((size) => size <= trainingSet.length);
  const getSampleCount = (size: number): number => workspace.scaleCount(size < 1000 ? 5 : 1);
  yield {
    title: "Non-referential it: N-GM's learners on Europarl (%)",
    method: "By number of training examples. Sizes below 1,000 are the mean of five samples.",
    ...buildCurveLayout("Learner", sizes),
    columns: ["Learner", ...sizes.map(String)],
    rows: await Array.fromAsync(Object.entries(LEARNERS), async ([name, learner]) => {
      const countCorrect = async (indices: Uint32Array): Promise<number> => {
        const sample = Array.from(indices, (index) => trainingSet[index]);
        const model = await nonrefIt.trainNonrefIt(sample, { features: ["ngm"], reuseFrom, learner });
        return (await createEvaluator({ model })(europarl)).filter(Boolean).length;
      };
      const curve = await learningCurve(trainingSet.length, countCorrect, { sizes, samples: getSampleCount });
      return [name, ...curve.map(({ score }) => computeWilsonInterval(score, europarl.length))];
    }),
    published: NONREFERENTIAL_SVMS,
  };
}
