// A bigram hidden Markov model, p(words, tags) = product of p(tag | previous tag) p(word | tag), in which a word has
// only the tags of its lattice. It is trained by EM with the forward-backward algorithm, and decoded by Viterbi.

import { type Lattice, normalizeRows } from "./lattice.ts";

/** Keeps every transition possible, so that every sentence has a path. */
const TRANSITION_PSEUDOCOUNT = 1e-6;

/** A cell for each token, and a confidence for each cell. */
export interface Decoding {
  path: Uint32Array;
  confidences: Float64Array;
}

/**
 * Trains an HMM on `lattice` for `iterationCount` iterations, and returns its most probable path. The confidences are
 * the posterior probabilities under the parameters at the start of the last iteration.
 * @param initialCounts The initial emission count of each lattice entry. An entry with 0 is never chosen.
 * @param evidence A factor for each cell's emission probability.
 */
export function decodeWithHmm(
  lattice: Lattice,
  iterationCount: number,
  initialCounts: Float64Array = new Float64Array(lattice.entryTags.length).fill(1),
  evidence: Float64Array = new Float64Array(lattice.cellEntries.length).fill(1),
): Decoding {
  const { sentenceStarts, cellStarts, cellEntries, entryClasses } = lattice;
  // The states are the tag classes, followed by the sentence boundary.
  const boundary = lattice.classIds.size;
  const stateCount = boundary + 1;
  const states = Uint16Array.from(cellEntries, (entry) => entryClasses[entry]);
  const transitions = new Float64Array(stateCount ** 2).fill(1 / stateCount);
  const transitionCounts = new Float64Array(stateCount ** 2);
  const posteriors = new Float64Array(states.length);
  /** Each cell's forward probability, normalized at each token. */
  const forward = new Float64Array(states.length);
  /** Each cell's emission probability, times its evidence. */
  const emissions = new Float64Array(states.length);

  function updateEmissions(entryCounts: Float64Array): void {
    const totals = new Float64Array(stateCount).fill(Number.MIN_VALUE);
    for (let entry = 0; entry < entryCounts.length; entry++)
      totals[entryClasses[entry]] += entryCounts[entry];
    for (let cell = 0; cell < cellEntries.length; cell++)
      emissions[cell] = (evidence[cell] * entryCounts[cellEntries[cell]]) / totals[states[cell]];
  }

  /** Fills `forward` for the sentence from token `start` to before `end`. With `backpointers`, runs Viterbi instead. */
  function runForward(start: number, end: number, backpointers?: Int32Array): void {
    for (let token = start; token < end; token++) {
      const previousStart = cellStarts[Math.max(start, token - 1)];
      let total = 0;
      for (let cell = cellStarts[token]; cell < cellStarts[token + 1]; cell++) {
        let weight = token === start ? transitions[boundary * stateCount + states[cell]] : 0;
        for (let previous = previousStart; previous < cellStarts[token]; previous++) {
          const pathWeight = forward[previous] * transitions[states[previous] * stateCount + states[cell]];
          if (!backpointers) weight += pathWeight;
          else if (pathWeight > weight) {
            weight = pathWeight;
            backpointers[cell] = previous;
          }
        }
        if (token === end - 1) weight *= transitions[states[cell] * stateCount + boundary];
        forward[cell] = weight * emissions[cell];
        total += forward[cell];
      }
      for (let cell = cellStarts[token]; cell < cellStarts[token + 1]; cell++) forward[cell] /= total;
    }
  }

  /**
   * Computes a sentence's posteriors backward from its last token, where they equal the forward probabilities, and
   * adds the expected number of each transition to `transitionCounts`.
   */
  function runBackward(start: number, end: number): void {
    for (let token = end - 1; token >= start; token--)
      for (let cell = cellStarts[token]; cell < cellStarts[token + 1]; cell++) {
        if (token === end - 1) {
          posteriors[cell] = forward[cell];
          transitionCounts[states[cell] * stateCount + boundary] += forward[cell];
        }
        if (token === start) transitionCounts[boundary * stateCount + states[cell]] += posteriors[cell];
        if (token === start || posteriors[cell] === 0) continue;
        let total = 0;
        for (let previous = cellStarts[token - 1]; previous < cellStarts[token]; previous++)
          total += forward[previous] * transitions[states[previous] * stateCount + states[cell]];
        for (let previous = cellStarts[token - 1]; previous < cellStarts[token]; previous++) {
          const transition = states[previous] * stateCount + states[cell];
          const probability = (posteriors[cell] * forward[previous] * transitions[transition]) / total;
          posteriors[previous] += probability;
          transitionCounts[transition] += probability;
        }
      }
  }

  const rowStarts = Array.from({ length: stateCount + 1 }, (_, state) => state * stateCount);
  updateEmissions(initialCounts);
  for (let iteration = 0; iteration < iterationCount; iteration++) {
    transitionCounts.fill(TRANSITION_PSEUDOCOUNT);
    posteriors.fill(0);
    for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
      runForward(sentenceStarts[sentence - 1], sentenceStarts[sentence]);
      runBackward(sentenceStarts[sentence - 1], sentenceStarts[sentence]);
    }
    transitions.set(normalizeRows(transitionCounts, rowStarts));
    updateEmissions(lattice.sumByEntry(posteriors));
  }

  const backpointers = new Int32Array(states.length);
  const path = new Uint32Array(lattice.tokenCount);
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const start = sentenceStarts[sentence - 1];
    const end = sentenceStarts[sentence];
    if (start === end) continue;
    runForward(start, end, backpointers);
    path[end - 1] = lattice.findBestCell(end - 1, forward);
    for (let token = end - 1; token > start; token--) path[token - 1] = backpointers[path[token]];
  }
  return { path, confidences: posteriors };
}
