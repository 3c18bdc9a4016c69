// SVM training sets for word choice, with dense count features or sparse lexical features.

import { Counter } from "@tallygram/core/internal";
import { ExampleBuilder, type Examples } from "@tallygram/svm";
import { extractCountFeatures, extractLexicalFeatures, WORD_HASHER } from "@tallygram/word-choice/internal";
import { decideGaps, type Gaps } from "./gaps.ts";

const MIN_FEATURE_COUNT = 3;

/** Builds an example for each of `gaps`, with 14 log counts per candidate. Their text must not be in the counts. */
export async function buildCountExamples(gaps: Gaps): Promise<Examples> {
  const { candidates, observed } = gaps;
  const builder = new ExampleBuilder();
  await decideGaps("sumlm", gaps, ({ gapIndex, countTable, tableOffset }) => {
    extractCountFeatures(countTable, tableOffset, candidates.length, (id, value) => builder.push(id, value));
    builder.endRow(observed[gapIndex]);
  });
  return builder.build();
}

/** Builds examples from the first `maxRowCount` gaps, with the LEX features that occur `MIN_FEATURE_COUNT` times. */
export function buildLexicalExamples(
  { encodedText, positions, observed }: Gaps,
  maxRowCount: number,
): Examples {
  const selected = positions.slice(0, maxRowCount);
  const windows = encodedText.buildWindows(selected, undefined, encodedText.encodeWith(WORD_HASHER));
  const featureCounts = new Counter(selected.keys().flatMap((row) => extractLexicalFeatures(windows, row)));
  const isFrequent = (feature: number): boolean => featureCounts.getCount(feature) >= MIN_FEATURE_COUNT;
  const builder = new ExampleBuilder();
  for (const row of selected.keys()) {
    const features = extractLexicalFeatures(windows, row).filter(isFrequent);
    builder.add(observed[row], new Map(features.map((feature) => [`${feature}`, 1])));
  }
  return builder.build();
}
