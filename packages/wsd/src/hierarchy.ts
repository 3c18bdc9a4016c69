import { Counter } from "@tallygram/core/internal";
import { addSparseRow } from "@tallygram/numeric";
import { SparseRowCache } from "./sparse-row-cache.ts";
import {
  getSmoothedCount,
  MAX_IDS,
  type Noun,
  type Sense,
  type WeightedNouns,
  type WordNet,
} from "./wordnet.ts";

/** A hypernym with this prior or more is too general to be informative. */
const MAX_PRIOR = 1 / 15;
const MAX_HYPERNYMS = 6;
const SMOOTHING = 0.004;

/** The stored priors of synsets. A synset's prior is the fraction of noun tokens that belong to it or to a hyponym. */
export interface SynsetPriorsData {
  /** Byte offsets in data.noun. */
  synsets: Uint32Array;
  /** The prior of each of `synsets`. */
  shares: Float64Array;
}

interface Hypernym {
  id: number;
  prior: number;
}

/** Returns, for each of `senses`, the mean of log(substitutes' mass / prior) over its nearest hypernyms. */
export type HypernymScorer = (senses: readonly Sense[], substitutes: WeightedNouns) => number[];

/** Uses WordNet's hypernyms as classes, for a finer channel than its 26 lexicographer files give. */
export function createHypernymScorer(
  wordNet: WordNet,
  { synsets, shares }: SynsetPriorsData,
): HypernymScorer {
  const priorsByOffset = new Map<number, number>();
  for (let index = 0; index < synsets.length; index++) priorsByOffset.set(synsets[index], shares[index]);
  const hypernymsByOffset = new Map<number, Hypernym[]>();
  const matrix = new SparseRowCache(computeHypernymProbabilities);
  /** The substitutes' probability mass, by synset id. Only the elements that a call reads are reset. */
  const masses = new Float64Array(MAX_IDS);

  /** Returns the synset at `offset` and its ancestors, up to those that reach `MAX_PRIOR`. */
  function getHypernyms(offset: number): Hypernym[] {
    return hypernymsByOffset.getOrInsertComputed(offset, () => {
      const prior = priorsByOffset.get(offset) ?? 0;
      if (prior >= MAX_PRIOR) return [];
      const { id, hypernyms } = wordNet.getSynset(offset);
      return [{ id, prior }, ...new Set(hypernyms.flatMap((parent) => getHypernyms(parent)))];
    });
  }

  /** Returns, by synset id, the probability that an occurrence of `noun` belongs to that synset or to a hyponym. */
  function computeHypernymProbabilities({ senses }: Noun): Counter<number> {
    const total = senses.reduce((sum, sense) => sum + getSmoothedCount(sense), 0);
    const probabilities = new Counter<number>();
    for (const sense of senses)
      for (const { id } of getHypernyms(sense.synsetOffset))
        probabilities.add(id, getSmoothedCount(sense) / total);
    return probabilities;
  }

  return (senses, { nouns, weights }) => {
    const hypernymLists = senses.map((sense) => getHypernyms(sense.synsetOffset).slice(0, MAX_HYPERNYMS));
    for (const hypernyms of hypernymLists) for (const { id } of hypernyms) masses[id] = 0;
    for (let index = 0; index < nouns.length; index++)
      addSparseRow(matrix, matrix.getRow(nouns[index]), weights[index], masses);
    const computeLogLift = ({ id, prior }: Hypernym): number =>
      Math.log((masses[id] + SMOOTHING) / (prior + SMOOTHING));
    return hypernymLists.map((list) =>
      list.reduce((sum, hypernym) => sum + computeLogLift(hypernym) / list.length, 0),
    );
  };
}
