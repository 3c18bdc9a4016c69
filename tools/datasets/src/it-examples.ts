// Readers of occurrences of "it" that are labeled as referential or non-referential.

import { join } from "node:path";
import type { ConlluSentence, ConlluWord } from "@tallygram/core/internal";
import { readText } from "@tallygram/io";
import type { LabeledText } from "@tallygram/nonref-it/internal";
import { getHeadedEntityIds, splitDocuments } from "./coreference.ts";
import { BUNDLED_DATA_DIRECTORY, readTreebankSplits, readTsvRows } from "./labeled-data.ts";

/** The number of preceding treebank sentences in an example's text. */
const CONTEXT_SENTENCE_COUNT = 4;

/** An "it" in a treebank. `text` has one sentence per line. */
interface TreebankIt extends Omit<LabeledText, "referential"> {
  word: ConlluWord;
  /** The sentence id and the word number, separated by a tab. */
  id: string;
}

const joinForms = (words: readonly ConlluWord[]): string => words.map(({ form }) => form).join(" ");

/** Reads the bundled labels of pronouns in `corpus/general`. Each text is the pronoun's line and the previous one. */
export async function readModelLabeledItExamples(dataDirectory: string): Promise<LabeledText[]> {
  const [, ...rows] = await readTsvRows(BUNDLED_DATA_DIRECTORY, "model-labelled-it.tsv");
  const linesByFile = new Map<string, Promise<string[]>>();
  const readLines = async (file: string): Promise<string[]> =>
    (await readText(join(dataDirectory, "corpus", "general", `${file}.txt.xz`))).split("\n");
  return Array.fromAsync(rows, async ([file, lineNumber, offset, label]) => {
    const lines = await linesByFile.getOrInsertComputed(file, readLines);
    const lineIndex = Number(lineNumber) - 1;
    const context = lineIndex > 0 ? `${lines[lineIndex - 1]}\n\n` : "";
    const text = context + lines[lineIndex];
    return { text, offset: context.length + Number(offset), referential: label === "yes" };
  });
}

/** Reads QA-It. Class 2 refers to a noun phrase, classes 1 and 3 do not, and class 4 (a typo) is omitted. */
export async function readQaItExamples(dataDirectory: string): Promise<LabeledText[]> {
  const rows = await readTsvRows(dataDirectory, "english", "it-qa", "qa-it-v1.0.tsv.xz");
  return rows.flatMap(([, , , , markedText, labels]) => {
    const parts = markedText.replaceAll(">>>>>", "\n\n").split(/\[\[(it)\]\]/i);
    return labels.split(/\D+/).flatMap((label, index) => {
      const offset = parts.slice(0, 2 * index + 1).join("").length;
      return label === "4" ? [] : { text: parts.join(""), offset, referential: label === "2" };
    });
  });
}

/** Reads the Europarl test set. Only the label `nominal` counts as referential. */
export async function readEuroparlItExamples(dataDirectory: string): Promise<LabeledText[]> {
  const [, ...rows] = await readTsvRows(dataDirectory, "english", "it-europarl", "test.tsv.xz");
  return rows.map(([, label, tokenIndex, text]) => {
    const offset = text.split(" ", Number(tokenIndex)).reduce((sum, { length }) => sum + length + 1, 0);
    return { text, offset, referential: label === "nominal" };
  });
}

function findItOccurrences(document: readonly ConlluSentence[]): TreebankIt[] {
  return document.flatMap(({ words, comments }, sentenceIndex) =>
    words.flatMap((word, index) => {
      if (word.form.toLowerCase() !== "it" || word.upos !== "PRON") return [];
      const sentences = document.slice(
        Math.max(0, sentenceIndex - CONTEXT_SENTENCE_COUNT),
        sentenceIndex + 1,
      );
      const text = sentences.map((sentence) => joinForms(sentence.words)).join("\n");
      const offset = text.length - joinForms(words.slice(index)).length;
      const sentenceId = comments.find((comment) => comment.startsWith("# sent_id = "))?.slice(12);
      return { text, offset, word, id: `${sentenceId}\t${index + 1}` };
    }),
  );
}

/**
 * Labels each "it" of a treebank with coreference annotation. It is referential if the nearest preceding
 * non-pronominal mention of its entity, or else the first one that follows, is a noun phrase.
 */
export function extractCoreferenceItExamples(treebank: readonly ConlluSentence[]): LabeledText[] {
  return splitDocuments(treebank).flatMap((document) => {
    const words = document.flatMap((sentence) => sentence.words);
    const entityIds = document.flatMap(getHeadedEntityIds);
    return findItOccurrences(document).map(({ text, offset, word }) => {
      const pronounIds = entityIds[words.indexOf(word)];
      const mentions = words.filter(
        ({ upos }, index) => upos !== "PRON" && entityIds[index].some((id) => pronounIds.includes(id)),
      );
      const nearest = mentions.findLast(({ line }) => line < word.line) ?? mentions[0];
      const referential = word.deprel !== "expl" && /^(?:NOUN|PROPN|NUM|SYM|X)$/.test(nearest?.upos ?? "");
      return { text, offset, referential };
    });
  });
}

/** Reads the pronouns of EWT's `train` and `dev` splits that it marks as expletive, or that have a bundled label. */
export async function readEwtItExamples(dataDirectory: string): Promise<LabeledText[]> {
  const [, ...rows] = await readTsvRows(BUNDLED_DATA_DIRECTORY, "model-labelled-it-ewt.tsv");
  const labels = new Map(rows.map(([sentence, word, label]) => [`${sentence}\t${word}`, label === "yes"]));
  const documents = splitDocuments(await readTreebankSplits(dataDirectory, "ewt", "train", "dev"));
  return documents.flatMap(findItOccurrences).flatMap(({ text, offset, word, id }) => {
    const referential = word.deprel === "expl" ? false : labels.get(id);
    return referential === undefined ? [] : { text, offset, referential };
  });
}
