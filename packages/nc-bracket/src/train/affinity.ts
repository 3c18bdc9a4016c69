import { factorise, type SparseRow } from "@tallygram/context-net/vectors";
import { Counter, hashString, KeyIndex, memoize, splitTag } from "@tallygram/core/internal";
import type { TaskCounts } from "@tallygram/features/internal";
import { quantizeVectors, toUnitLength } from "@tallygram/numeric";
import type { AffinityData } from "../affinity.ts";
import { inflectNoun } from "../noun-inflection.ts";

const VECTOR_WIDTH = 64;
const MAX_NOUN_COUNT = 10_000;

/** Learns modifier and head vectors by factorizing the matrix of tagged noun-noun bigram counts. */
export async function learnAffinity(counts: TaskCounts, seed?: number): Promise<AffinityData> {
  const { tagged } = counts;
  /** Returns the hash of the singular of a tagged word, or -1 if it is not a common noun. */
  const getNounHash = memoize((id: number) => {
    const [word, tag] = splitTag(tagged.vocabulary.word(id));
    return /^(?:NNS?|NOUN)$/.test(tag) ? hashString(inflectNoun(word.toLowerCase(), counts)[0]) : -1;
  }, Infinity);
  const headsByModifier = new Map<number, Counter<number>>();
  // The number of distinct bigrams that contain each noun.
  const degrees = new Counter<number>();
  for await (const rows of counts.untagged.tags ? tagged.rows({ order: Math.min(2, tagged.order) }) : []) {
    for (let row = 0; row < rows.length; row++) {
      const modifier = rows.order(row) < 2 ? -1 : getNounHash(rows.word(row, 0));
      const head = modifier < 0 ? -1 : getNounHash(rows.word(row, 1));
      if (head < 0) continue;
      headsByModifier.getOrInsertComputed(modifier, () => new Counter()).add(head, rows.count(row));
      degrees.add(modifier);
      degrees.add(head);
    }
  }
  const keys = Uint32Array.from(degrees.getKeysByCount().slice(0, MAX_NOUN_COUNT)).sort();
  const keyIndex = new KeyIndex(keys);
  const matrix = Array.from(keys, (modifier): SparseRow => {
    const entries = [...(headsByModifier.get(modifier) ?? [])].filter(([head]) => keyIndex.find(head) >= 0);
    return {
      columns: entries.map(([head]) => keyIndex.find(head)),
      values: entries.map(([head, count]) => Math.log1p(count) * degrees.getCount(head) ** -0.35),
    };
  });
  const { rows, columns } = await factorise(matrix, keys.length, VECTOR_WIDTH, { seed });
  const vectors = new Float32Array(2 * rows.length);
  for (let noun = 0; noun < keys.length; noun++) {
    for (const [role, factor] of [rows, columns].entries()) {
      const vector = factor.subarray(noun * VECTOR_WIDTH, (noun + 1) * VECTOR_WIDTH);
      toUnitLength(vector);
      vectors.set(vector, (2 * noun + role) * VECTOR_WIDTH);
    }
  }
  return { keys, ...quantizeVectors(vectors, VECTOR_WIDTH) };
}
