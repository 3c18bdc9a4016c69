import type { ConlluSentence } from "@tallygram/core/internal";
import { DependencyTree } from "@tallygram/selpref-dsp/internal";

/**
 * A pronoun that is the object of `verb`.
 * The candidates are the preceding nouns of its sentence and the previous one.
 */
export interface PronounCase {
  verb: string;
  candidates: { noun: string; isAntecedent: boolean }[];
}

const OBJECT_PRONOUN = /^(?:it|them|him|her)$/i;
/** A CorefUD bracket: `(id...` opens a mention, `id)` closes one, and `(id...)` does both. */
const MENTION_BRACKET = /\((\d+)[^()]*(\)?)|(\d+)\)/g;

/** Splits `treebank` into documents at each `# newdoc` comment. */
export function splitDocuments(treebank: readonly ConlluSentence[]): ConlluSentence[][] {
  const documents: ConlluSentence[][] = [];
  for (const sentence of treebank) {
    if (documents.length === 0 || sentence.comments.some((comment) => comment.startsWith("# newdoc")))
      documents.push([]);
    documents[documents.length - 1].push(sentence);
  }
  return documents;
}

/** Returns, for each word, the entity ids of the mentions that it heads, from CorefUD's `Entity` attribute. */
export function getHeadedEntityIds({ words }: ConlluSentence): string[][] {
  const entityIds: string[][] = words.map(() => []);
  const openMentions: { id: string; firstIndex: number }[] = [];
  for (const [lastIndex, { misc }] of words.entries()) {
    const brackets = /(?:^|\|)Entity=([^|]*)/.exec(misc)?.[1] ?? "";
    for (const [, openedId, closingBracket, closedId] of brackets.matchAll(MENTION_BRACKET)) {
      if (openedId) openMentions.push({ id: openedId, firstIndex: lastIndex });
      const mentionIndex = openMentions.findLastIndex(({ id }) => id === (openedId ?? closedId));
      if (!(closingBracket || closedId) || mentionIndex < 0) continue;
      const [{ id, firstIndex }] = openMentions.splice(mentionIndex, 1);
      const headIndex = words.findIndex(
        ({ head, upos }, index) =>
          index >= firstIndex && upos !== "PUNCT" && (head <= firstIndex || head > lastIndex + 1),
      );
      entityIds[headIndex]?.push(id);
    }
  }
  return entityIds;
}

/**
 * Extracts the test cases of Bergsma (2010, section 6.4.6):
 * object pronouns with an antecedent among their candidates.
 */
export function extractPronounCases(treebank: readonly ConlluSentence[]): PronounCase[] {
  const cases: PronounCase[] = [];
  for (const document of splitDocuments(treebank)) {
    let previousNouns: { noun: string; ids: string[] }[] = [];
    for (const sentence of document) {
      const tree = new DependencyTree(sentence.words);
      const entityIds = getHeadedEntityIds(sentence);
      const nouns = [...new Set(tree.extractOccurrences().map(({ index }) => index))]
        .filter((index) => sentence.words[index].upos !== "PRON")
        .map((index) => ({ noun: tree.getNoun(index), index, ids: entityIds[index] }));
      for (const [index, { form, deprel, head }] of sentence.words.entries()) {
        if (deprel !== "obj" || !OBJECT_PRONOUN.test(form)) continue;
        const candidates = [...previousNouns, ...nouns.filter((noun) => noun.index < index)].map(
          ({ noun, ids }) => ({ noun, isAntecedent: ids.some((id) => entityIds[index].includes(id)) }),
        );
        if (candidates.some(({ isAntecedent }) => isAntecedent))
          cases.push({ verb: tree.getVerb(head - 1), candidates });
      }
      previousNouns = nouns;
    }
  }
  return cases;
}
