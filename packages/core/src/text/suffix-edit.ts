/** Returns the edit that turns `form` into `lemma`: the suffix to remove, a tab, and the suffix to append. */
export function computeSuffixEdit(form: string, lemma: string): string {
  let prefixLength = 0;
  while (prefixLength < form.length && form[prefixLength] === lemma[prefixLength]) prefixLength++;
  // An edit that removes one of two doubled letters includes both, so that it applies only to doubled letters.
  if (prefixLength > 0 && form[prefixLength] === form[prefixLength - 1]) prefixLength--;
  return `${form.slice(prefixLength)}\t${lemma.slice(prefixLength)}`;
}
