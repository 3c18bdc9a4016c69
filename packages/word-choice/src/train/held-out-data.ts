import {
  CONTEXT_RADIUS,
  type CountSource,
  createRandom,
  EncodedText,
  isTextCounted,
  NO_WORD,
  SPANS,
  shuffle,
  throwError,
  WINDOW_SIZE,
} from "@tallygram/core/internal";
import { encodeCandidates, type Occurrences, selectOccurrences } from "../gaps.ts";
import type { WordChoiceModel } from "../model.ts";
import { countPatterns } from "../pattern-counts.ts";
import type { GapBatch } from "../scorers/gap-features.ts";

/** The occurrences in a text that the network was not trained on, with one source's counts. */
export interface HeldOutData extends GapBatch<Occurrences> {
  model: WordChoiceModel;
  seed: number;
}

/** The maximum number of one set's occurrences to fit weights on. */
export const MAX_EXAMPLES_PER_SET = 100_000;

/** Returns a random sample of at most `limit` occurrences, in text order. */
export function sampleOccurrences(gaps: Occurrences, limit: number, seed: number): Occurrences {
  if (gaps.positions.length <= limit) return gaps;
  const gapIndices = shuffle([...gaps.positions.keys()], createRandom(seed)).slice(0, limit);
  gapIndices.sort((a, b) => a - b);
  return selectOccurrences(gaps, gapIndices);
}

/** For the highest-order patterns around a sample of the occurrences, returns whether the source has each. */
async function probePatterns({ source, encoded, groups }: HeldOutData): Promise<boolean[]> {
  const isPresent: boolean[] = [];
  for (const gaps of groups) {
    if (gaps.candidates.some((candidate) => candidate.includes(" "))) continue;
    const { candidates, positions, widths, observed } = sampleOccurrences(gaps, 200, 1);
    const windows = encoded.buildWindows(positions, widths);
    await countPatterns(source, windows, encodeCandidates(candidates, source), (gapIndex, table, offset) => {
      const center = gapIndex * WINDOW_SIZE + CONTEXT_RADIUS;
      for (const [span, { left, right, order }] of SPANS.entries())
        if (order === source.order && !windows.subarray(center - left, center + right).includes(NO_WORD))
          isPresent.push(table[offset + span * candidates.length + observed[gapIndex]] > 0);
    });
  }
  return isPresent;
}

/** Finds the examples in `text`. If `source` counted `text`, its counts would leak the labels, so `counted` is set. */
export async function prepareHeldOutData(
  model: WordChoiceModel,
  source: CountSource,
  text: string,
  seed: number,
): Promise<HeldOutData> {
  const encoded = new EncodedText(text, source, model.data.tokenized);
  const groups = model.findOccurrences(encoded);
  if (groups.length === 0)
    throwError("The held-out text contains no member of any set. Train on more text.", "BAD_INPUT");
  const data = { model, source, encoded, groups, seed };
  if (isTextCounted(await probePatterns(data))) for (const gaps of groups) gaps.counted = gaps.observed;
  return data;
}
