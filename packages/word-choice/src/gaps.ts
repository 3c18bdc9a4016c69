import type { CountSource } from "@tallygram/core";
import { DEFAULT_NORMALIZATION, normalizeToken, PhraseFinder, tokensOf } from "@tallygram/core/internal";

/** Maps words to ids. */
export type WordEncoder = Pick<CountSource, "wordId">;

/** The gaps in one text that have the same candidates. The arrays have an element for each gap. */
export interface Gaps {
  /** Each candidate's tokens, separated by spaces. */
  candidates: readonly string[];
  /** The position of the gap's first token in the `EncodedText`. */
  positions: number[];
  /** The number of tokens in the gap. */
  widths: number[];
  /** If the counts include this text, the index of the candidate in the gap. That occurrence is subtracted. */
  counted?: number[];
  /** Rejects a gap on the network's `scores` alone. Its counts are then not read, and it gets no decision. */
  filter?(scores: Float64Array, gapIndex: number): boolean;
}

/** The gaps at which a text has a member of one confusion set. */
export interface Occurrences extends Gaps {
  setIndex: number;
  /** The index of the member that the text has. */
  observed: number[];
}

/** Returns the occurrences at `gapIndices`. */
export function selectOccurrences(gaps: Occurrences, gapIndices: readonly number[]): Occurrences {
  const selectRows = (column: number[]): number[] => gapIndices.map((gapIndex) => column[gapIndex]);
  const [positions, widths, observed] = [gaps.positions, gaps.widths, gaps.observed].map(selectRows);
  const counted = gaps.counted && selectRows(gaps.counted);
  return { setIndex: gaps.setIndex, candidates: gaps.candidates, positions, widths, observed, counted };
}

/** Returns the occurrences that pass `predicate` as one group, or no group if none does. Suits `flatMap`. */
export function filterOccurrences(gaps: Occurrences, predicate: (index: number) => boolean): Occurrences[] {
  const gapIndices: number[] = [];
  for (let index = 0; index < gaps.positions.length; index++) if (predicate(index)) gapIndices.push(index);
  return gapIndices.length > 0 ? [selectOccurrences(gaps, gapIndices)] : [];
}

/** Returns the word ids of each candidate. */
export function encodeCandidates(candidates: readonly string[], encoder: WordEncoder): number[][] {
  return candidates.map((candidate) => candidate.split(" ").map((word) => encoder.wordId(word)));
}

/** Returns the tokens of `phrase`, separated by single spaces. */
export function tokenizePhrase(phrase: string, tokenized: boolean): string {
  return tokensOf(phrase, { tokenized }).join(" ");
}

/** Applies the normalization of set members, which does not depend on the counts. */
export const normalizeWord = (word: string): string => normalizeToken(word, DEFAULT_NORMALIZATION);

/** Creates a function that finds the members of all `sets` in a text, given as the `ids` of `encoder`. */
export function createOccurrenceFinder(
  sets: readonly (readonly string[])[],
  encoder: WordEncoder,
): (ids: Uint32Array) => Occurrences[] {
  const phrases = sets.flatMap((members, setIndex) =>
    encodeCandidates(members, encoder).map((wordIds, memberIndex) => ({ setIndex, memberIndex, wordIds })),
  );
  const finder = new PhraseFinder(phrases.map(({ wordIds }) => wordIds));
  return (ids) => {
    const groups: Occurrences[] = [];
    finder.find(ids, (position, phraseIndex) => {
      const { setIndex, memberIndex, wordIds } = phrases[phraseIndex];
      groups[setIndex] ??= { setIndex, candidates: sets[setIndex], positions: [], widths: [], observed: [] };
      groups[setIndex].positions.push(position);
      groups[setIndex].widths.push(wordIds.length);
      groups[setIndex].observed.push(memberIndex);
    });
    return groups.filter(Boolean);
  };
}
