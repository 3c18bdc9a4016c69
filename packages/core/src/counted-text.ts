/**
 * Tests whether a text was part of the corpus of some counts or of a language model. If it was, nearly all of its
 * n-grams are present, and a trainer must subtract each example's own occurrence.
 * @param isPresent For each sampled n-gram of the text, whether the counts have it.
 * @param threshold The fraction of present n-grams to exceed, or to reach if `isInclusive`.
 */
export function isTextCounted(
  isPresent: Iterable<boolean>,
  { threshold = 0.9, isInclusive = false } = {},
): boolean {
  let ngramCount = 0;
  let presentCount = 0;
  for (const isNgramPresent of isPresent) {
    ngramCount++;
    if (isNgramPresent) presentCount++;
  }
  return isInclusive ? presentCount >= threshold * ngramCount : presentCount > threshold * ngramCount;
}
