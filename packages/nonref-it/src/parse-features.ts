// Models store the hashes of the feature names in this file.

import type { AddFeature } from "@tallygram/features/internal";
import type { Instance } from "./instances.ts";
import { GROUPS_BY_LEMMA } from "./word-groups.ts";

const CLAUSE_MARKERS = new Set("that to whether if who how why what when for because".split(" "));
const CLAUSE_RELATION = /^(?:csubj|ccomp|xcomp|advcl|acl|parataxis)/;
const LEXICALIZED_RELATION = /^(?:det|case|cop|nmod:poss|advmod|amod|obj|xcomp|compound:prt)$/;
const LOOKAHEAD = 12;

/** Returns the pronoun's dependency relation, with `expl` and `nsubj` merged into "subject" or "object" by position. */
export function getRole({ words, index }: Instance): string {
  const { head, deprel } = words[index];
  return deprel === "expl" || deprel.startsWith("nsubj") ? (index < head ? "subject" : "object") : deprel;
}

/** Adds features of the pronoun's role, of its predicate, and of any clause that could be an extraposed subject. */
export function addParseFeatures(instance: Instance, addFeature: AddFeature): void {
  const { words, index } = instance;
  const add = (name: string): void => addFeature(name, 0.5);
  const { head, deprel } = words[index];
  const parent = words[head - 1];
  const role = getRole(instance);
  const predicate = `${role} of ${parent?.xpos}`;
  addFeature(`relation ${deprel}`);
  add(predicate);
  add(`${role} of ${parent?.lemma}`);
  add(`${role} in ${parent?.deprel}`);
  for (const [siblingIndex, sibling] of head > 0 ? words.entries() : []) {
    if (sibling.head !== head || siblingIndex === index || sibling.upos === "PUNCT") continue;
    const marker = words.find(
      (word) => word.head === siblingIndex + 1 && (word.deprel === "mark" || CLAUSE_MARKERS.has(word.lemma)),
    );
    const suffix = CLAUSE_RELATION.test(sibling.deprel) ? ` ${marker?.lemma} ${siblingIndex > index}` : "";
    add(`${role} beside ${sibling.deprel}${suffix}`);
    add(`${predicate} beside ${sibling.deprel}${suffix}`);
    if (LEXICALIZED_RELATION.test(sibling.deprel)) add(`${role} beside ${sibling.deprel} ${sibling.lemma}`);
  }

  // The parser often misattaches the clause of a cleft or an extraposition, so the following words are features too.
  const following = words.slice(index + 1, index + 1 + LOOKAHEAD);
  const contentWords = following.filter(({ xpos }) => !/^(?:RB|MD)/.test(xpos));
  const outline = contentWords
    .slice(0, 3)
    .map(({ lemma, xpos, upos }) => (upos === "AUX" || CLAUSE_MARKERS.has(lemma) ? lemma : xpos));
  for (const length of [1, 2, 3]) add(`outline ${outline.slice(0, length).join(" ")}`);
  const marker = following.find(
    ({ lemma, xpos }) =>
      (CLAUSE_MARKERS.has(lemma) && lemma !== "for" && (lemma !== "to" || xpos === "TO")) || xpos === ".",
  );
  add(`${outline.slice(0, 2).join(" ")} then ${marker?.lemma}`);
  add(`${role} then ${marker?.lemma}`);
  const group = [parent, ...contentWords.slice(0, 4)]
    .map((word) => GROUPS_BY_LEMMA.get(word?.lemma))
    .find(Boolean);
  addFeature(`${role} with ${group}`, 0.8);
  addFeature(`${group} then ${marker?.xpos === "." ? undefined : marker?.xpos}`, 0.8);

  const singularNouns = words.slice(0, index).filter(({ xpos }) => xpos === "NN" || xpos === "NNP");
  add(`${role} after singular nouns ${Math.min(3, singularNouns.length)}`);
  if (singularNouns.some((noun) => noun.deprel.startsWith("nsubj"))) add(`${role} after a singular subject`);
  if (words.some(({ lemma }) => /^(?:I|you|we|my)$/.test(lemma))) add("personal");
}
