// The string features of a noun (Bergsma 2010, section 6.3.3). Models store the feature names in this file.

/** Lists of lowercase words by category, such as given names or place names. */
export type NameLists = Record<string, readonly string[]>;

const CHARACTER_CLASSES = { digit: /\d/, hyphen: /-/, apostrophe: /['’]/, mark: /[^\p{L}\p{M}\d\s'’-]/u };

function classifyCase(noun: string): string {
  if (noun === noun.toLowerCase()) return "lower";
  return noun === noun.toUpperCase() ? "upper" : noun[0] === noun[0].toLowerCase() ? "mixed" : "capitalised";
}

/**
 * Returns the names of the string features of `noun`. If `isRare`, it has no vector, so its suffix is a feature too.
 */
export type StringFeatureExtractor = (noun: string, isRare: boolean) => string[];

export function createStringFeatureExtractor(lists: NameLists): StringFeatureExtractor {
  const wordSets = Object.entries(lists).map(([name, words]) => ({ name, words: new Set(words) }));
  return (noun, isRare) => {
    const tokens = noun.toLowerCase().split(" ");
    const letterCase = classifyCase(noun);
    const features = [`case:${letterCase}`, `tokens:${Math.min(3, tokens.length)}`];
    for (const [name, pattern] of Object.entries(CHARACTER_CLASSES))
      if (pattern.test(noun)) features.push(name);
    if (tokens.length > 1) features.push(`first:${tokens[0]}`, `last:${tokens.at(-1)}`);
    else if (isRare) features.push(`ending:${tokens[0].slice(-3)}`);
    if (isRare) features.push(`rare:${letterCase}`);
    if (letterCase === "lower") return features;
    for (const { name, words } of wordSets)
      if (words.has(tokens.join(" ")) || tokens.some((token) => words.has(token)))
        features.push(`list:${name}`);
    return features;
  };
}

/** Returns the names of the string and class features of `noun`. Only a noun with a vector has a `semanticClass`. */
export function listFeatureNames(
  extract: StringFeatureExtractor,
  noun: string,
  semanticClass?: number,
): string[] {
  return [...extract(noun, semanticClass === undefined), `class:${semanticClass ?? "none"}`];
}
