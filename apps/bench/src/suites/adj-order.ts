import * as adjOrder from "@tallygram/adj-order/internal";
import { readPairs } from "@tallygram/adj-order/node";
import { DOMAINS, splitSentences } from "@tallygram/datasets";
import { sharedModel } from "@tallygram/syntax";
import { ADJECTIVE_ORDER } from "../published/thesis.ts";
import type { Table } from "../results.ts";
import { compareFeatureSets, type Evaluator, measureLibraryThroughput } from "../tasks/compare.ts";
import type { Workspace } from "../workspace.ts";

async function extractTestPairs(text: string): Promise<adjOrder.AdjectivePair[]> {
  const tagger = await sharedModel();
  const sentences = splitSentences(text).map((tokens) => ({ tokens, tags: tagger.tagTokens(tokens, false) }));
  // Held-out text is not in the counts, so there are no leave-one-out counts to subtract.
  return adjOrder.extractPairs(sentences).map(({ selfCounts: _, ...pair }) => pair);
}

/** A tie is resolved by alphabetical order. */
function createEvaluator(
  options: adjOrder.OrderOptions,
  usesNoun = false,
): Evaluator<adjOrder.AdjectivePair> {
  return async (pairs) => {
    const inputs = usesNoun ? pairs : pairs.map(({ first, second }) => ({ first, second }));
    const { logOdds } = await adjOrder.scorePairs(inputs, options);
    return pairs.map(({ first, second }, index) =>
      logOdds[index] === 0 ? first < second : logOdds[index] > 0,
    );
  };
}

/** Measures the accuracy and throughput of adjective ordering. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const testSets = await workspace.mapTestTexts(extractTestPairs);
  const reuseFrom = (await adjOrder.sharedModel()).data;
  yield* compareFeatureSets({
    task: "Adjective order",
    method:
      "Every adjective pair that the tagger finds before a noun in the held-out text. N-GM and LEX train on the pairs of the two largest corpus files.",
    published: ADJECTIVE_ORDER,
    trainingSet: await readPairs((await workspace.listCorpusFiles()).slice(0, 2)),
    domains: DOMAINS,
    testSets,
    pretrained: {
      "Commoner bigram": createEvaluator({ method: "bigram" }),
      Shipped: createEvaluator({}),
      "Shipped, given the noun": createEvaluator({}, true),
    },
    train: async (pairs, features) =>
      createEvaluator({ model: await adjOrder.trainAdjOrder(pairs, { features, reuseFrom }) }),
  });
  const swappedPairs = testSets.flatMap((pairs = []) => pairs.map((pair) => `${pair.second} ${pair.first}`));
  const phrases = Array.from(new Set(swappedPairs), (pair) => ({ adjectives: pair.split(" ") }));
  yield measureLibraryThroughput("order", "distinct pairs", phrases, adjOrder.orderAll);
}
