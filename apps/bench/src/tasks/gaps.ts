import { type CountSource, DEFAULT_NORMALIZATION, EncodedText, Vocabulary } from "@tallygram/core/internal";
import { mapAvailable } from "@tallygram/datasets";
import type {
  Decision,
  FeatureKind,
  Method,
  Occurrences,
  WordChoiceModel,
} from "@tallygram/word-choice/internal";
import {
  createOccurrenceFinder,
  decideEach,
  encodeCandidates,
  PREPOSITIONS,
  sharedModel,
} from "@tallygram/word-choice/internal";
import { type TrainOptions, trainWordChoice } from "@tallygram/word-choice/node";
import type { OutcomesBySystem } from "../scores.ts";

/** Every occurrence of one confusion set in a text. The observed word is the gold label. */
export interface Gaps extends Occurrences {
  counts: CountSource;
  encodedText: EncodedText;
  candidateIds: number[][];
}

/** `trained` is the shipped model. */
export type Chooser = Method | "trained" | WordChoiceModel;

/** Returns a function that finds the gaps of a confusion set in `text`, encoded with the word ids of `counts`. */
export function createGapFinder(text: string, counts: CountSource): (candidates: readonly string[]) => Gaps {
  const encodedText = new EncodedText(text, counts);
  // Gaps are located with the text's own vocabulary, so the test set is the same even if `counts` lacks a candidate.
  const vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  const encoder = {
    wordId: (source: string, start = 0, end = source.length) => vocabulary.getId(source, start, end, true),
  };
  const tokenIds = encodedText.encodeWith(encoder);
  return (candidates) => {
    const [occurrences = { setIndex: 0, candidates, positions: [], widths: [], observed: [] }] =
      createOccurrenceFinder([candidates], encoder)(tokenIds);
    return { ...occurrences, counts, encodedText, candidateIds: encodeCandidates(candidates, counts) };
  };
}

export const findPrepositionGaps = (text: string, counts: CountSource): Gaps =>
  createGapFinder(text, counts)(PREPOSITIONS);

/** Calls `onDecision` for each of `gaps` in order. */
export async function decideGaps(
  chooser: Chooser,
  gaps: Gaps,
  onDecision: (decision: Decision) => void,
): Promise<void> {
  const { counts, encodedText, positions, candidateIds } = gaps;
  const method = chooser === "trained" ? await sharedModel() : chooser;
  if (typeof method !== "string") await method.decideEach(counts, encodedText, [gaps], onDecision);
  else await decideEach(counts, encodedText.buildWindows(positions), candidateIds, { method }, onDecision);
}

/** Returns, for each confusion set and each of its gaps, whether `chooser` picks the observed word. */
export function evaluateChooser(chooser: Chooser | "most-frequent", gapsBySet: Gaps[]): Promise<boolean[][]> {
  return Array.fromAsync(gapsBySet, async (gaps) => {
    if (chooser === "most-frequent") {
      const frequencies = await gaps.counts.counts(gaps.candidates);
      const bestIndex = frequencies.indexOf(Math.max(...frequencies));
      return gaps.observed.map((label) => label === bestIndex);
    }
    const choices: number[] = [];
    await decideGaps(chooser, gaps, ({ bestIndex }) => choices.push(bestIndex));
    return gaps.observed.map((label, index) => choices[index] === label);
  });
}

/**
 * Trains a model with each of `featureSets`, and evaluates it on the gaps of each domain.
 * The network is the shipped one.
 */
export async function evaluateFeatureSets(
  featureSets: Record<string, FeatureKind[]>,
  trainOptions: TrainOptions,
  gapsByDomain: (Gaps[] | undefined)[],
): Promise<OutcomesBySystem> {
  const outcomes: OutcomesBySystem = {};
  for (const [name, features] of Object.entries(featureSets)) {
    const net = features.includes("net") ? (await sharedModel()).data.net : undefined;
    const { model } = await trainWordChoice([], { ...trainOptions, features, net });
    outcomes[name] = await mapAvailable(gapsByDomain, (gaps) => evaluateChooser(model, gaps));
  }
  return outcomes;
}
