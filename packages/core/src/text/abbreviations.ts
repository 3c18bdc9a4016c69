import { matchesAt } from "./characters.ts";
import { normalizeNfc } from "./normalize.ts";

const createWordSet = (words: string): Set<string> => new Set(words.split(" "));

/** When capitalized, these precede a name and never end a sentence. */
const TITLES = createWordSet(
  "mr mrs ms messrs mme mlle dr prof rev hon gen col capt lt sgt maj gov sen rep st mt ft",
);
/** These never end a sentence. */
const CONNECTIVES = createWordSet("e.g i.e cf vs v viz approx ca");
/** Abbreviations only if a number follows: "No. 5", but "I said no." */
const BEFORE_NUMBERS = createWordSet(
  "no nos fig figs eq vol p pp ch sec art ref c jan feb mar apr jun jul aug sep sept oct nov dec",
);
const POSSIBLY_FINAL = createWordSet("etc al inc ltd co corp bros jr sr esq dept ave blvd ph.d");

const MAX_LENGTH = 9;
const INITIALS = /^(?:\p{L}\.)+\p{L}$|^(?!I)\p{Lu}$/u;
const NUMBER_FOLLOWS = /\s{0,2}\d/y;
const SENTENCE_OPENER =
  /["“]?(?:The|An?|This|That|These|Those|There|It|He|She|We|They|You|I|In|But|However|When|If|As|After)\s/y;

/** `inner` never ends a sentence; `maybe-final` can. */
export type Abbreviation = "none" | "inner" | "maybe-final";

/** Classifies the word `text.slice(start, end)`, which a period follows. `none` means that the period is a separate token. */
export function classifyAbbreviation(text: string, start: number, end: number): Abbreviation {
  if (end - start > MAX_LENGTH) return "none";
  const word = normalizeNfc(text.slice(start, end));
  const lowerCase = word.toLowerCase();
  if (CONNECTIVES.has(lowerCase) || (word !== lowerCase && TITLES.has(lowerCase))) return "inner";
  if (BEFORE_NUMBERS.has(lowerCase) && matchesAt(NUMBER_FOLLOWS, text, end + 1)) return "inner";
  if (POSSIBLY_FINAL.has(lowerCase)) return "maybe-final";
  return (word.length === 1 || word[1] === ".") && INITIALS.test(word) ? "maybe-final" : "none";
}

/** Returns whether a common first word of sentences starts at `index`. After "etc.", a capital alone is ambiguous. */
export function opensSentenceAt(text: string, index: number): boolean {
  return matchesAt(SENTENCE_OPENER, text, index);
}
