import { createRandom } from "@tallygram/core/internal";
import { encodeText, gapsOf, resolveSubstitutor, type Sentences } from "@tallygram/substitutes/internal";
import type { SampleOptions, Samples } from "./spec.ts";

const MAX_SUBSTITUTE_RANK = 30_000;
/** Probabilities are raised to this power, so that one probable word does not dominate the samples. */
const PROBABILITY_EXPONENT = 0.6;
/** The total number of samples for a text, subject to the bounds for each token. */
const TARGET_SAMPLE_COUNT = 3_000_000;
const SAMPLES_PER_TOKEN = { min: 6, max: 60 };

export const countTokens = (sentences: Sentences): number =>
  sentences.reduce((sum, { length }) => sum + length, 0);

/**
 * Calls `visit` with each token's top 100 substitutes and their weights.
 * @returns Whether the language model was estimated from `sentences`.
 */
export async function forEachToken(
  sentences: Sentences,
  options: SampleOptions,
  visit: (position: number, wordIds: Uint32Array, weights: Float32Array) => void,
): Promise<boolean> {
  const { threads, onProgress } = options;
  const { substitutor, hasSeenText } = await resolveSubstitutor(sentences, options);
  const gaps = gapsOf(encodeText(substitutor.model, sentences));
  // A model estimated from a sentence gives nearly all the probability to the original word.
  const searchOptions = { threads, onProgress, maxRank: MAX_SUBSTITUTE_RANK, withoutSelf: hasSeenText };
  await substitutor.forEach(gaps, searchOptions, (position, wordIds, weights) => {
    for (let rank = 0; rank < wordIds.length; rank++) weights[rank] **= PROBABILITY_EXPONENT;
    visit(position, wordIds, weights);
  });
  return hasSeenText;
}

/** Samples each token's substitutes by systematic sampling, which has less variance than independent draws. */
export async function sampleSubstitutes(sentences: Sentences, options: SampleOptions = {}): Promise<Samples> {
  const tokenCount = countTokens(sentences);
  const { min, max } = SAMPLES_PER_TOKEN;
  const samplesPerToken = Math.max(min, Math.min(max, Math.floor(TARGET_SAMPLE_COUNT / tokenCount)));
  const substituteIds = new Uint32Array(tokenCount * samplesPerToken);
  const random = createRandom(options.seed ?? 1);
  const hasSeenText = await forEachToken(sentences, options, (position, wordIds, weights) => {
    let total = 0;
    for (let rank = 0; rank < wordIds.length; rank++) total += weights[rank];
    const phase = random();
    for (let sample = 0, rank = 0, cumulativeWeight = weights[0]; sample < samplesPerToken; sample++) {
      while (cumulativeWeight < (total * (phase + sample)) / samplesPerToken && rank + 1 < wordIds.length)
        cumulativeWeight += weights[++rank];
      substituteIds[position * samplesPerToken + sample] = wordIds[rank];
    }
  });
  return { samplesPerToken, substituteIds, hasSeenText };
}
