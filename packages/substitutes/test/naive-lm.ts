import { createRandom } from "@tallygram/core/internal";
import { formatArpaChunks } from "../src/lm/arpa-writer.ts";

export const formatArpa = (model) => Buffer.concat([...formatArpaChunks(model)]).toString();

/** Generates sentences with Zipfian word frequencies, in which each word depends on the previous one. */
export function generateSentences(sentenceCount: number, vocabularySize: number, seed = 1): string[][] {
  const random = createRandom(seed);
  const spellWord = (id: number) => `w${String(id).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;
  return Array.from({ length: sentenceCount }, () => {
    let id = 0;
    return Array.from({ length: 1 + Math.floor(random() * 8) }, () => {
      id = random() < 0.4 ? (3 * id + 1) % vocabularySize : Math.floor(vocabularySize ** random()) - 1;
      return spellWord(id);
    });
  });
}

/** Parses an ARPA file into a map, and scores n-grams by the recursive definition of backing off. */
export function parseArpaNaively(text: string) {
  const rows = text
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(({ length }) => length > 1);
  const entries = new Map(rows.map(([log, ngram, backoff = 0]) => [ngram, [Number(log), Number(backoff)]]));
  const order = text.match(/-grams:/g).length;
  const scoreNgram = (ngram: string[]) =>
    entries.get(ngram.join(" "))?.[0] ??
    (entries.get(ngram.slice(0, -1).join(" "))?.[1] ?? 0) + scoreNgram(ngram.slice(1));
  const scoreToken = (tokens: string[], index: number) =>
    scoreNgram(tokens.slice(Math.max(0, index + 1 - order), index + 1));
  const words = [...entries.keys()].filter((ngram) => !ngram.includes(" "));
  return { entries, order, scoreNgram, scoreToken, words };
}

/** Returns p(word | context) under interpolated modified Kneser-Ney, computed directly from its definition. */
export function estimateNaively(sentences: string[][], order: number) {
  const counts = new Map<string, number>();
  for (const words of sentences.map((sentence) => ["<s>", ...sentence, "</s>"]))
    for (let start = 0; start < words.length; start++)
      for (let end = start + 1; end <= Math.min(words.length, start + order); end++) {
        const key = words.slice(start, end).join(" ");
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
  counts.delete("<s>");
  const ngrams = [...counts.keys()].map((key) => key.split(" "));
  const adjusted = new Map(
    ngrams.map((words) => [
      words.join(" "),
      words.length === order || words[0] === "<s>" ? counts.get(words.join(" ")) : 0,
    ]),
  );
  for (const [, ...suffix] of ngrams.filter(({ length }) => length > 1))
    adjusted.set(suffix.join(" "), adjusted.get(suffix.join(" ")) + 1);
  const discounts = Array.from({ length: order }, (_, depth) => {
    const level = ngrams.filter(({ length }) => length === depth + 1);
    const n = [0, 1, 2, 3, 4].map((k) => level.filter((words) => adjusted.get(words.join(" ")) === k).length);
    const estimates = [1, 2, 3].map((k) => k - ((k + 1) * (n[1] / (n[1] + 2 * n[2])) * n[k + 1]) / n[k]);
    return [0, ...(estimates.every((discount) => discount > 0) ? estimates : [0.5, 1, 1.5])];
  });
  const vocabulary = [...ngrams.filter(({ length }) => length === 1).flat(), "<unk>"];
  return function computeProbability(context: string[], word: string): number {
    const lower = context.length > 0 ? computeProbability(context.slice(1), word) : 1 / vocabulary.length;
    const getCount = (next) => adjusted.get([...context, next].join(" ")) ?? 0;
    const getDiscount = (next) => discounts[context.length][Math.min(3, getCount(next))];
    const total = vocabulary.reduce((sum, next) => sum + getCount(next), 0);
    const totalDiscount = vocabulary.reduce((sum, next) => sum + getDiscount(next), 0);
    return total === 0 ? lower : (getCount(word) - getDiscount(word) + totalDiscount * lower) / total;
  };
}
