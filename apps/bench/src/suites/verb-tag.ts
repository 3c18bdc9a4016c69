import { readAvailable, readTreebankSplits } from "@tallygram/datasets";
import * as verbTag from "@tallygram/verb-tag/internal";
import { VERB_TAGS } from "../published/thesis.ts";
import type { Table } from "../results.ts";
import { compareFeatureSets, type Evaluator } from "../tasks/compare.ts";
import type { Workspace } from "../workspace.ts";

const TREEBANKS = ["EWT", "GUM", "GENIA"];

function createEvaluator(options: verbTag.VerbTagOptions): Evaluator<verbTag.LabeledInstance> {
  return async (instances) => {
    const predictions = await verbTag.classifyInstances(instances, options);
    return predictions.map(({ tag }, index) => (tag === "VBN") === instances[index].isParticiple);
  };
}

/** Measures the disambiguation of past participles (VBN) and past-tense verbs (VBD). */
export async function* runSuite({ dataDirectory }: Workspace): AsyncIterable<Table> {
  const readInstances = async (treebank: string, split: string): Promise<verbTag.LabeledInstance[]> =>
    verbTag.extractLabeledInstances(await readTreebankSplits(dataDirectory, treebank, split));
  const reuseFrom = (await verbTag.sharedModel()).data;
  yield* compareFeatureSets({
    task: "VBN or VBD",
    method:
      "Every VBN or VBD after a noun in the test sets, with gold tokenization. N-GM and LEX train on EWT.",
    trainingSet: await readInstances("EWT", "train"),
    published: VERB_TAGS,
    domains: TREEBANKS,
    testSets: await readAvailable(dataDirectory, TREEBANKS, (treebank) => readInstances(treebank, "test")),
    pretrained: {
      ContextSum: createEvaluator({ method: "contextsum" }),
      "Our tagger, held to the two tags": createEvaluator({ method: "tagger" }),
      "Our tagger": async (instances) =>
        instances.map(
          ({ words, index, isParticiple }) => words[index].xpos === (isParticiple ? "VBN" : "VBD"),
        ),
      Shipped: createEvaluator({}),
    },
    train: async (instances, features) =>
      createEvaluator({ model: await verbTag.trainVerbTag(instances, { features, reuseFrom }) }),
  });
}
