import { memoize } from "@tallygram/core/internal";
import { buildIndexMap, type SelprefData, splitList } from "./data.ts";
import { createStringFeatureExtractor, listFeatureNames } from "./features.ts";
import { createLemmatizer } from "./inflections.ts";

/** The input of a classifier. */
export interface Noun {
  name: string;
  /** The index in the model's nouns, or -1 if the noun is too rare to have a vector. */
  index: number;
  /** The indices of its string and class features. */
  features: number[];
}

const MAX_CACHE_SIZE = 100_000;
/** A noun keeps its letter case unless it is this many times more frequent in another. */
const CASE_CHANGE_RATIO = 20;

const hasUppercase = (word: string): boolean => word !== word.toLowerCase();

/** The nouns of a model. */
export class NounIndex {
  readonly names: string[];
  /** Looks up a lemma or a name exactly as it is spelled. */
  readonly getNoun: (name: string) => Noun;
  readonly #frequencies: Uint32Array;
  readonly #indices: Map<string, number>;
  readonly #lemmatize: (form: string) => string;
  /** The spellings of each name, in descending order of frequency. */
  #namesByLowercase: Map<string, string[]> | undefined;

  constructor(data: SelprefData) {
    this.names = splitList(data.nouns);
    this.#frequencies = data.frequencies;
    this.#indices = buildIndexMap(this.names);
    this.#lemmatize = createLemmatizer(data.inflections.noun, this.#indices);
    const featureIndices = buildIndexMap(splitList(data.features));
    const extractStringFeatures = createStringFeatureExtractor(data.lists);
    this.getNoun = memoize((name) => {
      const index = this.#indices.get(name) ?? -1;
      const featureNames = listFeatureNames(extractStringFeatures, name, data.classes[index]);
      return { name, index, features: featureNames.flatMap((feature) => featureIndices.get(feature) ?? []) };
    }, MAX_CACHE_SIZE);
  }

  #getFrequency(name = ""): number {
    return this.#frequencies[this.#indices.get(name) ?? -1] ?? 0;
  }

  /** Returns the known lemma or name for `text`, which can be in any letter case and number. */
  #findKnownNoun(text: string, isCaseReliable: boolean): string | undefined {
    const lowercase = text.toLowerCase();
    const lemma = this.#lemmatize(lowercase);

    this.#namesByLowercase ??= Map.groupBy(this.names.filter(hasUppercase), (name) => name.toLowerCase());
    const isExactName = isCaseReliable && text !== lowercase && this.#indices.has(text);
    const name = isExactName ? text : this.#namesByLowercase.get(lowercase)?.[0];
    const minRatio = !isCaseReliable ? 1 : text === lowercase ? CASE_CHANGE_RATIO : 1 / CASE_CHANGE_RATIO;
    const lemmaFrequency = this.#getFrequency(lemma);
    if (this.#getFrequency(name) > minRatio * lemmaFrequency) return name;
    return lemmaFrequency > 0 ? lemma : undefined;
  }

  /** Looks up a noun in any inflection. For a phrase such as "the cold soups", that is its last word or name. */
  resolveNoun(text: string, isCaseReliable: boolean): Noun {
    const words = text.split(" ");
    const isCapitalized = (word: string): boolean => isCaseReliable && hasUppercase(word);
    let start = words.length - 1;
    while (start > 0 && isCapitalized(words[start]) && isCapitalized(words[start - 1])) start--;
    const head = words.slice(start).join(" ");
    const name = this.#findKnownNoun(text, isCaseReliable) ?? this.#findKnownNoun(head, isCaseReliable);
    return this.getNoun(name ?? (isCaseReliable ? head : head.toLowerCase()));
  }
}
