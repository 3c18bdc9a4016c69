import { readConllu, STRING, STRINGS, validateOptions, validateValue } from "@tallygram/core/internal";
import { MAX_WORDS, type ParsedWord, segmentSentences, sharedModel } from "@tallygram/syntax/internal";
import { classifyInstances, type Prediction } from "./classify.ts";
import { createInstanceFinder, findTaggedInstances } from "./instances.ts";
import { PREDICT_OPTIONS, type VerbTagOptions } from "./spec.ts";

/** A `verb` in a text, the `noun` before it, and its predicted tag. */
export interface TaggedVerb extends Prediction {
  /** The offset of the verb in the text, in UTF-16 code units. */
  offset: number;
  noun: string;
  verb: string;
}

/**
 * The batch form of {@link verbTag}, which is faster for many `texts`.
 * @throws {TallygramError} As {@link verbTag} does.
 */
export async function verbTagAll(
  texts: readonly string[],
  options: VerbTagOptions = {},
): Promise<{ instances: TaggedVerb[] }[]> {
  validateValue("texts", texts, STRINGS);
  validateOptions(options, PREDICT_OPTIONS);
  const syntax = options.syntax ?? (await sharedModel());
  const findInstances = createInstanceFinder(syntax);
  const instancesByText = texts.map((text) => {
    const sentences = Iterator.from(segmentSentences(text, syntax.splitter, options, MAX_WORDS));
    return sentences.flatMap(({ words }) => findInstances(words)).toArray();
  });
  const predictions = await classifyInstances(instancesByText.flat(), options);
  let row = 0;
  return instancesByText.map((instances, textIndex) => ({
    instances: instances.map(({ words, index }) => {
      const { offset, length } = words[index] as ParsedWord;
      const verb = texts[textIndex].slice(offset, offset + length);
      return { offset, noun: words[index - 1].form, verb, ...predictions[row++] };
    }),
  }));
}

/**
 * Tags each past form of a verb that follows a noun as a past participle (VBN) or a past tense (VBD).
 * @param text Any number of English sentences.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_MODEL` or `FILE_ACCESS`
 * if `options.model` cannot be used.
 */
export async function verbTag(text: string, options?: VerbTagOptions): Promise<{ instances: TaggedVerb[] }> {
  validateValue("text", text, STRING);
  return (await verbTagAll([text], options))[0];
}

const FEATS_BY_TAG = { VBN: "Tense=Past|VerbForm=Part", VBD: "Mood=Ind|Tense=Past|VerbForm=Fin" };
const XPOS_COLUMN = 4;
const FEATS_COLUMN = 5;

/**
 * Corrects XPOS for each VBN or VBD after a noun in the CoNLL-U `text`, and FEATS if it has a `VerbForm`. All other
 * characters are preserved. `changed` is the number of corrections.
 * @throws {TallygramError} `BAD_INPUT` for malformed CoNLL-U, at a location given by `name` and `firstLine`.
 */
export async function correctConllu(
  text: string,
  options: VerbTagOptions & { name?: string; firstLine?: number } = {},
): Promise<{ text: string; changed: number }> {
  const { name, firstLine = 1 } = options;
  const findInstances = createInstanceFinder(options.syntax ?? (await sharedModel()));
  const instances = [...readConllu(text, name, firstLine)].flatMap(({ words }) =>
    findTaggedInstances(words, findInstances),
  );
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  let changed = 0;
  for (const [row, { tag }] of (await classifyInstances(instances, options)).entries()) {
    const { xpos, feats, line } = instances[row].original;
    if (tag === xpos) continue;
    changed++;
    const lineIndex = line - firstLine;
    // The separators are captured, so column n is at index 2n.
    const parts = lines[lineIndex].split(lines[lineIndex].includes("\t") ? /(\t)/ : /(?<=\S)( +)/);
    parts[2 * XPOS_COLUMN] = tag;
    if (feats.includes("VerbForm=")) parts[2 * FEATS_COLUMN] = FEATS_BY_TAG[tag];
    lines[lineIndex] = parts.join("");
  }
  return { text: lines.join(""), changed };
}
