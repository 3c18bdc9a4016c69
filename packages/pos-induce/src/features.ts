import type { IndexedText } from "./indexed-text.ts";
import { createSuffixMatcher } from "./suffixes.ts";

const SHAPE_PATTERNS = Object.entries({
  number: /^\p{N}/u,
  hyphen: /^\p{Ll}.*-./u,
  apostrophe: /^['’]./,
  punctuation: /^[^\p{L}\p{N}]+$/u,
});
const CAPITALIZED = /^\p{Lu}/u;

/** Returns a function from a token's position to its feature ids: shapes, suffix, and capitalization mid-sentence. */
export function createFeatureExtractor(text: IndexedText): (position: number) => readonly number[] {
  const findSuffix = createSuffixMatcher(text.words);
  const featureIds = new Map<string, number>();
  const getFeatureId = (name: string): number => featureIds.getOrInsert(name, featureIds.size);
  const initialFeatures = text.words.map((word) => {
    const names = SHAPE_PATTERNS.flatMap(([name, pattern]) => (pattern.test(word) ? name : []));
    const suffix = CAPITALIZED.test(word) ? undefined : findSuffix(word);
    if (suffix) names.push(`-${suffix}`);
    return names.map(getFeatureId);
  });
  const medialFeatures = text.words.map((word, id) =>
    CAPITALIZED.test(word) ? [...initialFeatures[id], getFeatureId("capital")] : initialFeatures[id],
  );
  return (position) =>
    (text.isSentenceStart[position] ? initialFeatures : medialFeatures)[text.ids[position]];
}
