import { cacheLoader, createRandom, shuffle, tokensOf } from "@tallygram/core/internal";
import { type ParsedWord, sharedModel } from "@tallygram/syntax/internal";
import { PREPOSITIONS } from "@tallygram/word-choice/internal";
import { readAddresses, readChapters } from "../data/sample.ts";

/**
 * One input line of each kind.
 * The paragraph has a pronoun, two adjectives and a past-tense verb, so every feature does some work.
 */
export const SINGLE_ITEMS = {
  paragraphs:
    "The old wooden ship sailed from the harbour at dawn, and it was clear that the crew were glad.",
  gaps: "the crew were glad {@prepositions} the change",
  trigrams: "from the harbour",
  patterns: "* the harbour",
  adjectives: "wooden old",
  nouns: "whale oil lamp",
  objects: "hoist sail",
  similarWordPairs: "capitán captain",
};

export type InputKind = keyof typeof SINGLE_ITEMS;

export type TagsByForm = Record<string, string[]>;

/** Input lines of each kind, derived from the sample text. */
export interface BenchmarkInput extends Record<InputKind, string[]> {
  taggedSentences: ParsedWord[][];
  /** The Penn tags of each word form in `taggedSentences`. */
  tagDictionary: TagsByForm;
}

/** The server's limit on the text of a `substitutes` request. */
const MAX_PARAGRAPH_LENGTH = 5000;
const GAP_CONTEXT_RADIUS = 5;
/** Each word is paired with this many of its successors in alphabetical order. */
const NEIGHBOR_COUNT = 5;

/** Returns the paragraphs of the sample's speeches and novel, in a fixed random order. */
export const loadSampleParagraphs = cacheLoader(async () => {
  const documents = [...(await readAddresses()), ...(await readChapters())];
  const paragraphs = documents.flat().filter(({ length }) => length <= MAX_PARAGRAPH_LENGTH);
  return shuffle(paragraphs, createRandom(1));
});

/** Returns the shortest prefix of `paragraphs` that has at least `minTokenCount` tokens, or all of them. */
export function takeParagraphs(paragraphs: readonly string[], minTokenCount: number): string[] {
  let end = 0;
  for (let tokenCount = 0; end < paragraphs.length && tokenCount < minTokenCount; end++)
    tokenCount += tokensOf(paragraphs[end]).length;
  return paragraphs.slice(0, end);
}

const listNgrams = (words: readonly string[], order: number): string[][] =>
  words.slice(order - 1).map((_, start) => words.slice(start, start + order));
const joinWords = (words: string[]): string => words.join(" ");

/**
 * Derives inputs from about `tokenCount` tokens of the sample.
 * Adjectives and nouns are grouped in text order, adjacent or not.
 */
export async function createBenchmarkInput(tokenCount: number): Promise<BenchmarkInput> {
  const paragraphs = takeParagraphs(await loadSampleParagraphs(), tokenCount);
  const sentences = (await sharedModel()).sentences(paragraphs.join("\n\n"), { depth: "tags" });
  const taggedSentences = Array.from(sentences, ({ words }) => words);
  const lowercaseWords = taggedSentences.flat().filter(({ form }) => /^[a-z]+$/.test(form));
  const selectForms = (tagPrefix: string): string[] =>
    lowercaseWords.filter(({ xpos }) => xpos.startsWith(tagPrefix)).map(({ form }) => form);
  const forms = selectForms("");
  const nouns = selectForms("NN");
  const vocabulary = [...new Set(forms)].sort();
  const trigrams = listNgrams(forms, 3);
  const tagsByForm = new Map<string, Set<string>>();
  for (const { form, xpos } of taggedSentences.flat())
    tagsByForm.getOrInsertComputed(form, () => new Set()).add(xpos);
  return {
    paragraphs,
    taggedSentences,
    gaps: forms.flatMap((form, index) => {
      if (index < GAP_CONTEXT_RADIUS || !PREPOSITIONS.includes(form)) return [];
      const context = forms.slice(index - GAP_CONTEXT_RADIUS, index + GAP_CONTEXT_RADIUS + 1);
      return context.with(GAP_CONTEXT_RADIUS, "{@prepositions}").join(" ");
    }),
    trigrams: trigrams.map(joinWords),
    patterns: trigrams.map((words, index) => joinWords(words.with(index % 3, "*"))),
    adjectives: listNgrams(selectForms("JJ"), 2).map(joinWords),
    nouns: listNgrams(nouns, 3).map(joinWords),
    objects: selectForms("VB").map((verb, index) => `${verb} ${nouns[index % nouns.length]}`),
    similarWordPairs: vocabulary.flatMap((word, index) =>
      vocabulary.slice(index + 1, index + 1 + NEIGHBOR_COUNT).map((neighbor) => `${word} ${neighbor}`),
    ),
    tagDictionary: Object.fromEntries(Array.from(tagsByForm, ([form, tags]) => [form, [...tags]])),
  };
}
