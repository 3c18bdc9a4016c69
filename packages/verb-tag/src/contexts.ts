// The counts of a verb's contexts with each of its two tags (Bergsma 2010, section 5.6.1).

import { hashString, SENTENCE_END, SENTENCE_START } from "@tallygram/core/internal";
import {
  CountRequests,
  normalizeWord,
  type QuantizedCountTable,
  TagPattern,
  type TaskCounts,
} from "@tallygram/features/internal";
import { type Instance, TAGS } from "./instances.ts";

/** The n-grams that contain the verb, as indices in the window: previous word, noun, verb, next word. */
const SPANS = [[2], [1, 2], [2, 3], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3]];
const VERB_INDEX = 2;

/** For each tag, the contexts in which the noun, the verb or both are wildcards. `indices` are those of the words. */
const WILDCARD_CONTEXTS = TAGS.map((tag) => [
  { pattern: new TagPattern(`N.* =${tag}`, 2), indices: [2] },
  { pattern: new TagPattern(`=.*|<s> N.* =${tag}`, 3), indices: [0, 2] },
  { pattern: new TagPattern(`N.* =${tag} =.*`, 2), indices: [2, 3] },
  { pattern: new TagPattern(`=.*|<s> N.* =${tag} =.*`, 4), indices: [0, 2, 3] },
  { pattern: new TagPattern(`=N.* ${tag}`, 3), indices: [1] },
  { pattern: new TagPattern(`N.* ${tag} =.*`, 3), indices: [3] },
]);
export const TAG_PATTERNS: TagPattern[] = WILDCARD_CONTEXTS.flat().map(({ pattern }) => pattern);
export const CONTEXT_COUNT: number = SPANS.length + WILDCARD_CONTEXTS[0].length;

/** An instance with its counts. */
export interface CountedInstance {
  instance: Instance;
  /** The normalized previous word, noun, verb and next word. */
  window: string[];
  /** For each of `SPANS` and then of `WILDCARD_CONTEXTS`, the count with VBN and the count with VBD. */
  contextCounts: Float64Array;
}

export async function countContexts(
  instances: readonly Instance[],
  counts: TaskCounts,
  countTable: QuantizedCountTable,
): Promise<CountedInstance[]> {
  const width = 2 * CONTEXT_COUNT;
  const table = new Float64Array(width * instances.length);
  const requests = new CountRequests();
  const countedInstances = instances.map((instance, row) => {
    const words = [-2, -1, 0, 1].map((offset) => instance.words[instance.index + offset]);
    const window = words.map((word, index) => {
      if (word) return normalizeWord(word.form);
      return index < VERB_INDEX ? SENTENCE_START : SENTENCE_END;
    });
    const hashes = window.map(hashString);
    const ids = window.map((form, index) =>
      words[index] ? counts.getTaggedId(form, words[index].xpos) : counts.tagged.wordId(form),
    );
    for (const [column, tag] of TAGS.entries()) {
      const offset = width * row + column;
      ids[VERB_INDEX] = counts.getTaggedId(window[VERB_INDEX], tag);
      for (const [context, indices] of SPANS.entries())
        requests.add(offset + 2 * context, ...(indices.map((index) => ids[index]) as [number]));
      for (const [context, { pattern, indices }] of WILDCARD_CONTEXTS[column].entries()) {
        const key = pattern.computeKey(...(indices.map((index) => hashes[index]) as [number]));
        table[offset + 2 * (SPANS.length + context)] = countTable.getCount(key);
      }
    }
    return { instance, window, contextCounts: table.subarray(width * row, width * (row + 1)) };
  });
  if (counts.untagged.tags) await requests.accumulateCounts(counts.tagged, table);
  return countedInstances;
}
