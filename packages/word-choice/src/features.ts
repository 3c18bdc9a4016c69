// The features of Bergsma (2010): N-GM, the log counts of section 3.3.1, and LEX, the words of section 5.4.1.
import { CONTEXT_RADIUS, NO_WORD, SPANS, WINDOW_SIZE } from "@tallygram/core/internal";
import { normalizeWord } from "./gaps.ts";
import { computeLogCount } from "./methods.ts";

/** Receives the index and the value of a feature. */
export type FeatureCallback = (feature: number, value: number) => void;

/** Returns the index of an N-GM feature. The 14 features of a candidate are consecutive. */
export function getCountFeatureIndex(candidate: number, span: number): number {
  return candidate * SPANS.length + span;
}

/** Calls `onFeature` for each non-zero N-GM feature of one gap, by ascending index. `Decision` describes the table. */
export function extractCountFeatures(
  countTable: Float64Array,
  tableOffset: number,
  candidateCount: number,
  onFeature: FeatureCallback,
): void {
  for (let candidate = 0; candidate < candidateCount; candidate++)
    for (let span = 0; span < SPANS.length; span++) {
      const count = countTable[tableOffset + span * candidateCount + candidate];
      if (count > 0) onFeature(getCountFeatureIndex(candidate, span), computeLogCount(count));
    }
}

const updateHash = (hash: number, value: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1) >>> 0;

/** Maps words to hashes, so that LEX features do not depend on a store's vocabulary. */
export const WORD_HASHER = {
  wordId(text: string, start = 0, end = text.length): number {
    const word = normalizeWord(text.slice(start, end));
    let hash = word.length;
    for (let index = 0; index < word.length; index++) hash = updateHash(hash, word.charCodeAt(index));
    return hash || 1;
  },
};

/** Hashes a gap's LEX features: each word with its position and with its side, and each pattern of order 3 to 5. */
export function extractLexicalFeatures(windows: Uint32Array, gapIndex: number): number[] {
  const words = windows.subarray(gapIndex * WINDOW_SIZE, (gapIndex + 1) * WINDOW_SIZE);
  const features = new Set<number>();
  words.forEach((word, position) => {
    if (word === NO_WORD) return;
    features.add(updateHash(updateHash(1, position), word));
    features.add(updateHash(updateHash(2, Number(position < CONTEXT_RADIUS)), word));
  });
  SPANS.forEach(({ left, right, order }, span) => {
    const context = words.subarray(CONTEXT_RADIUS - left, CONTEXT_RADIUS + right);
    if (order > 2 && !context.includes(NO_WORD))
      features.add(context.reduce(updateHash, updateHash(3, span)));
  });
  return [...features];
}
