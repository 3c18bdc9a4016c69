import {
  encodeText,
  gapsOf,
  loadEnglishSubstitutor,
  type SearchOptions,
  type Substitutor,
} from "@tallygram/substitutes/internal";
import { buildNounMask, MAX_SUBSTITUTE_RANK } from "./noun-mask.ts";
import { loadWordNet, type Noun, type Sense, type WeightedNouns } from "./wordnet.ts";

/** A noun to disambiguate. It is one token, which may contain several words. */
export interface Target {
  sentenceIndex: number;
  tokenIndex: number;
  /** Its possible senses, all of one lemma. */
  senses: readonly Sense[];
}

/** The sentences of one text, and its targets in order. */
export interface Document<Item extends Target = Target> {
  sentences: string[][];
  targets: Item[];
}

/** The options that control the search for substitutes. */
export type SubstituteSource = Pick<SearchOptions, "threads" | "onProgress"> & { substitutor?: Substitutor };

const SUBSTITUTE_COUNT = 200;
/** Probabilities are raised to this power, so that more substitutes affect the result. */
const PROBABILITY_EXPONENT = 0.5;

const nounMasks = new WeakMap<Substitutor, Uint8Array>();
/** For each substitutor: the nouns that have been looked up, by word id. */
const nounCaches = new WeakMap<Substitutor, (Noun | undefined)[]>();

/** Calls `visit` for each target of `documents` that has several senses, with the other nouns that could replace it. */
export async function forEachAmbiguous(
  documents: readonly Document[],
  englishNounMask: Uint8Array,
  source: SubstituteSource,
  visit: (target: Target, substitutes: WeightedNouns, targetNoun: Noun) => void,
): Promise<void> {
  const ambiguous = documents.flatMap(({ sentences, targets }) =>
    targets.flatMap((target) =>
      target.senses.length > 1 ? { target, tokens: sentences[target.sentenceIndex] } : [],
    ),
  );
  if (ambiguous.length === 0) return;
  const { threads, onProgress, substitutor = await loadEnglishSubstitutor() } = source;
  const wordNet = await loadWordNet();
  const { model } = substitutor;
  // Only the tokens within the model's order affect the substitutes. A token may contain several words.
  const splitWords = (tokens: string[]): string[] => tokens.flatMap((token) => token.split(/[ _]/));
  const contexts = ambiguous.map(({ target: { tokenIndex }, tokens }) => ({
    left: splitWords(tokens.slice(Math.max(0, tokenIndex - model.order), tokenIndex)),
    right: splitWords(tokens.slice(tokenIndex + 1, tokenIndex + 1 + model.order)),
  }));
  const windows = contexts.map(({ left, right }) => [...left, "", ...right]);
  const gaps = gapsOf(encodeText(model, windows), (window, index) => index === contexts[window].left.length);
  const nounMask = source.substitutor
    ? nounMasks.getOrInsertComputed(substitutor, () => buildNounMask(wordNet, model))
    : englishNounMask;
  const nounsById = nounCaches.getOrInsertComputed(substitutor, () => new Array(nounMask.length));
  const isAllowed = (id: number): boolean => nounMask[id] === 1;
  const options = { threads, onProgress, top: SUBSTITUTE_COUNT, maxRank: MAX_SUBSTITUTE_RANK, isAllowed };
  await substitutor.forEach(gaps, options, (gapIndex, ids, probabilities) => {
    const { target } = ambiguous[gapIndex];
    const targetNoun = wordNet.getNounByLemma(target.senses[0].lemma) as Noun;
    const { nouns, weights }: WeightedNouns = { nouns: [], weights: [] };
    for (let rank = 0; rank < ids.length && probabilities[rank] > 0; rank++) {
      nounsById[ids[rank]] ??= wordNet.findNoun(model.vocabulary.word(ids[rank]));
      const noun = nounsById[ids[rank]] as Noun;
      if (noun === targetNoun) continue;
      nouns.push(noun);
      weights.push(probabilities[rank] ** PROBABILITY_EXPONENT);
    }
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    visit(target, { nouns, weights: weights.map((weight) => weight / total) }, targetNoun);
  });
}
