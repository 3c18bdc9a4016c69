import type { TaskCounts } from "@tallygram/features/internal";
import { CELLS_PER_TRIPLE, countNgrams, createFeatureExtractor, PAIRS } from "./features.ts";
import type { NcBracketModel } from "./model.ts";
import { CELLS_PER_PAIR, getPairCount } from "./pair-counts.ts";
import { type BracketOptions, PREDICT_OPTIONS } from "./spec.ts";
import type { Triple } from "./triples.ts";

/** Returns, for each of `triples`, the log odds of left bracketing and the counts of its three `PAIRS`. */
export async function scoreTriples(
  triples: readonly Triple[],
  counts: TaskCounts,
  model: NcBracketModel,
  method: BracketOptions["method"] = PREDICT_OPTIONS.method.default,
): Promise<{ logOdds: Float64Array; pairCounts: Float64Array }> {
  const pairCounts = new Float64Array(PAIRS.length * triples.length);
  let length = 0;
  function appendCounts(table: Float64Array): void {
    for (let offset = 0; offset < table.length; offset += CELLS_PER_TRIPLE)
      for (let pair = 0; pair < PAIRS.length; pair++)
        pairCounts[length++] = getPairCount(table, offset + CELLS_PER_PAIR * pair);
  }
  if (method === "trained") {
    const extractFeatures = createFeatureExtractor(counts, model, model.data.isLean, appendCounts);
    return { logOdds: await model.classifier.computeLogOdds(extractFeatures, triples), pairCounts };
  }

  // The baselines compare the pointwise mutual information of the left pair with that of the right or the outer pair.
  appendCounts((await countNgrams(triples, counts, model)).table);
  const wordCounts = await counts.untagged.counts(triples.flatMap(({ words }) => words));
  const alternative = method === "adjacency" ? 1 : 2;
  function computeAssociation(row: number, pair: number): number {
    const { modifier, head } = PAIRS[pair];
    const marginalProduct = (wordCounts[3 * row + modifier] + 1) * (wordCounts[3 * row + head] + 1);
    return Math.log((pairCounts[3 * row + pair] + 0.1) / marginalProduct);
  }
  const logOdds = Float64Array.from(triples, (_, row) => {
    const difference = computeAssociation(row, 0) - computeAssociation(row, alternative);
    // If the alternative pair has no count, predict left, the majority class.
    return pairCounts[3 * row + alternative] === 0 ? Math.max(0, difference) : difference;
  });
  return { logOdds, pairCounts };
}
