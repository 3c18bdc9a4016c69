import { Counter } from "@tallygram/core/internal";
import { dotSparseRow } from "@tallygram/numeric";
import { SparseRowCache } from "./sparse-row-cache.ts";
import { MAX_IDS, type Noun, type Sense, type Synset, type WeightedNouns, type WordNet } from "./wordnet.ts";

/** A noun that occurs in this many synsets' entries or more has an inverse document frequency of 0. */
const MAX_DOCUMENT_FREQUENCY = 3000;
/** Lower document frequencies are not stored, and are taken to be half of this. */
export const MIN_DOCUMENT_FREQUENCY = 3;
/** Added to a signature's squared norm, so that a short signature does not get large weights. */
const NORM_SMOOTHING = 100;

type EntryNouns = [synonyms: Noun[], glossNouns: Noun[]];

/** Returns the nouns among a synset's words, and those in its gloss. */
export function findEntryNouns(wordNet: WordNet, { words, gloss }: Synset): EntryNouns {
  const glossWords: string[] = gloss.toLowerCase().match(/[a-z]+/g) ?? [];
  return [
    words.map((word) => wordNet.getNounByLemma(word.toLowerCase())).filter((noun) => noun !== undefined),
    glossWords.map((word) => wordNet.findNoun(word)).filter((noun) => noun !== undefined),
  ];
}

/** A sense's signature (Lesk 1986) is the nouns of its own entry and of related synsets' entries, weighted by IDF. */
export class Signatures {
  readonly #wordNet: WordNet;
  readonly #documentFrequencies: Map<string, number>;
  readonly #matrix = new SparseRowCache((sense: Sense) => this.#buildSignature(sense));
  readonly #entryNouns = new Map<Synset, EntryNouns>();
  /** By noun id: the cached inverse document frequency. */
  readonly #idfs = new Float64Array(MAX_IDS);
  /** By noun id: its weight in the current call of `computeOverlaps`. All zeros between calls. */
  readonly #queryWeights = new Float64Array(MAX_IDS);

  constructor(wordNet: WordNet, documentFrequencies: Iterable<[string, number]>) {
    this.#wordNet = wordNet;
    this.#documentFrequencies = new Map(documentFrequencies);
  }

  /** Returns the inverse document frequency of a noun. */
  getIdf({ id, lemma }: Noun): number {
    if (this.#idfs[id] > 0) return this.#idfs[id];
    const frequency = this.#documentFrequencies.get(lemma) ?? MIN_DOCUMENT_FREQUENCY / 2;
    this.#idfs[id] = Math.max(0, Math.log(MAX_DOCUMENT_FREQUENCY / frequency));
    return this.#idfs[id];
  }

  /** Returns the dot product of the signature of each of `senses` with the `weights` of `nouns`. */
  computeOverlaps(senses: readonly Sense[], { nouns, weights }: WeightedNouns): number[] {
    for (let index = 0; index < nouns.length; index++) this.#queryWeights[nouns[index].id] += weights[index];
    const overlaps = senses.map((sense) =>
      dotSparseRow(this.#matrix, this.#matrix.getRow(sense), this.#queryWeights),
    );
    for (const { id } of nouns) this.#queryWeights[id] = 0;
    return overlaps;
  }

  /** Returns the weight of each noun id in the signature of `sense`. */
  #buildSignature(sense: Sense): Map<number, number> {
    const wordNet = this.#wordNet;
    const senseSynset = wordNet.getSynset(sense.synsetOffset);
    const counts = new Counter<Noun>();
    for (const synset of [senseSynset, ...senseSynset.related.map((offset) => wordNet.getSynset(offset))]) {
      const [synonyms, glossNouns] = this.#entryNouns.getOrInsertComputed(synset, () =>
        findEntryNouns(wordNet, synset),
      );
      for (const noun of synonyms) counts.add(noun);
      for (const noun of glossNouns) counts.add(noun, synset === senseSynset ? 1 : 0.5);
    }
    counts.delete(wordNet.getNounByLemma(sense.lemma) as Noun);
    const signature = new Map<number, number>();
    let squaredNorm = NORM_SMOOTHING;
    for (const [noun, count] of counts) {
      const weight = Math.sqrt(count) * this.getIdf(noun);
      signature.set(noun.id, weight);
      squaredNorm += weight ** 2;
    }
    for (const [id, weight] of signature) signature.set(id, weight / Math.sqrt(squaredNorm));
    return signature;
  }
}
