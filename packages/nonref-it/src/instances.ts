import { UNSET } from "@tallygram/core/internal";
import { MAX_WORDS, type ParsedWord, type SyntaxModel, segmentSentences } from "@tallygram/syntax/internal";

/** The "it" at `index` in the parsed sentence `words`. */
export interface Instance {
  words: readonly ParsedWord[];
  index: number;
  /** The preceding sentences, in order. They are tagged, but not necessarily parsed. */
  previousSentences?: readonly (readonly ParsedWord[])[];
}

const PREVIOUS_SENTENCE_COUNT = 3;

export const isIt = ({ form }: ParsedWord): boolean => form.length === 2 && form.toLowerCase() === "it";

/** In a sentence with lowercase letters, "IT" is "information technology" unless it is tagged as a pronoun. */
function isAcronym({ form, xpos }: ParsedWord, sentence: readonly ParsedWord[]): boolean {
  return form === "IT" && xpos !== "PRP" && sentence.some((word) => /\p{Ll}/u.test(word.form));
}

/** Returns each "it" in `text`. Only sentences that contain one are parsed, and only their predecessors are tagged. */
export function findInstances(text: string, syntax: SyntaxModel, tokenized?: boolean): Instance[] {
  const instances: Instance[] = [];
  let previousSentences: ParsedWord[][] = [];
  for (const { words } of segmentSentences(text, syntax.splitter, { tokenized }, MAX_WORDS)) {
    if (words.some(isIt)) {
      syntax.annotate(words);
      for (const sentence of previousSentences)
        if (sentence[0].xpos === UNSET) syntax.annotate(sentence, "tags");
      for (const [index, word] of words.entries())
        if (isIt(word) && !isAcronym(word, words)) instances.push({ words, index, previousSentences });
    }
    previousSentences = [...previousSentences, words].slice(-PREVIOUS_SENTENCE_COUNT);
  }
  return instances;
}
