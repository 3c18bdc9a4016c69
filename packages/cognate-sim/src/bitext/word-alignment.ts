// Word alignment by IBM Model 1 with a preference for the diagonal (Dyer et al. 2013), trained in both directions
// by agreement (Liang et al. 2006): a link's expected count is the product of its two posteriors.
import { PairTable } from "@tallygram/numeric";

/** A sentence and its translation, as word ids from 1. No id occurs in both languages. */
export type EncodedSentencePair = readonly [foreign: Uint32Array, english: Uint32Array];

/** Longer sentences get no links: their cost is quadratic, and their links are unreliable. */
const MAX_SENTENCE_LENGTH = 200;
const ITERATION_COUNT = 5;
/** The strength of the preference for the diagonal. */
const DIAGONAL_TENSION = 3;
/** The weight of aligning a word with the null word. */
const NULL_WEIGHT = 1e-4;
/** Added to each word's total count, so that a rare word does not attract links. */
const SMOOTHING = 1;
/** The minimum posterior for a link to be counted during training, and to be output. */
const MIN_COUNTED_POSTERIOR = 0.0005;
const MIN_OUTPUT_POSTERIOR = 0.2;

/** Expected link counts, by word pair and by word. */
type LinkCounts = { pairs: PairTable; words: Float64Array };

const posteriors = new Float64Array(MAX_SENTENCE_LENGTH ** 2);
const rowSums = new Float64Array(MAX_SENTENCE_LENGTH);
const columnSums = new Float64Array(MAX_SENTENCE_LENGTH);
const columnFactors = new Float64Array(MAX_SENTENCE_LENGTH);

/** Writes the product of each link's two posteriors to `posteriors`, row-major. No `counts` means a uniform model. */
function computePosteriors(
  [foreign, english]: EncodedSentencePair,
  scale: number,
  counts?: LinkCounts,
): void {
  const width = english.length;
  for (let column = 0; column < width; column++) {
    columnFactors[column] = Math.exp((DIAGONAL_TENSION * (column + 0.5)) / width);
    columnSums[column] = NULL_WEIGHT;
  }
  for (let row = 0, cell = 0; row < foreign.length; row++) {
    const rowFactor = Math.exp((DIAGONAL_TENSION * (row + 0.5)) / foreign.length);
    const foreignTotal = counts ? counts.words[foreign[row]] + SMOOTHING * scale : 1;
    rowSums[row] = NULL_WEIGHT;
    for (let column = 0; column < width; column++, cell++) {
      const count = counts ? counts.pairs.getCount(foreign[row], english[column]) : 1;
      posteriors[cell] = 0;
      if (count === 0) continue;
      // The ratio is exp(-DIAGONAL_TENSION * distance from the diagonal).
      const columnFactor = columnFactors[column];
      const weight = (count * Math.min(rowFactor, columnFactor)) / Math.max(rowFactor, columnFactor);
      const forward = weight / foreignTotal;
      const backward = weight / (counts ? counts.words[english[column]] + SMOOTHING * scale : 1);
      columnSums[column] += forward;
      rowSums[row] += backward;
      posteriors[cell] = forward * backward;
    }
  }
  for (let row = 0, cell = 0; row < foreign.length; row++)
    for (let column = 0; column < width; column++) posteriors[cell++] /= rowSums[row] * columnSums[column];
}

/** Trains on `sentences`, whose ids are at most `maxId`, and calls `onLink` for each pair of aligned words. */
export function alignWords(
  sentences: readonly EncodedSentencePair[],
  maxId: number,
  onLink: (sentence: number, foreignIndex: number, englishIndex: number) => void,
  onProgress?: (progress: { fraction: number }) => void,
): void {
  // Counts are fixed-point integers with this scale, which keeps every sum within 32 bits.
  const scale = Math.min(2 ** 16, 2 ** 31 / sentences.reduce((sum, [foreign]) => sum + foreign.length, 1));
  let counts: LinkCounts | undefined;
  for (let iteration = 0; iteration <= ITERATION_COUNT; iteration++) {
    const next = { pairs: new PairTable(), words: new Float64Array(maxId + 1) };
    for (const [index, sentence] of sentences.entries()) {
      const [foreign, english] = sentence;
      if (Math.max(foreign.length, english.length) > MAX_SENTENCE_LENGTH) continue;
      computePosteriors(sentence, scale, counts);
      for (let row = 0, cell = 0; row < foreign.length; row++)
        for (let column = 0; column < english.length; column++, cell++) {
          if (iteration === ITERATION_COUNT) {
            if (posteriors[cell] > MIN_OUTPUT_POSTERIOR) onLink(index, row, column);
            continue;
          }
          // In the first iteration both posteriors equal the prior, whose square would underweight long sentences.
          const posterior = counts ? posteriors[cell] : Math.sqrt(posteriors[cell]);
          if (posterior < MIN_COUNTED_POSTERIOR) continue;
          const count = Math.ceil(scale * posterior);
          next.pairs.add(foreign[row], english[column], count);
          next.words[foreign[row]] += count;
          next.words[english[column]] += count;
        }
    }
    counts = next;
    onProgress?.({ fraction: (iteration + 1) / (ITERATION_COUNT + 1) });
  }
}
