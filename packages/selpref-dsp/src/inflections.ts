import { type Inflections, splitList } from "./data.ts";

/** Returns a function from a lowercase form to its most probable lemma, or to itself if it has no known lemma. */
export function createLemmatizer(
  { edits, exceptions }: Inflections,
  lemmas: Pick<Set<string>, "has">,
): (form: string) => string {
  const lemmasByForm = new Map(splitList(exceptions).map((line) => line.split("\t") as [string, string]));
  return (form) => {
    const exception = lemmasByForm.get(form);
    if (exception !== undefined || lemmas.has(form)) return exception ?? form;
    for (const [suffix, replacement] of edits) {
      if (!form.endsWith(suffix)) continue;
      const lemma = form.slice(0, form.length - suffix.length) + replacement;
      if (lemmas.has(lemma)) return lemma;
    }
    return form;
  };
}
