// The exchange algorithm (Kneser and Ney 1993). Each word in turn moves to the class that most raises the likelihood of
// a class bigram model, minus a penalty for its distance from that class's center. Substitutes describe each word
// separately; this step adds the constraint that adjacent classes predict each other.

import { Counter } from "@tallygram/core/internal";
import { buildCountRows } from "@tallygram/numeric";
import { BOUNDARY, getNeighbor, type IndexedText } from "./indexed-text.ts";
import type { Points } from "./kernel.ts";

const ROUND_COUNT = 3;
/** In nats, for a squared distance of 1. It is multiplied by the square root of the word's count. */
const DISTANCE_PENALTY = 10;

/** A count's term in the log-likelihood: n log n, smoothed. */
const computeTerm = (count: number): number => (count + 0.5) * Math.log(count + 0.5);
const computeGain = (count: number, added: number): number => computeTerm(count + added) - computeTerm(count);

/** Refines `classes`, the class of each word of `text`, in place. The points are the words' vectors. */
export function refineClasses(text: IndexedText, { width, values }: Points, classes: Uint32Array): void {
  const classCount = classes.reduce((count, label) => Math.max(count, label + 1), 0);
  // The last state is the sentence boundary.
  const stateCount = classCount + 1;
  const getState = (neighbor: number): number => (neighbor === BOUNDARY ? classCount : classes[neighbor - 1]);
  const { starts, columns: positions } = buildCountRows(classes.length, (visit) => {
    for (const [position, word] of text.ids.entries()) visit(word, position, 1);
  });
  const bigramCounts = new Float64Array(stateCount * stateCount);
  const classSizes = new Float64Array(classCount);
  const centers = new Float64Array(classCount * width);
  for (const [position, word] of text.ids.entries()) {
    bigramCounts[getState(getNeighbor(text, position, -1)) * stateCount + classes[word]]++;
    if (getNeighbor(text, position, 1) === BOUNDARY) bigramCounts[classes[word] * stateCount + classCount]++;
    classSizes[classes[word]]++;
  }
  for (const [word, label] of classes.entries())
    for (let axis = 0; axis < width; axis++)
      centers[label * width + axis] += (text.counts[word] * values[word * width + axis]) / classSizes[label];

  function reassignWord(word: number): void {
    const wordCount = text.counts[word];
    // The last word of a class stays in it, so that the number of classes does not fall.
    if (classSizes[classes[word]] === wordCount) return;
    const leftStates = new Counter<number>();
    const rightStates = new Counter<number>();
    let repeatCount = 0;
    for (const position of positions.subarray(starts[word], starts[word + 1])) {
      const left = getNeighbor(text, position, -1);
      const right = getNeighbor(text, position, 1);
      if (left === word + 1) repeatCount++;
      else leftStates.add(getState(left));
      if (right !== word + 1) rightStates.add(getState(right));
    }
    function updateCounts(label: number, sign: 1 | -1): void {
      for (const [state, count] of leftStates) bigramCounts[state * stateCount + label] += sign * count;
      for (const [state, count] of rightStates) bigramCounts[label * stateCount + state] += sign * count;
      bigramCounts[label * stateCount + label] += sign * repeatCount;
      classSizes[label] += sign * wordCount;
    }
    updateCounts(classes[word], -1);
    const penalty = DISTANCE_PENALTY * Math.sqrt(wordCount);
    let bestGain = -Infinity;
    for (let label = 0; label < classCount; label++) {
      let gain = -2 * computeGain(classSizes[label], wordCount);
      for (const [state, count] of leftStates)
        gain += computeGain(bigramCounts[state * stateCount + label], count);
      for (const [state, count] of rightStates)
        gain += computeGain(bigramCounts[label * stateCount + state], count);
      for (let axis = 0; axis < width; axis++)
        gain -= penalty * (centers[label * width + axis] - values[word * width + axis]) ** 2;
      if (gain > bestGain) {
        bestGain = gain;
        classes[word] = label;
      }
    }
    updateCounts(classes[word], 1);
  }
  for (let round = 0; round < ROUND_COUNT; round++) for (const word of classes.keys()) reassignWord(word);
}
