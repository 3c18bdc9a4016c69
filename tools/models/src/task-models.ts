// The models of adj-order, nc-bracket, verb-tag and nonref-it, which together may take 10 MB. Each is trained twice:
// on the full store to compute its count tables, and then on the embedded counts that it will query, reusing those.

import * as adjOrder from "@tallygram/adj-order/internal";
import { readPairs } from "@tallygram/adj-order/node";
import { tokensOf } from "@tallygram/core";
import * as datasets from "@tallygram/datasets";
import { english } from "@tallygram/english";
import * as ncBracket from "@tallygram/nc-bracket/internal";
import * as nonrefIt from "@tallygram/nonref-it/internal";
import { sharedModel, trainSyntax } from "@tallygram/syntax";
import * as verbTag from "@tallygram/verb-tag/internal";
import type { BuildContext } from "./build-context.ts";
import { isCraftTrainingSentence } from "./syntax-model.ts";

const TEXT_COMMENT = "# text = ";

export async function buildAdjOrderModel(context: BuildContext): Promise<void> {
  const corpusPairs = await context.getOrCompute("adjective-pairs", () =>
    readPairs([context.corpusDirectory]),
  );
  // CRAFT adds scientific text, of which the corpus has little. It is not in the counts, so it has no self-counts.
  const syntax = await sharedModel();
  const craft = await datasets.readTreebankSplits(context.dataDirectory, "craft", "train", "dev");
  const craftSentences = craft.map(({ comments }) => {
    const textComment = comments.find((line) => line.startsWith(TEXT_COMMENT)) ?? "";
    const tokens = tokensOf(textComment.slice(TEXT_COMMENT.length));
    return { tokens, tags: syntax.tagTokens(tokens, false) };
  });
  const craftPairs = adjOrder.extractPairs(craftSentences).map(({ selfCounts, ...pair }) => pair);
  const pairs = [...corpusPairs, ...craftPairs];
  const reuseFrom = await context.getOrCompute("adj-order", async () => {
    const counts = await context.openTaggedStore();
    return (await adjOrder.trainAdjOrder(pairs.slice(0, 1000), { counts })).data;
  });
  const model = await adjOrder.trainAdjOrder(pairs, { reuseFrom, counts: await english() });
  await context.writeOutput("adj-order/english.model", adjOrder.writeModel, model, 2.5e6);
}

export async function buildNcBracketModel(context: BuildContext): Promise<void> {
  const triples = await datasets.readModelLabeledTriples();
  const reuseFrom = await context.getOrCompute("nc-bracket", async () => {
    return (await ncBracket.trainNcBracket(triples, { counts: await context.openTaggedStore() })).data;
  });
  const model = await ncBracket.trainNcBracket(triples, { reuseFrom, lean: true });
  await context.writeOutput("nc-bracket/english.model", ncBracket.writeModel, model, 3.4e6);
}

/**
 * Tags each half of EWT with a tagger trained on the other,
 * so the errors resemble the shipped tagger's on new text.
 */
async function extractJackknifedInstances(dataDirectory: string): Promise<verbTag.LabeledInstance[]> {
  const treebank = await datasets.readTreebankSplits(dataDirectory, "ewt", "train");
  const halves = [0, 1].map((half) => treebank.filter((_, index) => (index >> 8) % 2 === half));
  const { vectors } = (await sharedModel()).data;
  const instances = await Array.fromAsync(halves, async (sentences, half) =>
    verbTag.extractLabeledInstances(sentences, await trainSyntax(halves[1 - half], { vectors, epochs: 10 })),
  );
  return instances.flat();
}

export async function buildVerbTagModel(context: BuildContext): Promise<void> {
  const { dataDirectory } = context;
  const craft = await datasets.readTreebankSplits(dataDirectory, "craft", "train");
  // The shipped tagger was not trained on these.
  const heldOutSentences = [
    ...(await datasets.readTreebankSplits(dataDirectory, "ewt", "dev")),
    ...(await datasets.readTreebankSplits(dataDirectory, "genia", "dev", "future_use")),
    ...craft.filter((_, index) => !isCraftTrainingSentence(index)),
  ];
  const instances = [
    ...(await context.getOrCompute("ewt-verbs", () => extractJackknifedInstances(dataDirectory))),
    ...(await verbTag.extractLabeledInstances(heldOutSentences)),
  ];
  const reuseFrom = await context.getOrCompute("verb-tag", async () => {
    const counts = await context.openTaggedStore();
    return (await verbTag.trainVerbTag(instances.slice(0, 100), { counts })).data;
  });
  const model = await verbTag.trainVerbTag(instances, { reuseFrom });
  await context.writeOutput("verb-tag/english.model", verbTag.writeModel, model, 1.8e6);
}

export async function buildNonrefItModel(context: BuildContext): Promise<void> {
  const modelLabeledExamples = await datasets.readModelLabeledItExamples(context.dataDirectory);
  const qaExamples = await datasets.readQaItExamples(context.dataDirectory);
  const ewtExamples = await datasets.readEwtItExamples(context.dataDirectory);
  const instances = [
    ...(await nonrefIt.extractLabeledInstances([...modelLabeledExamples, ...qaExamples])),
    ...(await nonrefIt.extractLabeledInstances(ewtExamples, { tokenized: true })),
  ];
  const reuseFrom = await context.getOrCompute("nonref-it", async () => {
    return (await nonrefIt.trainNonrefIt(instances, { counts: await context.openStore() })).data;
  });
  const model = await nonrefIt.trainNonrefIt(instances, { reuseFrom });
  await context.writeOutput("nonref-it/english.model", nonrefIt.writeModel, model, 2.7e6);
}
