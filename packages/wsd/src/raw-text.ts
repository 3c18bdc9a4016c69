import { STRING, STRINGS, validateOptions, validateValue } from "@tallygram/core/internal";
import { type ParsedWord, sharedModel } from "@tallygram/syntax/internal";
import type { Document, Target } from "./documents.ts";
import { predictSenses, type SenseChoice } from "./predict.ts";
import { PREDICT_OPTIONS, type WsdOptions } from "./spec.ts";
import { loadWordNet, type Sense, type WordNet } from "./wordnet.ts";

/** A noun or compound in a text, and its predicted sense. */
export interface Instance extends SenseChoice {
  /** The start of `word` in the text, in UTF-16 code units. */
  offset: number;
  length: number;
  word: string;
}

type TextDocument = Document<Target & Pick<Instance, "offset" | "length">>;

const MAX_COMPOUND_WORDS = 3;

/** Returns the senses of `words` as one noun. A proper noun has only the senses in which WordNet capitalizes it. */
function findSenses(wordNet: WordNet, words: readonly ParsedWord[]): readonly Sense[] {
  const head = words[words.length - 1];
  if (!head.xpos.startsWith("NN") || !words.every(({ xpos }) => /^(NN|JJ$)/.test(xpos))) return [];
  const modifiers = words.slice(0, -1).map(({ form }) => form);
  const [lemma, form] = [head.lemma, head.form].map((last) => [...modifiers, last].join("_").toLowerCase());
  const senses = (wordNet.getNounByLemma(lemma) ?? wordNet.findNoun(form))?.senses ?? [];
  if (!head.xpos.startsWith("NNP") || words.length > 1) return senses;
  return senses.filter(({ synsetOffset, lemma }) =>
    wordNet.getSynset(synsetOffset).words.some((word) => word !== lemma && word.toLowerCase() === lemma),
  );
}

/** Appends a sentence and its targets to `document`. A WordNet compound, such as "ice cream", is one token. */
function addSentence(document: TextDocument, wordNet: WordNet, words: readonly ParsedWord[]): void {
  const { sentences, targets } = document;
  const tokens: string[] = [];
  for (let start = 0; start < words.length;) {
    const span = words.slice(start, start + MAX_COMPOUND_WORDS);
    while (span.length > 1 && findSenses(wordNet, span).length === 0) span.pop();
    const senses = findSenses(wordNet, span);
    const { offset } = span[0];
    const head = span[span.length - 1];
    const length = head.offset + head.length - offset;
    if (senses.length > 0)
      targets.push({ sentenceIndex: sentences.length, tokenIndex: tokens.length, senses, offset, length });
    tokens.push(span.map(({ form }) => form).join(" "));
    start += span.length;
  }
  sentences.push(tokens);
}

/**
 * Like {@link wsd}, for each of `texts`. Each text is a separate document.
 * @throws {TallygramError} As `wsd` does.
 */
export async function wsdAll(texts: readonly string[], options: WsdOptions = {}): Promise<Instance[][]> {
  validateValue("texts", texts, STRINGS);
  validateOptions(options, PREDICT_OPTIONS);
  const wordNet = await loadWordNet();
  const tagger = await sharedModel();
  const documents = texts.map((text) => {
    const document: TextDocument = { sentences: [], targets: [] };
    for (const { words } of tagger.sentences(text, { tokenized: options.tokenized, depth: "lemmas" }))
      addSentence(document, wordNet, words);
    return document;
  });
  return (await predictSenses(documents, options)).map((choices, textIndex) =>
    documents[textIndex].targets.map(({ offset, length }, index) => {
      const word = texts[textIndex].slice(offset, offset + length);
      return { offset, length, word, ...choices[index] };
    }),
  );
}

/**
 * Finds the WordNet 3.1 sense of each noun in `text`, using the whole text as context.
 * @param options `method` selects the scoring (default `combined`); `model` is a model or its path.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_MODEL` or `FILE_ACCESS` for `model`.
 */
export async function wsd(text: string, options: WsdOptions = {}): Promise<Instance[]> {
  validateValue("text", text, STRING);
  return (await wsdAll([text], options))[0];
}
