import { schema, validateOptions, validateValue } from "@tallygram/core/internal";
import { buildCountTable, countTagPatterns, fitClassifier, TaskCounts } from "@tallygram/features/internal";
import { Affinity } from "../affinity.ts";
import { createFeatureExtractor } from "../features.ts";
import { NcBracketModel, TASK } from "../model.ts";
import { ROLE_PATTERNS } from "../nouns.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";
import type { LabeledTriple } from "../triples.ts";
import { learnAffinity } from "./affinity.ts";
import { countSpellings } from "./spellings.ts";

export async function trainNcBracket(
  triples: readonly LabeledTriple[],
  options: TrainOptions = {},
): Promise<NcBracketModel> {
  validateValue("triples", triples, schema.array(schema.object<LabeledTriple>("a labeled triple", "words")));
  validateOptions(options, TRAIN_OPTIONS);
  const { features, seed, reuseFrom, lean: isLean = false } = options;
  const counts = await TaskCounts.resolve(options.counts);
  const countTable = await buildCountTable(reuseFrom, async () => {
    const roleCounts = await countTagPatterns(counts.untagged, ROLE_PATTERNS);
    return new Map([...roleCounts, ...(await countSpellings(counts))]);
  });
  const affinity = reuseFrom?.affinity ?? (await learnAffinity(counts, seed));
  const tables = { countTable, affinity: new Affinity(affinity) };
  const extractFeatures = createFeatureExtractor(counts, tables, isLean);
  const labels = triples.map(({ isLeft }) => isLeft);
  const classifier = await fitClassifier(extractFeatures, triples, labels, { features, seed });
  return new NcBracketModel(TASK, { classifier, sums: countTable.data, affinity, isLean });
}
