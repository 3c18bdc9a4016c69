import { Counter } from "@tallygram/core/internal";
import { loadEnglishSubstitutor } from "@tallygram/substitutes/internal";
import { Matrix, pseudoInverse } from "ml-matrix";
import { Channel, type ChannelData } from "../channel.ts";
import type { WordNetStatisticsData } from "../features.ts";
import type { SynsetPriorsData } from "../hierarchy.ts";
import { buildNounMask } from "../noun-mask.ts";
import { findEntryNouns, MIN_DOCUMENT_FREQUENCY } from "../signatures.ts";
import { CLASSES, getSmoothedCount, loadWordNet, type Noun, type Sense, type WordNet } from "../wordnet.ts";

export function computeChannelData(nouns: readonly Noun[]): ChannelData {
  const classWeights = CLASSES.map(() => 0);
  for (const { senses } of nouns)
    for (const sense of senses) classWeights[sense.classId] += getSmoothedCount(sense);
  const channel = new Channel({ classWeights, inverse: [] });
  const gramMatrix = CLASSES.map(() => CLASSES.map(() => 0));
  for (const noun of nouns) {
    const likelihoods = channel.getLikelihoods(noun);
    const classIds = new Set(noun.senses.map(({ classId }) => classId));
    for (const row of classIds)
      for (const column of classIds) gramMatrix[row][column] += likelihoods[row] * likelihoods[column];
  }
  return { classWeights, inverse: pseudoInverse(new Matrix(gramMatrix)).to2DArray() };
}

/** Returns `offset`, followed by the offsets of that synset's ancestors. */
function listAncestors(wordNet: WordNet, offset: number): number[] {
  const ancestors = wordNet.getSynset(offset).hypernyms.flatMap((parent) => listAncestors(wordNet, parent));
  return [...new Set([offset, ...ancestors])];
}

/** Estimates the synsets' priors from the SemCor counts of `senses`. */
function computeSynsetPriors(wordNet: WordNet, senses: readonly Sense[]): SynsetPriorsData {
  const total = senses.reduce((sum, { count }) => sum + count, 0);
  const priors = new Counter<number>();
  for (const { synsetOffset, count } of senses)
    if (count > 0)
      for (const offset of listAncestors(wordNet, synsetOffset)) priors.add(offset, count / total);
  return { synsets: Uint32Array.from(priors.keys()), shares: Float64Array.from(priors.values()) };
}

/** Counts the synsets of `senses` that have each noun among their words or in their gloss. */
function computeDocumentFrequencies(wordNet: WordNet, senses: readonly Sense[]): [string, number][] {
  const frequencies = new Counter<string>();
  for (const offset of new Set(senses.map(({ synsetOffset }) => synsetOffset)))
    for (const { lemma } of new Set(findEntryNouns(wordNet, wordNet.getSynset(offset)).flat()))
      frequencies.add(lemma);
  frequencies.pruneAtOrBelow(MIN_DOCUMENT_FREQUENCY - 1);
  return [...frequencies];
}

export async function computeWordNetStatistics(): Promise<WordNetStatisticsData> {
  const wordNet = await loadWordNet();
  const nouns = wordNet.getAllNouns();
  const senses = nouns.flatMap((noun) => noun.senses);
  return {
    channel: computeChannelData(nouns),
    usual: computeSynsetPriors(wordNet, senses),
    spread: computeDocumentFrequencies(wordNet, senses),
    englishNouns: buildNounMask(wordNet, (await loadEnglishSubstitutor()).model),
  };
}
