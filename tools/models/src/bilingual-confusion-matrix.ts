// A learner confuses two English prepositions more often if their native language has one word for both
// (Bergsma 2010, section 3.5.2). The word alignments come from IBM Model 1, with a prior that favors the diagonal.

import { DEFAULT_NORMALIZATION, tokensOf, Vocabulary } from "@tallygram/core/internal";
import { readLines } from "@tallygram/io";
import { type ConfusionMatrix, PREPOSITIONS } from "@tallygram/word-choice/internal";

/** Less frequent words share the rank 0. */
const VOCABULARY_SIZE = 3000;
const EM_ITERATIONS = 5;
const DIAGONAL_TENSION = 6;
/** A foreign word is a preposition if English prepositions have over this fraction of its links. */
const MIN_PREPOSITION_FRACTION = 0.25;
const MIN_PROBABILITY = 0.005;

const computeSum = (values: Iterable<number>): number => Iterator.from(values).reduce((a, b) => a + b, 0);

/** Tokenizes `texts`, splitting elisions such as "l'eau", and replaces each word with its frequency rank. */
function encodeAsRanks(texts: string[]): { sentences: number[][]; getRank: (word: string) => number } {
  const vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  const sentences = texts.map((text) => {
    const words = tokensOf(text.replace(/(?<=\b\w|qu)['’]/gi, " "));
    return words.map((word) => vocabulary.getId(word, 0, word.length, true));
  });
  const counts = new Uint32Array(vocabulary.size + 1);
  for (const ids of sentences) for (const id of ids) counts[id]++;
  const ranks = new Uint32Array(counts.length);
  const sortedIds = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  for (const [index, id] of sortedIds.slice(0, VOCABULARY_SIZE - 1).entries()) ranks[id] = index + 1;
  return {
    sentences: sentences.map((ids) => ids.map((id) => ranks[id])),
    getRank: (word) => ranks[vocabulary.getId(word, 0, word.length, false)],
  };
}

/** Returns the expected number of links between each foreign word (row) and each English word (column). */
function estimateLinkCounts(foreign: number[][], english: number[][]): Float32Array[] {
  const rowCount = 1 + foreign.reduce((maxRank, ranks) => Math.max(maxRank, ...ranks), 0);
  const createMatrix = (value: number): Float32Array[] =>
    Array.from({ length: rowCount }, () => new Float32Array(VOCABULARY_SIZE).fill(value));
  let links = createMatrix(1);
  for (let iteration = 0; iteration < EM_ITERATIONS; iteration++) {
    const totals = links.map((row) => row.reduce((a, b) => a + b));
    const nextLinks = createMatrix(0);
    for (const [pairIndex, targets] of english.entries()) {
      const sources = foreign[pairIndex];
      targets.forEach((target, targetIndex) => {
        const weights = sources.map((source, sourceIndex) => {
          const distance = Math.abs(sourceIndex / sources.length - targetIndex / targets.length);
          return (Math.exp(-DIAGONAL_TENSION * distance) * links[source][target]) / totals[source];
        });
        const total = weights.reduce((a, b) => a + b, 1e-12);
        for (let index = 0; index < sources.length; index++)
          nextLinks[sources[index]][target] += weights[index] / total;
      });
    }
    links = nextLinks;
  }
  return links;
}

/**
 * Estimates the relative probability that each preposition (row) becomes another (column) in a round-trip translation.
 * @param bitextPath Lines of a foreign sentence, a tab and its English translation.
 */
export async function estimateBilingualConfusionMatrix(bitextPath: string): Promise<ConfusionMatrix> {
  const pairs: string[][] = [];
  for await (const { lines } of readLines(bitextPath)) for (const line of lines) pairs.push(line.split("\t"));
  const [foreign, english] = [0, 1].map((side) => encodeAsRanks(pairs.map((pair) => pair[side] ?? "")));
  const columns = PREPOSITIONS.map(english.getRank);
  // For each foreign preposition, its link counts with the English ones.
  const translations = estimateLinkCounts(foreign.sentences, english.sentences).flatMap((row, rank) => {
    const counts = columns.map((column) => (column > 0 ? row[column] : 0));
    return rank > 0 && computeSum(counts) > MIN_PREPOSITION_FRACTION * computeSum(row) ? [counts] : [];
  });
  const frequencies = PREPOSITIONS.map((_, index) => computeSum(translations.map((counts) => counts[index])));
  const size = PREPOSITIONS.length;
  const matrix = new Float32Array(size * size).map((_, cell) => {
    const intended = Math.floor(cell / size);
    const observed = cell % size;
    const computePathProbability = (counts: number[]): number =>
      ((counts[intended] / frequencies[intended] || 0) * counts[observed]) / computeSum(counts);
    const probability = computeSum(translations.map(computePathProbability));
    return intended === observed || probability < MIN_PROBABILITY ? 0 : probability;
  });
  // After this normalization, the frequency-weighted mean of the row sums is 1.
  const mean =
    computeSum(matrix.map((value, cell) => value * frequencies[Math.floor(cell / size)])) /
    computeSum(frequencies);
  return matrix.map((value) => value / mean);
}
