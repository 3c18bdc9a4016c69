import { STRINGS, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { defineModel } from "@tallygram/io/model";
import type { SelprefData } from "./data.ts";
import { NounIndex } from "./nouns.ts";
import { type PairScore, Preferences } from "./preferences.ts";
import {
  HEAD,
  LIST_OPTIONS,
  type ListOptions,
  NOUN,
  RELATION_OPTIONS,
  type Relation,
  type RelationOptions,
} from "./spec.ts";

/** The scores of a pair. `head` and `noun` are the lemmas that were scored. */
export interface Plausibility extends PairScore {
  head: string;
  noun: string;
}

const TASK = "selpref";
const PRONOUN = /^(?:i|you|he|she|it|we|they|\w+sel(?:f|ves))$/;
/** `similar` omits less frequent heads, whose scores are noisy. */
const MIN_SIMILAR_HEAD_FREQUENCY = 50;
/** The weight of a prior margin of 0 in `similar`, which keeps heads with few nouns from ranking first by accident. */
const PRIOR_WEIGHT = 10;

/** Validates the argument `name`, and normalizes the accents and whitespace of its `text`. */
function normalizeArgument(name: "head" | "noun", text: string): string {
  validateValue(name, text, name === "head" ? HEAD : NOUN);
  const normalized = text.normalize().replaceAll("\u200b", "").trim().replace(/\s+/g, " ");
  return normalized || throwError(`\`${name}\` must not be empty.`, "BAD_INPUT");
}

/** Selectional preferences. The methods are synchronous, accept inflected words, and throw as `plausible` does. */
export class SelprefModel {
  readonly task = TASK;
  readonly data: SelprefData;
  readonly nouns: NounIndex;
  readonly #preferences = new Map<Relation, Preferences>();

  constructor(data: SelprefData) {
    this.data = data;
    this.nouns = new NounIndex(data);
  }

  /** Returns the heads, classifiers and counts of `relation`. */
  getPreferences(relation: Relation = RELATION_OPTIONS.relation.default): Preferences {
    return this.#preferences.getOrInsertComputed(relation, () => new Preferences(this.data, relation));
  }

  /** Scores `noun` for `head`. If `head` has several possible lemmas, the one with the highest count is used. */
  plausible(head: string, noun: string, options: RelationOptions = {}): Plausibility {
    validateOptions(options, RELATION_OPTIONS);
    const preferences = this.getPreferences(options.relation);
    const headText = normalizeArgument("head", head);
    const nounText = normalizeArgument("noun", noun);
    // In title case or uppercase text, capitals do not indicate a name.
    const isCaseReliable = headText === headText.toLowerCase() || nounText === nounText.toLowerCase();
    const resolvedNoun = this.nouns.resolveNoun(nounText, isCaseReliable);
    const lemmas = preferences.findHeadLemmas(headText);
    return (lemmas.length > 0 ? lemmas : [headText.toLowerCase()])
      .map((lemma) => ({
        ...preferences.scorePair(preferences.getHeadIndex(lemma), resolvedNoun),
        head: lemma,
        noun: resolvedNoun.name,
      }))
      .sort((a, b) => b.count - a.count)[0];
  }

  /**
   * Ranks the antecedents of a pronoun that is the object or subject of `head`, most plausible first.
   * @param candidates Noun phrases in text order. A tie goes to the later one.
   */
  rankAntecedents(
    head: string,
    candidates: readonly string[],
    options?: RelationOptions,
  ): (Plausibility & { candidate: string; index: number })[] {
    validateValue("candidates", candidates, STRINGS);
    return candidates
      .map((candidate, index) => ({ candidate, index, ...this.plausible(head, candidate, options) }))
      .sort((a, b) => b.score - a.score || b.index - a.index);
  }

  #resolveListQuery(
    head: string,
    options: ListOptions,
  ): { preferences: Preferences; row: number; top: number } {
    validateOptions(options, LIST_OPTIONS);
    const { relation = LIST_OPTIONS.relation.default, top = LIST_OPTIONS.top.default } = options;
    const preferences = this.getPreferences(relation);
    const lemma =
      preferences.findHeadLemmas(normalizeArgument("head", head))[0] ??
      throwError(`The model has no head ${JSON.stringify(head)} in the ${relation} relation.`, "BAD_INPUT");
    return { preferences, row: preferences.getHeadIndex(lemma), top };
  }

  /**
   * Returns the `options.top` most plausible nouns for `head`. Among similar scores, higher counts come first.
   * @throws {TallygramError} `BAD_INPUT` if `head` is unknown.
   */
  bestNouns(head: string, options: ListOptions = {}): Plausibility[] {
    const { preferences, row, top } = this.#resolveListQuery(head, options);
    const computeSortKey = ({ score, count }: PairScore): number => score + Math.log1p(count) / 2;
    return this.nouns.names
      .filter((noun) => !PRONOUN.test(noun))
      .map((noun) => ({
        ...preferences.scorePair(row, this.nouns.getNoun(noun)),
        head: preferences.heads[row],
        noun,
      }))
      .sort((a, b) => computeSortKey(b) - computeSortKey(a))
      .slice(0, top);
  }

  /**
   * Returns the `options.top` heads whose nouns have the highest mean margin for `head` (Bergsma 2010, section 6.4.2).
   * @throws {TallygramError} `BAD_INPUT` if `head` is unknown.
   */
  similar(head: string, options: ListOptions = {}): { head: string; score: number }[] {
    const { preferences, row, top } = this.#resolveListQuery(head, options);
    const margins = this.nouns.names.map((noun) => preferences.computeMargin(row, this.nouns.getNoun(noun)));
    const { headTotals } = preferences.data;
    const minFrequency = Math.min(MIN_SIMILAR_HEAD_FREQUENCY, headTotals[0] / 10);
    return [...preferences.heads.keys()]
      .filter((other) => other !== row && headTotals[other] >= minFrequency)
      .map((other) => {
        let sum = 0;
        let totalWeight = PRIOR_WEIGHT;
        for (const [noun, count] of preferences.getNounCounts(other)) {
          sum += Math.sqrt(count) * margins[noun];
          totalWeight += Math.sqrt(count);
        }
        return { head: preferences.heads[other], score: sum / totalWeight };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, top);
  }
}

/** Load and save selectional preference models. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: TASK,
  version: 1,
  create: (data: SelprefData) => new SelprefModel(data),
  defaultUrl: new URL("../english.model", import.meta.url),
});
