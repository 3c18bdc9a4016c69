import { Counter } from "@tallygram/core/internal";
import { computeNounFrequencies } from "../counts/association.ts";
import { type CooccurrenceTable, forEachInRow } from "../counts/counter.ts";
import type { NameLists } from "../features.ts";

/** Returns each of the space-separated `words`, without and with a final period. */
const expandAbbreviations = (words: string): string[] =>
  words.split(" ").flatMap((word) => [word, `${word}.`]);

const TITLES = expandAbbreviations(
  "mr mrs ms miss dr sir lord lady king queen prince princess president professor captain general senator sheik father saint",
);
const COMPANY_SUFFIXES = expandAbbreviations("inc ltd co corp corporation company plc llc group bank");
const LOCATION_CONTEXT = "case:in";

/** A word is in a category if it has that role at least 3 times, and in at least a fifth of its `total` occurrences. */
const isTypical = (count: number, total: number): boolean => count >= Math.max(3, total / 5);

/** Induces lists of given names, family names and place names, and adds English titles and company suffixes. */
export function induceNameLists(contextCounts: CooccurrenceTable): NameLists {
  const { rows: contexts, names: nouns } = contextCounts;
  const frequencies = computeNounFrequencies(contextCounts);
  const titles = new Set(TITLES);
  const commonNouns = new Set(
    nouns.filter((noun, id) => frequencies[id] >= 100 && noun === noun.toLowerCase()),
  );
  const names = nouns.filter((noun) => noun.includes(" ")).map((noun) => noun.toLowerCase().split(" "));
  const wordsAfterTitles = names.flatMap((words) => (titles.has(words[0]) ? words.slice(-1) : []));
  const familyNames = new Set(wordsAfterTitles.filter((word) => !commonNouns.has(word)));
  const people = names.filter(
    (words) => words.length === 2 && familyNames.has(words[1]) && !titles.has(words[0]),
  );
  const givenNameCounts = new Counter(people.map(([first]) => first));
  const firstWordCounts = new Counter(names.map(([first]) => first));

  const locations: string[] = [];
  forEachInRow(contextCounts, contexts.indexOf(LOCATION_CONTEXT), (noun, count) => {
    const lowercase = nouns[noun].toLowerCase();
    if (isTypical(count, frequencies[noun]) && nouns[noun] !== lowercase && !commonNouns.has(lowercase))
      locations.push(lowercase);
  });
  // Models store these keys, as part of feature names.
  return {
    title: TITLES,
    company: COMPANY_SUFFIXES,
    "given name": [...givenNameCounts.keys()].filter((name) =>
      isTypical(givenNameCounts.getCount(name), firstWordCounts.getCount(name)),
    ),
    "family name": [...familyNames],
    place: locations,
  };
}
