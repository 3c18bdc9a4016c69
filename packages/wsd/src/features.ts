import { Counter } from "@tallygram/core/internal";
import type { Channel, ChannelData } from "./channel.ts";
import { type Document, forEachAmbiguous, type SubstituteSource, type Target } from "./documents.ts";
import { createHypernymScorer, type SynsetPriorsData } from "./hierarchy.ts";
import { Signatures } from "./signatures.ts";
import type { Noun, Sense, WordNet } from "./wordnet.ts";

/** The stored statistics that need a pass over all of WordNet, which is too slow to repeat on each run. */
export interface WordNetStatisticsData {
  channel: ChannelData;
  /** The synsets' prior probabilities. */
  usual: SynsetPriorsData;
  /** Each lemma's document frequency, where a document is a synset's entry. */
  spread: [lemma: string, synsetCount: number][];
  /** The result of `buildNounMask` for the embedded language model. */
  englishNouns: Uint8Array;
}

/** A feature vector for each sense of a target. */
export type SenseFeatures = number[][];
type FeatureMap = Map<Target, SenseFeatures>;

/** The features of one occurrence of a noun. Each is also pooled over the document, where its sense rarely varies. */
const LOCAL_FEATURE_NAMES = [
  "class of the substitutes",
  "hypernyms of the substitutes",
  "substitutes in the gloss",
  "sentence in the gloss",
];
/** The name of each element of a sense's feature vector. */
export const FEATURE_NAMES: readonly string[] = [
  "frequency",
  "document in the gloss",
  "class of the document",
  ...LOCAL_FEATURE_NAMES,
  ...LOCAL_FEATURE_NAMES.map((name) => `${name}, over the document`),
];

/** A feature's sum over n occurrences is divided by n to this power. */
const POOLING_EXPONENT = 0.6;
/** A noun with a lower inverse document frequency does not indicate a document's topic. */
const MIN_TOPIC_IDF = 1;
/** The class prior's pseudocount, about the number of nouns in a few sentences. It limits a short text's effect. */
const PRIOR_NOUN_COUNT = 20;

export const computeFrequencyFeature = (count: number, { rank }: Sense): number =>
  Math.log(count + 0.7) - rank / 1000;

/** Returns the features of each target of `documents` that has several senses, in the order of `FEATURE_NAMES`. */
export type FeatureExtractor = (
  documents: readonly Document[],
  source: SubstituteSource,
) => Promise<FeatureMap>;

/** Creates the extractor of the features that measure how well each sense of a noun fits its context. */
export function createFeatureExtractor(
  wordNet: WordNet,
  channel: Channel,
  data: WordNetStatisticsData,
): FeatureExtractor {
  const { prior } = channel;
  const scoreHypernyms = createHypernymScorer(wordNet, data.usual);
  const signatures = new Signatures(wordNet, data.spread);

  function findNouns(tokens: readonly string[]): Noun[] {
    const nouns = tokens.map((token) => wordNet.findNoun(token.toLowerCase().replaceAll(" ", "_")));
    return nouns.filter((noun) => noun !== undefined);
  }

  /** Returns, for each class, the log of the ratio of its probability among `nounCounts` to its prior. */
  function computeClassLogLifts(nounCounts: Counter<Noun>): Float64Array {
    const classCounts = prior.map((probability) => PRIOR_NOUN_COUNT * probability);
    for (const [noun, count] of nounCounts) {
      if (noun.lemma.length < 3 || signatures.getIdf(noun) < MIN_TOPIC_IDF) continue;
      const likelihoods = channel.getLikelihoods(noun);
      const marginal = likelihoods.reduce((sum, likelihood, classId) => sum + likelihood * prior[classId], 0);
      for (let classId = 0; classId < prior.length; classId++)
        classCounts[classId] += (Math.sqrt(count) * likelihoods[classId] * prior[classId]) / marginal;
    }
    const total = classCounts.reduce((sum, count) => sum + count);
    return classCounts.map((count, classId) => Math.log((count / total + 0.002) / (prior[classId] + 0.002)));
  }

  /** Extends the substitute features in `features`, in place, with those of each target's sentence and document. */
  function addContextFeatures({ sentences, targets }: Document, features: FeatureMap): void {
    const nounsBySentence = sentences.map((tokens) => findNouns(tokens));
    const ambiguous = targets.filter((target) => features.has(target));
    const vectorsBySense = new Map<Sense, number[][]>();
    for (const [sentenceIndex, group] of Map.groupBy(ambiguous, (target) => target.sentenceIndex)) {
      const nouns = [...new Set(nounsBySentence[sentenceIndex])];
      const senses = group.flatMap((target) => target.senses);
      const overlaps = signatures.computeOverlaps(senses, { nouns, weights: nouns.map(() => 1) });
      for (const [index, vector] of group.flatMap((target) => features.get(target) ?? []).entries()) {
        vector.push(overlaps[index]);
        vectorsBySense.getOrInsert(senses[index], []).push(vector);
      }
    }
    const nounCounts = new Counter(nounsBySentence.flat());
    const classLifts = computeClassLogLifts(nounCounts);
    const weights = [...nounCounts.values()].map(Math.log1p);
    const overlaps = signatures.computeOverlaps([...vectorsBySense.keys()], {
      nouns: [...nounCounts.keys()],
      weights,
    });
    for (const [index, [sense, vectors]] of [...vectorsBySense].entries()) {
      const frequency = computeFrequencyFeature(sense.count, sense);
      const pooled = LOCAL_FEATURE_NAMES.map(
        (_, feature) =>
          vectors.reduce((sum, vector) => sum + vector[feature], 0) / vectors.length ** POOLING_EXPONENT,
      );
      for (const vector of vectors) {
        vector.unshift(frequency, Math.log(overlaps[index] + 0.3), classLifts[sense.classId]);
        vector.push(...pooled);
      }
    }
  }

  return async (documents, source) => {
    const features: FeatureMap = new Map();
    await forEachAmbiguous(documents, data.englishNouns, source, (target, substitutes) => {
      const posterior = channel.solveNonNegative(substitutes);
      const hypernymLifts = scoreHypernyms(target.senses, substitutes);
      const overlaps = signatures.computeOverlaps(target.senses, substitutes);
      const vectors = target.senses.map(({ classId }, index) => [
        Math.log(posterior[classId] / prior[classId]),
        hypernymLifts[index],
        Math.log(overlaps[index] + 0.002),
      ]);
      features.set(target, vectors);
    });
    for (const document of documents) addContextFeatures(document, features);
    return features;
  };
}
