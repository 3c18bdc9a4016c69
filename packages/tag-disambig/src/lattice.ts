import { throwError } from "@tallygram/core/internal";
import type { Sentences } from "@tallygram/substitutes";
import { splitTag, type TagDictionary } from "./dictionary.ts";
import { MAX_CLASSES } from "./spec.ts";

/** The possible tags of a text's tokens. An entry is one tag of one distinct word; a cell is one entry at one token. */
export class Lattice {
  /** Sentence `s` has the tokens from `sentenceStarts[s]` to before `sentenceStarts[s + 1]`. */
  readonly sentenceStarts = [0];
  /** Token `t` has the cells from `cellStarts[t]` to before `cellStarts[t + 1]`. */
  readonly cellStarts = [0];
  /** The entry of each cell. */
  readonly cellEntries: number[] = [];
  /** Word `w` has the entries from `entryStarts[w]` to before `entryStarts[w + 1]`. */
  readonly entryStarts = [0];
  /** The tag of each entry, and the id of its class. */
  readonly entryTags: string[] = [];
  readonly entryClasses: number[] = [];
  readonly classIds = new Map<string, number>();

  constructor(sentences: Sentences, dictionary: TagDictionary) {
    const wordIds = new Map<string, number>();
    for (const sentence of sentences) {
      for (const token of sentence) {
        const word = wordIds.getOrInsertComputed(token.normalize("NFC"), () =>
          this.#addWord(dictionary.getTags(token) ?? dictionary.openClasses),
        );
        for (let entry = this.entryStarts[word]; entry < this.entryStarts[word + 1]; entry++)
          this.cellEntries.push(entry);
        this.cellStarts.push(this.cellEntries.length);
      }
      this.sentenceStarts.push(this.tokenCount);
    }
    if (this.classIds.size <= MAX_CLASSES) return;
    const message = `The words have ${this.classIds.size} distinct tags; the maximum is ${MAX_CLASSES}.`;
    throwError(`${message} Check that each row of the dictionary starts with its word.`, "LIMIT_EXCEEDED");
  }

  /** Adds a word with an entry for each of `tags`, and returns its id. */
  #addWord(tags: readonly string[]): number {
    for (const tag of tags) {
      this.entryTags.push(tag);
      this.entryClasses.push(this.classIds.getOrInsert(splitTag(tag).tagClass, this.classIds.size));
    }
    return this.entryStarts.push(this.entryTags.length) - 2;
  }

  get tokenCount(): number {
    return this.cellStarts.length - 1;
  }

  /** Returns, for each entry, the sum of `cellValues` over its cells. */
  sumByEntry(cellValues: Float64Array): Float64Array {
    const sums = new Float64Array(this.entryTags.length);
    for (let cell = 0; cell < cellValues.length; cell++) sums[this.cellEntries[cell]] += cellValues[cell];
    return sums;
  }

  /** Returns the first cell of `token` that has the highest of `cellValues`. */
  findBestCell(token: number, cellValues: Float64Array): number {
    let best = this.cellStarts[token];
    for (let cell = best + 1; cell < this.cellStarts[token + 1]; cell++)
      if (cellValues[cell] > cellValues[best]) best = cell;
    return best;
  }
}

/** Scales each row of `values`, delimited by `starts`, to sum to 1 in place. A row of zeros becomes uniform. */
export function normalizeRows(values: Float64Array, starts: readonly number[]): Float64Array {
  for (let row = 0; row + 1 < starts.length; row++) {
    let total = 0;
    for (let index = starts[row]; index < starts[row + 1]; index++) total += values[index];
    for (let index = starts[row]; index < starts[row + 1]; index++)
      values[index] = total > 0 ? values[index] / total : 1 / (starts[row + 1] - starts[row]);
  }
  return values;
}
