import { Counter, UNSET, type Word } from "@tallygram/core/internal";
import type { TagLemmas } from "../lemmatizer.ts";
import { createTagMatcher, type Tag } from "./training-set.ts";

type LemmaExample = Pick<Word, "form" | "lemma" | "upos" | "xpos"> & { feats?: string };

/** A treebank gives a typo the lemma of the intended word. A typo with fewer occurrences than this is not learned. */
const MIN_TYPO_COUNT = 5;
const isTypo = ({ feats = "" }: LemmaExample): boolean => /\bTypo=Yes\b/.test(feats);
const hasUppercase = (word: string): boolean => word !== word.toLowerCase();

/** Returns the most frequent lemma of each form in `examples`, which have the same tag. */
function buildTagLemmas(examples: readonly LemmaExample[]): TagLemmas {
  const cased = examples.filter(({ form, lemma }) => hasUppercase(form) && hasUppercase(lemma));
  const keepsCase = 2 * cased.length > examples.length;
  const byForm = Map.groupBy(examples, ({ form }) =>
    (keepsCase ? form : form.toLowerCase()).replaceAll("’", "'"),
  );
  const lines = [...byForm].map(([form, group]) => {
    const [lemma] = new Counter(group.map((example) => example.lemma)).getKeysByCount();
    return lemma === form ? form : `${form}\t${lemma}`;
  });
  return { keepsCase, words: lines.join("\n") };
}

/** Returns the lemmatizer's data for each of `tags`, or an empty array if `words` have no lemmas. */
export function learnLemmas(words: readonly LemmaExample[], tags: readonly Tag[]): TagLemmas[] {
  const typoCounts = new Counter(words.filter(isTypo).map(({ form }) => form));
  const examples = words.filter(
    (word) => word.lemma !== UNSET && (!isTypo(word) || typoCounts.getCount(word.form) >= MIN_TYPO_COUNT),
  );
  if (examples.length === 0) return [];
  const examplesByTag: LemmaExample[][] = tags.map(() => []);
  const matchTags = createTagMatcher(tags);
  for (const example of examples) for (const tag of matchTags(example)) examplesByTag[tag].push(example);
  return examplesByTag.map(buildTagLemmas);
}
