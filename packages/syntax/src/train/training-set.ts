import {
  Counter,
  DEFAULT_NORMALIZATION,
  NO_HEAD,
  throwError,
  UNSET,
  Vocabulary,
  type Word,
} from "@tallygram/core/internal";
import { type CorpusVectors, extractFeatureIds } from "../features.ts";
import type { SyntaxData } from "../model.ts";
import { MAX_WORDS, type Tree } from "../network/parser-state.ts";

export type Tag = Pick<Word, "upos" | "xpos">;

/** A distinct form. `count` is its frequency in the treebank after normalization. */
export interface WordType {
  count: number;
  vectorId: number;
  featureIds: number[];
}

/** An encoded sentence of at most `MAX_WORDS` words. */
export interface TrainingExample {
  words: WordType[];
  /** For each word, the ids of the tags that are consistent with its filled columns. */
  tags: number[][];
  tree?: Tree;
}

export interface TrainingSet extends Pick<SyntaxData, "tags" | "labels" | "rootLabel"> {
  examples: TrainingExample[];
  corpus: CorpusVectors;
  features: Vocabulary;
}

// These keep each layer within the kernel's limit of 2048 outputs.
const MAX_TAGS = 2048;
const MAX_LABELS = 500;
const MIN_FEATURE_COUNT = 2;
/** Tags with a lower relative frequency are mostly annotation errors, and take time to score. */
const MIN_TAG_FREQUENCY = 1e-5;

const getTagKey = ({ upos, xpos }: Tag): string => `${upos}\t${xpos}`;
const countFilledColumns = ({ upos, xpos }: Tag): number => Number(upos !== UNSET) + Number(xpos !== UNSET);
const getLabel = ({ deprel }: Word): string => (deprel === UNSET ? "dep" : deprel);
const hasTree = (sentence: readonly Word[]): boolean =>
  sentence.length <= MAX_WORDS && sentence[0].head !== NO_HEAD;

/** Returns the tags by descending frequency. Only the words with the most filled columns are counted. */
function listTags(words: readonly Word[]): Tag[] {
  const maxFilled = words.reduce((maximum, word) => Math.max(maximum, countFilledColumns(word)), 0);
  const taggedWords = words.filter((word) => countFilledColumns(word) === maxFilled);
  const tagCounts = new Counter(taggedWords.map(getTagKey));
  return tagCounts
    .getKeysByCount()
    .filter((key) => tagCounts.getCount(key) >= MIN_TAG_FREQUENCY * words.length)
    .slice(0, MAX_TAGS)
    .map((key) => ({ upos: key.split("\t")[0], xpos: key.split("\t")[1] }));
}

/** Returns a function from a word to the indices of the `tags` that are consistent with its filled columns. */
export function createTagMatcher(tags: readonly Tag[]): (word: Tag) => number[] {
  const cache = new Map<string, number[]>();
  const isMatch = (gold: string, candidate: string): boolean => gold === UNSET || gold === candidate;
  return (word) =>
    cache.getOrInsertComputed(getTagKey(word), () =>
      [...tags.keys()].filter((id) => isMatch(word.upos, tags[id].upos) && isMatch(word.xpos, tags[id].xpos)),
    );
}

/** Returns the type of each form, and the vocabulary of the features that occur at least `MIN_FEATURE_COUNT` times. */
function encodeForms(words: readonly Word[], corpus: CorpusVectors): [Map<string, WordType>, Vocabulary] {
  const formCounts = new Counter(words.map(({ form }) => form));
  const allFeatures = new Vocabulary(DEFAULT_NORMALIZATION);
  const features = new Vocabulary(DEFAULT_NORMALIZATION);
  const featureCounts = new Counter<number>();
  for (const [form, count] of formCounts)
    for (const id of extractFeatureIds(form, allFeatures, true)) featureCounts.add(id, count);
  for (const [id, count] of featureCounts) {
    const feature = allFeatures.word(id);
    if (count >= MIN_FEATURE_COUNT) features.getId(feature, 0, feature.length, true);
  }
  const types = new Map<string, WordType>();
  for (const form of formCounts.keys()) {
    const count = featureCounts.getCount(extractFeatureIds(form, allFeatures)[0]);
    types.set(form, { count, vectorId: corpus.getId(form), featureIds: extractFeatureIds(form, features) });
  }
  return [types, features];
}

export function prepareTrainingSet(sentences: (readonly Word[])[], corpus: CorpusVectors): TrainingSet {
  const words = sentences.flat();
  const tags = listTags(words);
  const treeWords = sentences.filter(hasTree).flat();
  const labels = new Counter(treeWords.filter(({ head }) => head > 0).map(getLabel)).getKeysByCount();
  if (labels.length === 0 && !tags.some((tag) => countFilledColumns(tag) > 0))
    throwError("The treebank has no tags and no trees. Fill its UPOS, XPOS or HEAD column.", "BAD_INPUT");
  if (labels.length > MAX_LABELS)
    throwError(
      `The treebank has ${labels.length} relations; the maximum is ${MAX_LABELS}. Check its DEPREL column.`,
      "LIMIT_EXCEEDED",
    );
  const rootLabels = treeWords.filter(({ head, deprel }) => head === 0 && deprel !== UNSET).map(getLabel);
  const [types, features] = encodeForms(words, corpus);
  const matchTags = createTagMatcher(tags);

  const examples: TrainingExample[] = [];
  for (const sentence of sentences) {
    const tree = {
      heads: Int32Array.from(sentence, ({ head }) => (head === 0 ? sentence.length : head - 1)),
      labels: Int32Array.from(sentence, (word) => labels.indexOf(getLabel(word))),
    };
    for (let start = 0; start < sentence.length; start += MAX_WORDS) {
      const chunk = sentence.slice(start, start + MAX_WORDS);
      examples.push({
        words: chunk.map(({ form }) => types.get(form) as WordType),
        tags: chunk.map(matchTags),
        tree: labels.length > 0 && hasTree(sentence) ? tree : undefined,
      });
    }
  }
  const [rootLabel = "root"] = new Counter(rootLabels).getKeysByCount();
  return { examples, tags, labels, rootLabel, corpus, features };
}
