import { Counter } from "@tallygram/core/internal";
import type { Sentences } from "@tallygram/substitutes";

/** A text as word ids, which number its distinct words from 0 by descending frequency. */
export interface IndexedText {
  /** Each word and its count, by id. */
  words: string[];
  counts: number[];
  /** Each token's word id and whether it starts a sentence, by position. */
  ids: Uint32Array;
  isSentenceStart: Uint8Array;
}

/** The result of `getNeighbor` at the start or end of a sentence. */
export const BOUNDARY = 0;

/** Indexes `sentences`. An initial or uppercase token is lowercased if that form is more frequent mid-sentence. */
export function indexText(sentences: Sentences): IndexedText {
  const normalized = sentences.map((tokens) => tokens.map((token) => token.normalize("NFC")));
  const medialCounts = new Counter(normalized.flatMap((tokens) => tokens.slice(1)));
  function restoreCase(token: string, index: number): string {
    if (index > 0 && token !== token.toUpperCase()) return token;
    const lowercase = token.toLowerCase();
    return medialCounts.getCount(lowercase) > medialCounts.getCount(token) ? lowercase : token;
  }
  const forms = normalized.flatMap((tokens) => tokens.map(restoreCase));
  const counter = new Counter(forms);
  const words = counter.getKeysByCount();
  const wordIds = new Map(words.map((word, id) => [word, id]));
  const counts = words.map((word) => counter.getCount(word));
  const ids = Uint32Array.from(forms, (word) => wordIds.get(word) as number);
  const startFlags = sentences.flatMap((tokens) => tokens.map((_, index) => Number(index === 0)));
  return { words, counts, ids, isSentenceStart: Uint8Array.from(startFlags) };
}

/** Returns the word id, plus one, of the token next to `position` in `direction`; or `BOUNDARY`. */
export function getNeighbor(text: IndexedText, position: number, direction: 1 | -1): number {
  const neighbor = position + direction;
  return text.isSentenceStart[Math.max(position, neighbor)] === 0 ? text.ids[neighbor] + 1 : BOUNDARY;
}
