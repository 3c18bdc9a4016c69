import { combineHashes, hashString, NO_WORD } from "@tallygram/core/internal";
import { CountRequests, type QuantizedCountTable, type TaskCounts } from "@tallygram/features/internal";
import { getUntaggedIds, type Noun } from "./nouns.ts";

/**
 * The offsets of the counts of a pair: "a b" as nouns and untagged, "a-b", "ab", "a's b", and "b of a" or "b for a".
 */
export const PAIR_CELL = { tagged: 0, untagged: 1, hyphenated: 2, joined: 3, possessive: 4, paraphrase: 5 };
export const CELLS_PER_PAIR = 6;
export const HYPHENATED_KEY = hashString("hyphenated");
export const JOINED_KEY = hashString("joined");

/** Returns the count table's key for two nouns written as one word. `spelling` is `HYPHENATED_KEY` or `JOINED_KEY`. */
export function computeSpellingKey(spelling: number, modifierHash: number, headHash: number): number {
  return combineHashes(combineHashes(spelling, modifierHash), headHash);
}

/** Fills a table of `cellCount` cells with the counts that measure the association of noun pairs. */
export class PairCounter {
  readonly untagged = new CountRequests();
  readonly tagged = new CountRequests();
  readonly #table: Float64Array;
  readonly #counts: TaskCounts;
  readonly #countTable: QuantizedCountTable;
  readonly #prepositionIds: { of: number; for: number } | undefined;

  /** If `isLean`, no untagged n-grams are requested, and their cells stay 0. */
  constructor(cellCount: number, counts: TaskCounts, countTable: QuantizedCountTable, isLean = false) {
    this.#table = new Float64Array(cellCount);
    this.#counts = counts;
    this.#countTable = countTable;
    if (!isLean)
      this.#prepositionIds = { of: counts.untagged.wordId("of"), for: counts.untagged.wordId("for") };
  }

  /**
   * Requests the `CELLS_PER_PAIR` counts of a pair, for the cells from `offset` on. The head may be singular or plural.
   */
  addPair(offset: number, modifier: Noun, head: Noun): void {
    const { tagged, untagged } = this;
    tagged.add(offset + PAIR_CELL.tagged, modifier.taggedIds[0], head.taggedIds[0]);
    tagged.add(offset + PAIR_CELL.tagged, modifier.taggedIds[0], head.taggedIds[1]);
    const prepositionIds = this.#prepositionIds;
    if (prepositionIds) {
      const [modifierId, pluralModifierId, possessiveId] = getUntaggedIds(modifier, this.#counts);
      const [headId, pluralHeadId] = getUntaggedIds(head, this.#counts);
      untagged.add(offset + PAIR_CELL.untagged, modifierId, headId);
      untagged.add(offset + PAIR_CELL.untagged, modifierId, pluralHeadId);
      untagged.add(offset + PAIR_CELL.possessive, possessiveId, headId);
      untagged.add(offset + PAIR_CELL.possessive, possessiveId, pluralHeadId);
      if (modifierId === NO_WORD || headId === NO_WORD) return;
      untagged.add(offset + PAIR_CELL.paraphrase, headId, prepositionIds.of, modifierId);
      untagged.add(offset + PAIR_CELL.paraphrase, headId, prepositionIds.of, pluralModifierId);
      untagged.add(offset + PAIR_CELL.paraphrase, headId, prepositionIds.for, modifierId);
    }
    const hyphenatedKey = computeSpellingKey(HYPHENATED_KEY, modifier.hash, head.hash);
    const joinedKey = computeSpellingKey(JOINED_KEY, modifier.hash, head.hash);
    this.#table[offset + PAIR_CELL.hyphenated] = this.#countTable.getCount(hyphenatedKey);
    this.#table[offset + PAIR_CELL.joined] = this.#countTable.getCount(joinedKey);
  }

  /** Looks up the requested n-grams, and returns the table. Call it once. */
  async buildTable(): Promise<Float64Array> {
    await this.untagged.accumulateCounts(this.#counts.untagged, this.#table);
    await this.tagged.accumulateCounts(this.#counts.tagged, this.#table);
    return this.#table;
  }
}

/**
 * Returns the count of the pair at `offset`. Its tagged and untagged counts differ by pruning, so the larger is used.
 */
export function getPairCount(table: Float64Array, offset: number): number {
  const bigramCount = Math.max(table[offset + PAIR_CELL.tagged], table[offset + PAIR_CELL.untagged]);
  return bigramCount + table[offset + PAIR_CELL.hyphenated];
}
