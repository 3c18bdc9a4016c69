import { hashString, NO_WORD } from "@tallygram/core/internal";
import { normalizeWord, TagPattern, type TaskCounts } from "@tallygram/features/internal";
import type { NcBracketModel } from "./model.ts";
import { inflectNoun } from "./noun-inflection.ts";

/** The roles in which a word is counted: first as a modifier, and second as a head. Models depend on the order. */
export const ROLE_PATTERNS = [
  new TagPattern("=NN NN|NNS", 2),
  new TagPattern("NN =NN|NNS", 2),
  new TagPattern("=NN|NNS", 5),
  new TagPattern("=J.*", 5),
  new TagPattern("DT =NN NN|NNS", 2),
  new TagPattern("J.* =NN NN|NNS", 2),
  new TagPattern("=NN NN NN|NNS", 2),
  new TagPattern("NN =NN NN|NNS", 2),
  new TagPattern("NN NN =NN|NNS", 2),
];
export const ROLE = { modifier: 0, head: 1 };

/** The parts of a model that features are computed from. */
export type ModelTables = Pick<NcBracketModel, "countTable" | "affinity">;
type UntaggedIds = [singular: number, plural: number, possessive: number];

/** A word of a compound, with its cached lookups. */
export interface Noun {
  singular: string;
  plural: string;
  /** The hash of `singular`. */
  hash: number;
  isCapitalized: boolean;
  /** Set on the first call of `getUntaggedIds`. */
  untaggedIds: UntaggedIds | undefined;
  taggedIds: [singular: number, plural: number];
  /** The count for each of `ROLE_PATTERNS`, singular and plural together. */
  roleCounts: number[];
  /** The index in the model's `affinity`, or -1. */
  vectorIndex: number;
  scoreCache: number[];
}

/** Returns a memoized function from a word to its {@link Noun}. */
export function createNounLookup(
  counts: TaskCounts,
  { countTable, affinity }: ModelTables,
): (word: string) => Noun {
  return counts.memoize(countTable, (word): Noun => {
    const [singular, plural] = inflectNoun(normalizeWord(word), counts);
    const hash = hashString(singular);
    const pluralHash = hashString(plural);
    return {
      singular,
      plural,
      hash,
      isCapitalized: word[0] !== word[0].toLowerCase(),
      untaggedIds: undefined,
      taggedIds: [counts.getTaggedId(singular, "NN"), counts.getTaggedId(plural, "NNS")],
      roleCounts: ROLE_PATTERNS.map(
        (role) =>
          countTable.getCount(role.computeKey(hash)) + countTable.getCount(role.computeKey(pluralHash)),
      ),
      vectorIndex: affinity.keyIndex.find(hash),
      scoreCache: Array(6),
    };
  });
}

export function getUntaggedIds(noun: Noun, { untagged }: TaskCounts): UntaggedIds {
  if (noun.untaggedIds) return noun.untaggedIds;
  const singularId = untagged.wordId(noun.singular);
  const possessiveId = singularId === NO_WORD ? NO_WORD : untagged.wordId(`${noun.singular}'s`);
  noun.untaggedIds = [singularId, untagged.wordId(noun.plural), possessiveId];
  return noun.untaggedIds;
}
