// The stored form of a model. Every key here is part of the file format, and a `string` list has one item per line.

import type { VectorTable } from "@tallygram/numeric";
import type { NameLists } from "./features.ts";
import type { WordClass } from "./relations.ts";
import type { Relation } from "./spec.ts";

/** The partition of unknown heads, and of heads with too few nouns to cluster. */
export const BACKOFF_PARTITION = 0;
/** The unit of `Classifiers.weights`. */
export const WEIGHT_UNIT = 1 / 64;

/** One SVM for each partition: `dense` weights for the noun vector, a bias, and a sparse row for the named features. */
export type Classifiers = {
  dense: VectorTable;
  biases: Float32Array;
  starts: Uint32Array;
  /** In ascending order within a row. */
  features: Uint16Array;
  weights: Int8Array;
};

export type RelationData = {
  /** In descending order of frequency. */
  heads: string;
  /** The partition of each head. */
  partitions: Uint16Array;
  classifiers: Classifiers;
  headTotals: Uint32Array;
  nounTotals: Uint32Array;
  /** The result of `packPairs`. */
  pairs: { starts: Uint32Array; bytes: Uint8Array };
};

/** The rules of a lemmatizer. */
export type Inflections = {
  /** A suffix and its replacement, in descending order of frequency. */
  edits: [string, string][];
  /** Lines of a form, a tab and its lemma, for the forms that `edits` lemmatizes wrongly. */
  exceptions: string;
};

export type SelprefData = {
  /** In descending order of frequency. `frequencies`, `vectors` and `classes` are parallel to it. */
  nouns: string;
  frequencies: Uint32Array;
  vectors: VectorTable;
  classes: Uint16Array;
  /** The names of the string and class features. */
  features: string;
  lists: NameLists;
  inflections: Record<WordClass, Inflections>;
  relations: Record<Relation, RelationData>;
};

export const splitList = (list: string): string[] => (list === "" ? [] : list.split("\n"));

export function buildIndexMap(words: readonly string[]): Map<string, number> {
  return new Map(words.map((word, index) => [word, index]));
}
