import type { TaskCounts } from "@tallygram/features/internal";

const SUFFIX_RULES = [
  { NN: "y", NNS: "ies" },
  { NN: "", NNS: "s" },
  { NN: "", NNS: "es" },
  { NN: "man", NNS: "men" },
  { NN: "f", NNS: "ves" },
  { NN: "fe", NNS: "ves" },
];

/**
 * Returns the singular and the plural of `word`. Among the forms that `SUFFIX_RULES` give, the most frequent is used.
 */
export function inflectNoun(word: string, counts: TaskCounts): [singular: string, plural: string] {
  const getRank = (form: string, tag: string): number => counts.getTaggedId(form, tag) || Infinity;
  function findMostFrequentForm(sourceTag: "NN" | "NNS", targetTag: "NN" | "NNS"): string | undefined {
    let bestForm: string | undefined;
    let bestRank = Infinity;
    for (const rule of SUFFIX_RULES) {
      if (word.length <= 2 || !word.endsWith(rule[sourceTag])) continue;
      const form = word.slice(0, word.length - rule[sourceTag].length) + rule[targetTag];
      const rank = getRank(form, targetTag);
      if (rank < bestRank) bestForm = form;
      bestRank = Math.min(bestRank, rank);
    }
    return bestForm;
  }
  const isPlural = getRank(word, "NNS") <= getRank(word, "NN") && !word.endsWith("ss");
  const singular = isPlural && findMostFrequentForm("NNS", "NN");
  return singular ? [singular, word] : [word, findMostFrequentForm("NN", "NNS") ?? `${word}s`];
}
