import type { Word } from "@tallygram/core/internal";
import { findMaximum } from "@tallygram/numeric";
import { createUnannotatedWord, type SyntaxModel } from "@tallygram/syntax/internal";

export const TAGS = ["VBN", "VBD"] as const;
/** The Penn tag of a past participle (VBN) or of a past tense (VBD). */
export type VerbTag = (typeof TAGS)[number];

/** A past tense or past participle that follows a noun. */
export interface Instance {
  /** The sentence, annotated by the syntax model. */
  words: readonly Word[];
  /** The index of the verb in `words`. */
  index: number;
  /** The tagger's log odds of VBN against VBD. */
  taggerOdds: number;
}

/** A word can be a noun, or a VBN or VBD, if such a tag's log score is within this margin of the best tag's. */
const TAG_MARGIN = 1;
const MIN_TAG_SCORE = -30;

/** Tags `words`, parses them if they have an instance, and returns the instances: those at `indices`, if given. */
export type InstanceFinder = (words: readonly Word[], indices?: readonly number[]) => Instance[];

function findBestScore(scores: Float32Array, tagIds: readonly number[]): number {
  let bestScore = MIN_TAG_SCORE;
  for (const id of tagIds) bestScore = Math.max(bestScore, scores[id]);
  return bestScore;
}

export function createInstanceFinder(syntax: SyntaxModel): InstanceFinder {
  const { tags } = syntax.data;
  const findTagIds = (pattern: RegExp): number[] =>
    [...tags.keys()].filter((id) => pattern.test(tags[id].xpos));
  const participleIds = findTagIds(/^VBN$/);
  const pastIds = findTagIds(/^VBD$/);
  const nounIds = findTagIds(/^NN/);
  return (words, indices) => {
    const instances: Instance[] = [];
    let isAfterNoun = false;
    syntax.annotate(words, "tags", (index, scores) => {
      const threshold = findMaximum(scores) - TAG_MARGIN;
      const participleScore = findBestScore(scores, participleIds);
      const pastScore = findBestScore(scores, pastIds);
      if (indices ? indices.includes(index) : isAfterNoun && Math.max(participleScore, pastScore) > threshold)
        instances.push({ words, index, taggerOdds: participleScore - pastScore });
      isAfterNoun = findBestScore(scores, nounIds) > threshold;
    });
    if (instances.length > 0) syntax.annotate(words);
    return instances;
  };
}

/** Returns the instances that the existing tags of `words` indicate. `original` is the verb with its existing tag. */
export function findTaggedInstances<TaggedWord extends Word>(
  words: readonly TaggedWord[],
  findInstances: InstanceFinder,
): (Instance & { original: TaggedWord })[] {
  const indices = [...words.keys()].filter(
    (index) => /^VB[ND]$/.test(words[index].xpos) && words[index - 1]?.xpos.startsWith("NN"),
  );
  if (indices.length === 0) return [];
  const copies = words.map(({ form }) => createUnannotatedWord(form, 0));
  return findInstances(copies, indices).map((instance) => ({ ...instance, original: words[instance.index] }));
}
