import { ensureCapacity } from "@tallygram/core/internal";
import { createFeatureExtractor } from "./features.ts";
import { getNeighbor, type IndexedText } from "./indexed-text.ts";
import type { Samples } from "./spec.ts";

/** The number of pairs for each feature and each neighbor of a token, relative to its number of substitute pairs. */
const FEATURE_RATIO = 1 / 2;
const NEIGHBOR_RATIO = 1 / 4;
const MAX_NEIGHBOR_RANK = 200;

/** The kinds of context that a word can be paired with. */
export const CONTEXT_KINDS = { substitute: 0, feature: 1, leftWord: 2, rightWord: 3 } as const;

/** Builds the input of S-CODE: pairs of a word and a context. Contexts of all kinds share one range of ids. */
export class PairList {
  #ids = new Uint32Array(1024);
  #length = 0;
  /** By kind and then by value: the context's id plus one, or 0 if it has none yet. */
  readonly #contextIds: Uint32Array[] = Object.values(CONTEXT_KINDS).map(() => new Uint32Array(0));
  #contextCount = 0;

  get ids(): Uint32Array {
    return this.#ids.subarray(0, this.#length);
  }

  /** Returns the id of the context `value` of `kind`, assigning one on first use. */
  getContextId(kind: number, value: number): number {
    if (value >= this.#contextIds[kind].length)
      this.#contextIds[kind] = ensureCapacity(this.#contextIds[kind], value + 1);
    this.#contextIds[kind][value] ||= ++this.#contextCount;
    return this.#contextIds[kind][value] - 1;
  }

  /** Appends `count` copies of a pair. */
  add(word: number, kind: number, value: number, count = 1): void {
    const contextId = this.getContextId(kind, value);
    this.#ids = ensureCapacity(this.#ids, this.#length + 2 * count);
    for (let copy = 0; copy < count; copy++) {
      this.#ids[this.#length++] = word;
      this.#ids[this.#length++] = contextId;
    }
  }
}

/** Pairs each word with the next: the baseline of Maron et al. (2010). */
export function buildBigramPairs(text: IndexedText): PairList {
  const pairs = new PairList();
  for (const [position, word] of text.ids.entries())
    pairs.add(word, CONTEXT_KINDS.rightWord, getNeighbor(text, position, 1));
  return pairs;
}

/** Pairs each word with the sampled substitutes of its tokens and, if `usesFeatures`, with their features. */
export function buildSubstitutePairs(text: IndexedText, samples: Samples, usesFeatures: boolean): PairList {
  const { samplesPerToken, substituteIds, hasSeenText } = samples;
  const pairs = new PairList();
  const extractFeatures = usesFeatures ? createFeatureExtractor(text) : () => [];
  for (const [position, word] of text.ids.entries()) {
    for (let index = position * samplesPerToken; index < (position + 1) * samplesPerToken; index++)
      pairs.add(word, CONTEXT_KINDS.substitute, substituteIds[index]);
    for (const feature of extractFeatures(position))
      pairs.add(word, CONTEXT_KINDS.feature, feature, Math.round(FEATURE_RATIO * samplesPerToken));
    // A model estimated from a small text gives poor substitutes. Frequent neighbors partly compensate.
    if (!hasSeenText) continue;
    for (const direction of [-1, 1] as const) {
      const neighbor = getNeighbor(text, position, direction);
      const kind = direction < 0 ? CONTEXT_KINDS.leftWord : CONTEXT_KINDS.rightWord;
      if (neighbor <= MAX_NEIGHBOR_RANK)
        pairs.add(word, kind, neighbor, Math.round(NEIGHBOR_RATIO * samplesPerToken));
    }
  }
  return pairs;
}
