import {
  combineHashes,
  DEFAULT_NORMALIZATION,
  hashString,
  KeyIndex,
  Vocabulary,
} from "@tallygram/core/internal";
import { type AddFeature, normalizeWord } from "@tallygram/features/internal";
import { MAX_INT8, selectNormalizedRows } from "@tallygram/numeric";
import type { SyntaxModel } from "@tallygram/syntax/internal";

/** The sorted hashes of words, and for each a row of `values` with the Euclidean norm `MAX_INT8`. */
export type WordVectorsData = { keys: Uint32Array; values: Int8Array };

const MAX_WORD_COUNT = 8000;

/** Copies the vectors of the most frequent words from `syntax`, so that the model also works with any other parser. */
export function copyVectors({ data: { vectors } }: SyntaxModel): WordVectorsData {
  const vocabulary = Vocabulary.fromBytes(vectors.words, DEFAULT_NORMALIZATION);
  const rowsByHash = new Map<number, number>();
  for (let row = 0; row < Math.min(MAX_WORD_COUNT, vocabulary.size); row++)
    rowsByHash.set(hashString(vocabulary.word(row + 1)), row);
  const keys = Uint32Array.from(rowsByHash.keys()).sort();
  const rows = Array.from(keys, (key) => rowsByHash.get(key) as number);
  return { keys, values: selectNormalizedRows(vectors, rows) };
}

/** Adds the vector of `word`, if it has one, scaled to `norm`, as features derived from `name`. */
export type AddVector = (
  name: string,
  word: { form: string } | undefined,
  norm: number,
  add: AddFeature,
) => void;

/** Makes word vectors available as features, which let weights generalize to similar words. */
export function createVectorAdder({ keys, values }: WordVectorsData): AddVector {
  const keyIndex = new KeyIndex(keys);
  const width = values.length / keys.length;
  return (name, word, norm, add) => {
    const row = word ? keyIndex.find(hashString(normalizeWord(word.form))) : -1;
    if (row < 0) return;
    const key = hashString(name);
    for (let column = 0; column < width; column++)
      add(combineHashes(key, column), (norm / MAX_INT8) * values[row * width + column]);
  };
}
