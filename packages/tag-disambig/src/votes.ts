// Probabilistic voting: p(tag | context) is the sum over substitutes s of p(tag | s) p(s | context).

import { encodeText, gapsOf, resolveSubstitutor, type Sentences } from "@tallygram/substitutes/internal";
import { splitTag, type TagDictionary } from "./dictionary.ts";
import type { Lattice } from "./lattice.ts";
import type { DisambiguateOptions } from "./spec.ts";

export interface Votes {
  /** For each cell: its tag's fraction of the votes at its token. Parses that differ only in root count as one tag. */
  fractions: Float64Array;
  /** For each entry: the mean of its tag's fraction over all tokens. */
  meanFractions: Float64Array;
}

/** Substitutes' probabilities are raised to this power, so that more of them affect the result. */
const PROBABILITY_EXPONENT = 0.7;
/** A substitute's vote is divided by its number of tags to this power, so that unambiguous words dominate. */
const AMBIGUITY_EXPONENT = 5;

/** Lets each token's top 100 substitutes among the words of `dictionary` vote for their tags. */
export async function collectVotes(
  sentences: Sentences,
  dictionary: TagDictionary,
  lattice: Lattice,
  options: DisambiguateOptions,
): Promise<Votes> {
  const { substitutor } = await resolveSubstitutor(sentences, options);
  const { model } = substitutor;
  const formIds = new Map<string, number>();
  const getFormId = (tag: string): number => formIds.getOrInsert(splitTag(tag).form, formIds.size);
  const entryForms = lattice.entryTags.map(getFormId);
  const formsByWordId = new Map<number, number[]>();
  // Words with the same id in the model, such as numbers of one length, vote with the tags of the first of them.
  for (const word of dictionary.getWords()) {
    const id = model.getId(word, true);
    if (id === model.unknownId || formsByWordId.has(id)) continue;
    const tags = dictionary.getTags(model.getWord(id)) ?? dictionary.getTags(word) ?? [];
    formsByWordId.set(id, tags.map(getFormId));
  }

  const fractions = new Float64Array(lattice.cellEntries.length);
  const fractionSums = new Float64Array(formIds.size);
  const tokenVotes = new Float64Array(formIds.size);
  const { threads, onProgress } = options;
  const isAllowed = (id: number): boolean => formsByWordId.has(id);
  const searchOptions = { threads, onProgress, withoutSelf: true, isAllowed };
  const gaps = gapsOf(encodeText(model, sentences));
  await substitutor.forEach(gaps, searchOptions, (token, ids, probabilities) => {
    const votedForms: number[] = [];
    let total = Number.MIN_VALUE;
    for (const [rank, id] of ids.entries()) {
      const forms = formsByWordId.get(id) as number[];
      const weight = probabilities[rank] ** PROBABILITY_EXPONENT / forms.length ** AMBIGUITY_EXPONENT;
      for (const form of forms) {
        if (tokenVotes[form] === 0) votedForms.push(form);
        tokenVotes[form] += weight;
        total += weight;
      }
    }
    for (let cell = lattice.cellStarts[token]; cell < lattice.cellStarts[token + 1]; cell++)
      fractions[cell] = tokenVotes[entryForms[lattice.cellEntries[cell]]] / total;
    for (const form of votedForms) {
      fractionSums[form] += tokenVotes[form] / total;
      tokenVotes[form] = 0;
    }
  });
  const meanFractions = Float64Array.from(entryForms, (form) => fractionSums[form] / lattice.tokenCount);
  return { fractions, meanFractions };
}
