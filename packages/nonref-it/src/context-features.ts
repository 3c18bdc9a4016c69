// Models store the hashes of the feature names in this file.

import type { AddFeature } from "@tallygram/features/internal";
import type { ParsedWord } from "@tallygram/syntax/internal";
import { type Instance, isIt } from "./instances.ts";
import { getRole } from "./parse-features.ts";
import type { AddVector } from "./word-vectors.ts";

/** The maximum number of words between an antecedent and the pronoun. */
const MAX_DISTANCE = 60;
const MAX_CANDIDATE_COUNT = 4;

type WordPredicate = (word: ParsedWord, next?: ParsedWord) => boolean;

const isSingularHead: WordPredicate = ({ xpos }, next) => /^NNP?$/.test(xpos) && !next?.xpos.startsWith("NN");

/** Words whose distance from the pronoun indicates whether an entity is salient. */
const DISTANCE_PREDICATES = Object.entries<WordPredicate>({
  noun: isSingularHead,
  "noun before a verb": (word, next) =>
    isSingularHead(word, next) && /^(?:VB[DZ]|MD)$/.test(next?.xpos ?? ""),
  demonstrative: ({ upos, xpos }) => upos === "PRON" && xpos === "DT",
  its: ({ form }) => /^its$/i.test(form),
  it: isIt,
});

/** Words whose relative frequency distinguishes descriptive from conversational text. */
const REGISTER_PREDICATES = Object.entries<WordPredicate>({
  nouns: isSingularHead,
  speakers: ({ form }) => /^(?:i|you|we)$/i.test(form),
  verbs: ({ xpos }) => xpos.startsWith("VB"),
});

/** Adds the vectors of the pronoun's head and neighbors, and features of its possible antecedents. */
export function addContextFeatures(instance: Instance, addVector: AddVector, add: AddFeature): void {
  const { words, index, previousSentences = [] } = instance;
  const role = getRole(instance) === "subject" ? "subject" : "other";
  addVector(`governor of ${role}`, words[words[index].head - 1], 1.5, add);
  for (const offset of [-1, 1, 2]) addVector(`neighbour ${offset}`, words[index + offset], 1, add);

  // The preceding words, nearest first.
  const history = [...previousSentences.flat(), ...words.slice(0, index)].slice(-MAX_DISTANCE).reverse();
  const filterHistory = (predicate: WordPredicate): ParsedWord[] =>
    history.filter((word, distance) => predicate(word, history[distance - 1]));
  if (previousSentences.length === 0) add("first sentence", 0.5);
  for (const [name, predicate] of DISTANCE_PREDICATES) {
    const distance = history.findIndex((word, position) => predicate(word, history[position - 1]));
    add(`last ${name} ${distance < 0 ? "absent" : Math.floor(Math.log2(distance + 2))}`, 0.4);
    if (distance >= 0) add(`nearness of ${name}`, 0.8 / (1 + distance / 8));
  }
  for (const [name, predicate] of REGISTER_PREDICATES)
    add(`share of ${name}`, (2 * filterHistory(predicate).length) / (history.length + 5));
  for (const noun of filterHistory(isSingularHead).slice(0, MAX_CANDIDATE_COUNT))
    addVector("candidate", noun, 0.4, add);
}
