import { Counter, computeSuffixEdit } from "@tallygram/core/internal";
import { type CooccurrenceTable, forEachInRow } from "../counts/counter.ts";
import type { Inflections } from "../data.ts";
import { createLemmatizer } from "../inflections.ts";
import type { WordClass } from "../relations.ts";

const MAX_EDIT_COUNT = 30;

/** Learns the rules that map each form of `wordClass` to its most frequent lemma, if that is one of `lemmas`. */
export function learnInflections(
  forms: CooccurrenceTable,
  wordClass: WordClass,
  lemmas: Set<string>,
): Inflections {
  const pairs: [form: string, lemma: string][] = [];
  for (const [row, name] of forms.rows.entries()) {
    if (!name.startsWith(`${wordClass}:`)) continue;
    const lemmaCounts = new Counter<string>();
    forEachInRow(forms, row, (column, count) => lemmaCounts.add(forms.names[column], count));
    const [lemma] = lemmaCounts.getKeysByCount();
    if (lemmas.has(lemma)) pairs.push([name.slice(wordClass.length + 1), lemma]);
  }
  const inflectedPairs = pairs.filter(([form, lemma]) => form !== lemma);
  const editCounts = new Counter(inflectedPairs.map(([form, lemma]) => computeSuffixEdit(form, lemma)));
  editCounts.pruneAtOrBelow(1);
  const editLines = editCounts.getKeysByCount().slice(0, MAX_EDIT_COUNT);
  const edits = editLines.map((line) => line.split("\t") as [string, string]);
  const lemmatize = createLemmatizer({ edits, exceptions: "" }, lemmas);
  const exceptions = pairs.filter(([form, lemma]) => lemmatize(form) !== lemma);
  return { edits, exceptions: exceptions.map((pair) => pair.join("\t")).join("\n") };
}
