import { combineHashes } from "@tallygram/core/internal";
import { toUnitLength } from "@tallygram/numeric";
import type { Sentences } from "@tallygram/substitutes";
import type { IndexedText } from "./indexed-text.ts";
import { getPoint, type Points } from "./kernel.ts";
import { CONTEXT_KINDS, type PairList } from "./pairs.ts";
import { countTokens, forEachToken } from "./samples.ts";
import { DIMENSIONS, type Embedding } from "./scode.ts";
import type { SampleOptions, Samples } from "./spec.ts";

/** The random projection takes its signs from the bits of two hashes. */
const BITS_PER_HASH = 30;
const PROJECTION_WIDTH = 2 * BITS_PER_HASH;

/** Returns, for each token, its word's vector concatenated with the mean of its sampled substitutes' vectors. */
export function buildInstanceVectors(
  { ids }: IndexedText,
  { samplesPerToken, substituteIds }: Samples,
  pairs: PairList,
  { first, second }: Embedding,
): Points {
  const values = new Float32Array(ids.length * 2 * DIMENSIONS);
  for (const [position, word] of ids.entries()) {
    const meanStart = (2 * position + 1) * DIMENSIONS;
    values.set(getPoint(first, word), meanStart - DIMENSIONS);
    for (let index = position * samplesPerToken; index < (position + 1) * samplesPerToken; index++) {
      const start = pairs.getContextId(CONTEXT_KINDS.substitute, substituteIds[index]) * DIMENSIONS;
      for (let axis = 0; axis < DIMENSIONS; axis++)
        values[meanStart + axis] += second.values[start + axis] / samplesPerToken;
    }
  }
  return { width: 2 * DIMENSIONS, values };
}

/** Returns each token's substitute distribution, reduced by a random projection, which roughly preserves angles. */
export async function buildSubstituteVectors(sentences: Sentences, options: SampleOptions): Promise<Points> {
  const values = new Float32Array(countTokens(sentences) * PROJECTION_WIDTH);
  const points = { width: PROJECTION_WIDTH, values };
  await forEachToken(sentences, options, (position, wordIds, weights) => {
    const vector = getPoint(points, position);
    for (let rank = 0; rank < wordIds.length; rank++)
      for (let half = 0; half < 2; half++) {
        const signs = combineHashes(wordIds[rank], half);
        for (let bit = 0; bit < BITS_PER_HASH; bit++)
          vector[BITS_PER_HASH * half + bit] += weights[rank] * (((signs >> bit) & 1) - 0.5);
      }
    toUnitLength(vector);
  });
  return points;
}

/** Returns, for each word, the mean of its tokens' vectors, scaled to unit length. */
export function averageByWord({ words, ids }: IndexedText, { width, values }: Points): Points {
  const means = { width, values: new Float32Array(words.length * width) };
  for (const [position, word] of ids.entries())
    for (let axis = 0; axis < width; axis++)
      means.values[word * width + axis] += values[position * width + axis];
  for (const word of words.keys()) toUnitLength(getPoint(means, word));
  return means;
}
