// Models store the hashes of the feature names in this file.

import { CONTEXT_RADIUS, SENTENCE_END, SENTENCE_START, SPANS } from "@tallygram/core/internal";
import type { AddFeature, FeatureExtractor, QuantizedCountTable } from "@tallygram/features/internal";
import { addContextFeatures } from "./context-features.ts";
import type { Instance } from "./instances.ts";
import { addParseFeatures } from "./parse-features.ts";
import {
  FILLERS,
  hashContextWord,
  hashPattern,
  IT,
  type Reduction,
  splitContraction,
  THEY,
} from "./patterns.ts";
import { createVectorAdder, type WordVectorsData } from "./word-vectors.ts";

/** A pronoun with the counts of its context patterns. */
export interface CountedInstance {
  instance: Instance;
  /** The normalized words within `CONTEXT_RADIUS` of the pronoun, including sentence markers. */
  window: string[];
  /** The index of the pronoun in `window`. */
  gap: number;
  /** For each of the 14 `SPANS`, the count of each of `FILLERS`. */
  fillerCounts: number[][];
}

export function countFillers(
  instance: Instance,
  countTable: QuantizedCountTable,
  reduction: Reduction,
): CountedInstance {
  const { words, index } = instance;
  const sliceWords = (start: number, end: number): string[] =>
    words.slice(Math.max(0, start), end).flatMap(({ form }) => splitContraction(form));
  const before = [SENTENCE_START, ...sliceWords(index - CONTEXT_RADIUS, index)].slice(-CONTEXT_RADIUS);
  const after = [...sliceWords(index + 1, index + 1 + CONTEXT_RADIUS), SENTENCE_END].slice(0, CONTEXT_RADIUS);
  const window = [...before, "it", ...after];
  const gap = before.length;
  const hashes = window.map((word) => hashContextWord(word, reduction));
  const fillerCounts = SPANS.map(({ left, right }) => {
    if (left > gap || right > after.length) return FILLERS.map(() => 0);
    const key = hashPattern(hashes, gap - left, gap + right + 1, gap);
    return FILLERS.map((_, filler) => countTable.getCount(key, filler));
  });
  return { instance, window, gap, fillerCounts };
}

/** Returns the SUMLM score: the sum over all patterns of the log count of "it" minus that of "they". */
export function computeSumLmScore({ fillerCounts }: CountedInstance): number {
  return fillerCounts.reduce((sum, counts) => sum + Math.log1p(counts[IT]) - Math.log1p(counts[THEY]), 0);
}

export const formatCountFeature = (span: number, filler: number): string =>
  `${FILLERS[filler]} in span ${span}`;

function addLexicalFeatures({ window, gap }: CountedInstance, add: AddFeature): void {
  for (const { left, right, order } of SPANS)
    if (order < 4 && left <= gap)
      add(`words ${left} ${window.slice(gap - left, gap + right + 1).join(" ")}`, 0.4);
  for (const word of window.slice(gap + 1)) add(`later ${word}`, 0.4);
}

/**
 * Adds the fraction of "it" among the fillers of each side's longest attested pattern, which log counts cannot express.
 */
function addFractionFeatures({ fillerCounts }: CountedInstance, add: AddFeature): void {
  const isAttested = (counts: number[]): boolean => counts[IT] + counts[THEY] > 0;
  for (const side of ["left", "right"] as const) {
    const index = SPANS.findLastIndex(
      (span, row) => span[side] >= Math.max(1, span.order - 2) && isAttested(fillerCounts[row]),
    );
    if (index < 0) continue;
    const fraction = fillerCounts[index][IT] / fillerCounts[index].reduce((sum, count) => sum + count, 1);
    add(`share on the ${side}`, fraction);
    add(`share on the ${side} ${SPANS[index].order} ${Math.floor(4 * fraction)}`, 0.5);
  }
}

/** @param vectors Absent in a model that has no weights for context features. */
export function createFeatureExtractor(vectors?: WordVectorsData): FeatureExtractor<CountedInstance> {
  const addVector = vectors && createVectorAdder(vectors);
  return (examples, sink) => {
    for (const example of examples) {
      for (const [span, counts] of example.fillerCounts.entries())
        for (const [filler, count] of counts.entries())
          sink.ngm(formatCountFeature(span, filler), 0.2 * Math.log1p(count));
      addFractionFeatures(example, sink.model);
      addLexicalFeatures(example, sink.lex);
      addParseFeatures(example.instance, sink.model);
      if (addVector) addContextFeatures(example.instance, addVector, sink.model);
      sink.end();
    }
  };
}
