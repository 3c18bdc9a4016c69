import { throwError } from "@tallygram/core/internal";
import { type Document, forEachAmbiguous, type Target } from "./documents.ts";
import { computeProbabilities, resolveModel } from "./model.ts";
import { PREDICT_OPTIONS, type WsdOptions } from "./spec.ts";
import { CLASSES, getSmoothedCount, loadWordNet } from "./wordnet.ts";

/** The predicted sense of a noun. */
export interface SenseChoice {
  /** The WordNet sense key, such as `dish%1:13:00::`. */
  sense: string;
  lemma: string;
  /** The lexicographer file, such as `noun.food`. */
  class: string;
  gloss: string;
  /** The sense's probability under `combined` or `hypernyms`, and otherwise its fraction of the positive scores. */
  confidence: number;
}

/** Returns a score for each sense of each ambiguous target. The `first-sense` method scores nothing. */
async function scoreSenses(
  documents: readonly Document[],
  options: WsdOptions,
): Promise<Map<Target, number[]>> {
  const { method = PREDICT_OPTIONS.method.default } = options;
  const scores = new Map<Target, number[]>();
  if (method === "first-sense") return scores;
  const { data, channel, extractFeatures } = await resolveModel(options.model);
  if (method === "combined" || method === "hypernyms") {
    const weights = method === "combined" ? data.weights : data.channelWeights;
    if (!weights)
      throwError("A version 1 `model` has no weights for hypernyms. Use another `method`.", "BAD_MODEL");
    for (const [target, features] of await extractFeatures(documents, options))
      scores.set(target, computeProbabilities(features, weights));
    return scores;
  }
  const solver = method === "non-negative" ? "solveNonNegative" : "solveLeastSquares";
  await forEachAmbiguous(documents, data.englishNouns, options, (target, substitutes, noun) => {
    const posterior = channel[solver](substitutes);
    const likelihoods = channel.getLikelihoods(noun);
    const classIds = target.senses.map(({ classId }) => classId);
    // A class's score goes to its most frequent sense, which is listed first.
    const scoreSense = (id: number, index: number): number =>
      classIds.indexOf(id) === index ? Math.max(0, likelihoods[id] * posterior[id]) : 0;
    scores.set(target, classIds.map(scoreSense));
  });
  return scores;
}

/** Predicts the sense of each target in `documents`. Without a positive score, a target gets its first sense. */
export async function predictSenses(
  documents: readonly Document[],
  options: WsdOptions,
): Promise<SenseChoice[][]> {
  const wordNet = await loadWordNet();
  const scoresByTarget = await scoreSenses(documents, options);
  return documents.map(({ targets }) =>
    targets.map((target) => {
      const predicted = scoresByTarget.get(target) ?? [];
      const hasEvidence = predicted.some((score) => score > 0);
      const scores = hasEvidence ? predicted : target.senses.map(getSmoothedCount);
      const best = hasEvidence ? scores.indexOf(Math.max(...scores)) : 0;
      const { key, lemma, classId, synsetOffset } = target.senses[best];
      const confidence = scores[best] / scores.reduce((sum, score) => sum + score);
      const { gloss } = wordNet.getSynset(synsetOffset);
      return { sense: key, lemma, class: CLASSES[classId], gloss, confidence };
    }),
  );
}
