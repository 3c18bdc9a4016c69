import { manyToOne, vMeasure } from "@tallygram/core";
import type { ConlluSentence } from "@tallygram/core/internal";
import { readTreebankSplits } from "@tallygram/datasets";
import { type InduceOptions, induce, sampleSubstitutes } from "@tallygram/pos-induce/internal";
import { ENGLISH_CLASSES } from "../published/slides.ts";
import type { Score, Table } from "../results.ts";
import { computeJackknifeInterval, computeSum } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

const SYSTEMS: [name: string, options: InduceOptions, seedCount: number][] = [
  ["S-CODE on bigrams", { method: "bigrams" }, 5],
  ["Substitute vectors, by instance", { method: "vectors", byInstance: true }, 1],
  ["Substitute vectors, one tag a word", { method: "vectors" }, 1],
  ["S-CODE on substitutes", { features: false, exchange: false }, 2],
  ["With features", { exchange: false }, 2],
  ["With features, by instance", { byInstance: true }, 1],
  ["With features and exchange (default)", {}, 5],
];

/**
 * Returns the many-to-one accuracy and the V-measure of `induce` in percent, averaged over `seedCount` seeds.
 * Only the first `goldTags.length` tokens are scored.
 */
export async function evaluateInduction(
  sentences: string[][],
  goldTags: readonly string[],
  options: InduceOptions,
  seedCount: number,
): Promise<Score[]> {
  const clustersBySeed = await Array.fromAsync({ length: seedCount }, async (_, index) =>
    (await induce(sentences, { ...options, seed: index + 1 })).sentences.flatMap(({ clusters }) => clusters),
  );
  return [manyToOne, vMeasure].map((computeMetric) =>
    computeJackknifeInterval([...goldTags.keys()], (indices) => {
      const selectTokens = <Value>(values: readonly Value[]): Value[] =>
        indices.map((index) => values[index]);
      const scores = clustersBySeed.map((clusters) =>
        computeMetric(selectTokens(clusters), selectTokens(goldTags)),
      );
      return (100 * computeSum(scores)) / seedCount;
    }),
  );
}

/** Measures part-of-speech induction on EWT and GUM. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const readSplits = async (...splits: string[]): Promise<ConlluSentence[]> => [
    ...(await readTreebankSplits(workspace.dataDirectory, "ewt", ...splits)),
    ...(await readTreebankSplits(workspace.dataDirectory, "gum", ...splits)),
  ];
  const scoredSentences = await readSplits("train", "test");
  const allSentences = [...scoredSentences, ...(await readSplits("dev"))];
  const sentences = allSentences.map(({ words }) => words.map(({ form }) => form));
  const goldTags = scoredSentences.flatMap(({ words }) => words.map(({ xpos }) => xpos));
  const clusters = new Set(goldTags).size;
  const samples = await sampleSubstitutes(sentences);
  yield {
    title: "English word classes",
    method: `All of EWT and GUM in ${clusters} clusters, against Penn tags. The development sets were used for tuning, and are not scored. The intervals are over tokens, not seeds.`,
    columns: ["System", "Seeds", "Many-to-one", "V-measure"],
    rows: await Array.fromAsync(SYSTEMS, async ([name, options, fullSeedCount]) => {
      const seedCount = workspace.scaleCount(fullSeedCount);
      const allOptions = { ...options, clusters, samples };
      return [name, seedCount, ...(await evaluateInduction(sentences, goldTags, allOptions, seedCount))];
    }),
    published: ENGLISH_CLASSES,
  };
}
