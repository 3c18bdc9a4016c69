import { Counter } from "@tallygram/core/internal";
import type { ExampleBuilder } from "@tallygram/svm";
import { buildIndexMap } from "../data.ts";
import { listFeatureNames, type StringFeatureExtractor } from "../features.ts";
import type { TrainOptions } from "../spec.ts";
import { type ExcludedHead, type NounSpace, VECTOR_WIDTH } from "./noun-space.ts";

/** The value of a string or class feature, relative to a noun vector of unit length. */
export const NAMED_FEATURE_VALUE: number = 0.3;
/** A string feature that fewer nouns have is dropped. */
const MIN_NOUN_COUNT = 10;
const MAX_FEATURE_COUNT = 20_000;

export interface TrainingFeatures {
  /** The names of the string and class features. */
  names: string[];
  /** Adds an SVM row for `noun`: its vector, followed by its named features. */
  addRow(builder: ExampleBuilder, label: number, noun: number, excludedHead: ExcludedHead): void;
}

/** @param nouns The indices in `nounNames` of the nouns that are in any pair. */
export function createTrainingFeatures(
  nounNames: readonly string[],
  nouns: number[],
  space: NounSpace,
  extractStringFeatures: StringFeatureExtractor,
  kinds: NonNullable<TrainOptions["features"]>,
): TrainingFeatures {
  const isEnabled = (name: string): boolean =>
    name === "class:none" || kinds.includes(name.startsWith("class:") ? "class" : "string");
  const nameLists = nouns.map((noun) => {
    const semanticClass = space.classes[space.rowsByNoun[noun]];
    return listFeatureNames(extractStringFeatures, nounNames[noun], semanticClass).filter(isEnabled);
  });
  const nounCounts = new Counter(nameLists.flat());
  const names = nounCounts
    .getKeysByCount()
    .slice(0, MAX_FEATURE_COUNT)
    .filter((name) => nounCounts.getCount(name) >= MIN_NOUN_COUNT || name.startsWith("class:"));
  const indices = buildIndexMap(names);
  const featuresByNoun = new Array<number[]>(nounNames.length);
  for (const [index, noun] of nouns.entries())
    featuresByNoun[noun] = nameLists[index].flatMap((name) => indices.get(name) ?? []).sort((a, b) => a - b);
  const usesVectors = kinds.includes("cooccurrence");
  const vector = new Float32Array(VECTOR_WIDTH);
  const addRow: TrainingFeatures["addRow"] = (builder, label, noun, excludedHead) => {
    const row = space.rowsByNoun[noun];
    if (row >= 0 && usesVectors) {
      space.computeVector(row, vector, excludedHead);
      for (let index = 0; index < VECTOR_WIDTH; index++) builder.push(index, vector[index]);
    }
    for (const feature of featuresByNoun[noun]) builder.push(VECTOR_WIDTH + feature, NAMED_FEATURE_VALUE);
    builder.endRow(label);
  };
  return { names, addRow };
}
