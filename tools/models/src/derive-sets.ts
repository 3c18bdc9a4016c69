// Derives confusion sets: pairs of frequent words with similar pronunciations or spellings.

import { Counter } from "@tallygram/core/internal";
import type { NgramIndex } from "@tallygram/ngram-index/internal";
import { CONFUSION_SETS, PREPOSITIONS } from "@tallygram/word-choice/internal";
import { distance } from "fastest-levenshtein";
import { areSimilarPronunciations, getConsonantSkeleton, getPronunciations } from "./pronunciations.ts";

export interface DerivedSet {
  members: string[];
  /** The probability of confusing the members, relative to that of homophones. */
  similarity: number;
}

type Word = { text: string; count: number; pronunciations: string[] };
type Pair = [a: Word, b: Word, similarity: number];

const MIN_COUNT = 120;
const MAX_SETS = 800;
const MAX_SETS_PER_WORD = 3;
/** Variant spellings that `normalizeSpelling` misses, dialect words and irregular verb forms. None is an error. */
const EXCLUDED_WORDS = new Set(
  `programme programmes focussed advisor advisors analogue catalogue whisky mould aluminium blonde sizeable worshipped
  moustache archeological cheque cheques draught tonne tonnes today upon unto cannot onto workforce predominately fer und
  der git tis qui aux mol knowed youse sur wan thy ere aught whom elder came became began begun gave got wrote sat ran
  drove grew drew forgot sprang held met fed fell shot found men's these those`.split(/\s+/),
);
/** Three or more lowercase characters, or one of the real words that are shorter. */
const WORD_PATTERN = /^([a-z][a-z']+[a-z]|a|a[mnst]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|my|o[fnr]|u[ps])$/;
/** The letters that differ in enquire, judgement, anaemia, grey, disc, sceptic and tyre. */
const VARIANT_LETTERS =
  /^en(?=[qs])|(?<=..)dge?(?=m)|(?<=..)[ao]e(?=..)|(?<=gr)[ae](?=y)|(?<=dis|^s)[ck]|(?<=^t)[iy](?=res?$)/;

/** Maps the British and American spellings of a word, which are both correct, to one key. */
function normalizeSpelling(word: string): string {
  return word
    .replace(/(?<=..)our/, "or")
    .replace(/(?<=..[^aeiou])re(s?)$/, "er$1")
    .replace(/(?<=...[iy])z/, "s")
    .replace(/(?<=...[ei]n|practi)ce/, "se")
    .replace(/(?<=...)ll/, "l")
    .replace(VARIANT_LETTERS, "");
}

/** Inflections of one word are not paired: an n-gram window often lacks the syntax that selects one. */
function areInflections(a: string, b: string): boolean {
  const getStem = (word: string): string =>
    word.replace(/m[ae]n$/, "m").replace(/(?<=...)(ies|ied|y|e?[sdnt]?|'s|s')$/, "");
  const differBySuffix = ["s", "d", "n", "'s"].some((suffix) => a + suffix === b || b + suffix === a);
  return differBySuffix || getStem(a) === getStem(b);
}

const collapseDoubleLetters = (word: string): string => word.replace(/(.)\1/g, "$1");
const sortLetters = (word: string): string => [...word].sort().join("");
/** Applies final devoicing, as many languages do: believe becomes belief, and thing becomes think. */
const devoiceEnding = (word: string): string =>
  word
    .replace(/(ve|fe)$/, "f")
    .replace(/ng$/, "nk")
    .replace(/[cz]e$/, "se");

/**
 * Returns 1 for homophones, 0 for words that are not confusable,
 * and values in between for typos and near-homophones.
 */
function computeSimilarity(
  { text: a, pronunciations: phonesA }: Word,
  { text: b, pronunciations: phonesB }: Word,
): number {
  if (Math.abs(a.length - b.length) > 3) return 0;
  if (phonesA[0] === phonesB[0]) return 1;
  if (a[0] !== b[0] && a[1] !== b[1] && a[0] !== b[1] && a[1] !== b[0]) return 0;
  const editCount = distance(a, b);
  if (editCount > 2) return 0;
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const firstDifference = [...longer].findIndex((letter, index) => letter !== shorter[index]);
  const isTransposition =
    sortLetters(a) === sortLetters(b) && a.slice(firstDifference + 2) === b.slice(firstDifference + 2);
  if (isTransposition || phonesA.some((phones) => phonesB.includes(phones))) return 0.4;
  if ([collapseDoubleLetters, devoiceEnding].some((simplify) => simplify(a) === simplify(b))) return 0.4;
  if (areSimilarPronunciations(phonesA[0], phonesB[0]))
    return (editCount === 1 ? 0.2 : 0.08) * (shorter.length > 4 ? 1.5 : 1);
  const isDeletion = editCount === 1 && shorter.length < longer.length && firstDifference > 0;
  return isDeletion ? 0.08 : 0;
}

/** Returns the frequent words that have a pronunciation, by descending count. Mostly capitalized words are omitted. */
async function findFrequentWords(casedCounts: NgramIndex): Promise<Word[]> {
  const matches = (await casedCounts.match([null], 60_000)).matches.filter(
    ({ ngram, count }) => count >= MIN_COUNT && !EXCLUDED_WORDS.has(ngram) && WORD_PATTERN.test(ngram),
  );
  const capitalizedForms = matches.map(({ ngram }) => ngram[0].toUpperCase() + ngram.slice(1));
  const capitalizedCounts = await casedCounts.counts(capitalizedForms);
  return matches
    .filter(({ count }, index) => capitalizedCounts[index] < 2 * count)
    .map(({ ngram, count }) => ({ text: ngram, count, pronunciations: getPronunciations(ngram) }))
    .filter(({ pronunciations }) => pronunciations.length > 0);
}

/** Pairs each word with any frequent bigram that has the same letters and sound, such as "everyday" and "every day". */
async function findSplitPairs(words: Word[], casedCounts: NgramIndex): Promise<Pair[]> {
  const topWords = new Set(words.slice(0, 500).map(({ text }) => text));
  const splits = words.slice(0, 5000).flatMap((word) =>
    [...word.text]
      .map((_, offset) => [word.text.slice(0, offset), word.text.slice(offset)])
      .filter((parts) => parts.every((part) => topWords.has(part)))
      .filter((parts) => getConsonantSkeleton(parts) === getConsonantSkeleton([word.text]))
      .map((parts) => ({ word, text: parts.join(" ") })),
  );
  const counts = await casedCounts.counts(splits.map(({ text }) => text));
  return splits.flatMap(({ word, text }, index) =>
    counts[index] < MIN_COUNT ? [] : [[word, { text, count: counts[index], pronunciations: [] }, 1]],
  );
}

/** Errors are most frequent between words that are similar and both frequent. */
function computePriority([a, b, similarity]: Pair): number {
  return similarity ** 2 * Math.min(a.count, b.count) ** 0.7 * Math.max(a.count, b.count) ** 0.3;
}

/**
 * Returns the built-in confusion sets, followed by derived pairs in descending priority.
 * @param casedCounts The corpus's unigrams and bigrams, without case folding.
 */
export async function deriveSets(casedCounts: NgramIndex): Promise<DerivedSet[]> {
  const words = await findFrequentWords(casedCounts);
  const pairs = await findSplitPairs(words, casedCounts);
  for (const [index, a] of words.entries()) {
    for (const b of words.slice(index + 1)) {
      const similarity = computeSimilarity(a, b);
      if (similarity === 0 || areInflections(a.text, b.text)) continue;
      if (normalizeSpelling(a.text) !== normalizeSpelling(b.text)) pairs.push([a, b, similarity]);
    }
  }

  const sets: DerivedSet[] = CONFUSION_SETS.map((members) => ({ members: [...members], similarity: 1 }));
  const setCounts = new Counter<string>();
  for (const [a, b, similarity] of pairs.sort((x, y) => computePriority(y) - computePriority(x))) {
    if (sets.length === MAX_SETS) break;
    const members = [a.text, b.text].sort();
    const isBuiltIn = [PREPOSITIONS, ...CONFUSION_SETS].some((set) =>
      members.every((word) => set.includes(word)),
    );
    if (isBuiltIn || members.some((word) => setCounts.get(word) === MAX_SETS_PER_WORD)) continue;
    for (const word of members) setCounts.add(word);
    sets.push({ members, similarity });
  }
  return sets;
}
