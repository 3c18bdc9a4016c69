// Models store the hashes of the feature names in this file.

import type { AddFeature, FeatureExtractor, TaskCounts } from "@tallygram/features/internal";
import { CONTEXT_COUNT, type CountedInstance } from "./contexts.ts";
import type { Instance } from "./instances.ts";
import { createRelationCounter } from "./relations.ts";

const REPORTING_VERB =
  /^(?:added|agreed|announced|argued|asked|believed|claimed|commented|concluded|confirmed|declared|explained|insisted|noted|observed|predicted|remarked|replied|reported|said|stated|suggested|told|warned|wrote)$/;
const FINITE_TAG = /^(?:VB[DPZ]|MD)$/;
const CLAUSE_BOUNDARY_TAG = /^(?:CC|W.*|[:.])$/;

function addLexicalFeatures({ instance, window }: CountedInstance, add: AddFeature): void {
  const [previous, noun, verb, next] = window;
  const nounForm = instance.words[instance.index - 1].form;
  for (const name of [`noun ${noun}`, `verb ${verb}`, `pair ${noun} ${verb}`]) add(name, 0.5);
  add(`before ${previous}`, 0.5);
  add(`after ${next}`, 0.5);
  add("said", Number(REPORTING_VERB.test(verb)));
  add("capitalised", Number(nounForm[0] !== nounForm[0].toLowerCase()));
  add("upper case", Number(nounForm !== nounForm.toLowerCase() && nounForm === nounForm.toUpperCase()));
}

/**
 * Adds the tagger's and the parser's analysis of the verb, and whether another verb could be the clause's main verb.
 */
function addParseFeatures({ words, index, taggerOdds }: Instance, add: AddFeature): void {
  add("tagger", Math.max(-8, Math.min(8, taggerOdds)) / 2);
  add(`relation ${words[index].deprel}`);
  add(`noun's relation ${words[index - 1].deprel} ${words[index - 1].head === index + 1}`, 0.5);
  for (const [child, { head, deprel }] of words.entries())
    if (head === index + 1) add(`child ${deprel} ${child < index}`, 0.5);
  add(`next tag ${words[index + 1]?.xpos}`, 0.5);
  const isFiniteOrBoundary = ({ xpos, upos }: Instance["words"][number]): boolean =>
    FINITE_TAG.test(xpos) || CLAUSE_BOUNDARY_TAG.test(xpos) || upos === "SCONJ";
  for (const step of [-1, 1]) {
    let nearest = index + step;
    while (words[nearest] && !isFiniteOrBoundary(words[nearest])) nearest += step;
    add(`nearest ${step} ${words[nearest]?.upos === "SCONJ" ? "SCONJ" : words[nearest]?.xpos}`, 0.5);
  }
  add("only finite verb", Number(!words.some(({ xpos }, other) => other !== index && FINITE_TAG.test(xpos))));
  add("ends with a stop", Number(words[words.length - 1].xpos === "."));
}

export function createFeatureExtractor(counts: TaskCounts): FeatureExtractor<CountedInstance> {
  const countRelations = createRelationCounter(counts);
  return async (examples, sink) => {
    for (const example of examples) {
      const { instance, window, contextCounts } = example;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        const ratio = (contextCounts[2 * context] + 0.5) / (contextCounts[2 * context + 1] + 0.5);
        sink.ngm(`context ${context}`, 0.5 * Math.log(ratio));
      }
      for (const [pattern, count] of await countRelations(`${window[1]}\t${window[2]}`))
        sink.ngm(`pattern ${pattern}`, 0.2 * Math.log1p(count));
      addLexicalFeatures(example, sink.lex);
      addParseFeatures(instance, sink.model);
      sink.end();
    }
  };
}
