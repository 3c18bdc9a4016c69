import { createRandom } from "@tallygram/core/internal";
import { UNKNOWN_WORD, WINDOW_CODES, WORD_SHIFT, writeWindow } from "../encoding.ts";
import type { Corpus } from "./corpus.ts";
import { loadTrainKernel, type SharedNet } from "./train-kernel.ts";

export interface TrainingJob extends SharedNet, Omit<Corpus, "words" | "targetCounts"> {
  thread: number;
  /** Indices into `positions` and `labels`, in training order. */
  examples: Uint32Array;
  batchSize: number;
  /** The number of batches, over all threads, before this job and in the complete training. */
  firstStep: number;
  stepCount: number;
  seed: number;
}

const LAYER_RATE = 0.001;
const EMBEDDING_RATE = 0.08;
const OUTPUT_RATE = 0.03;
const WARMUP_STEPS = 200;
/** The fraction of context words that are replaced with `UNKNOWN_WORD`, against overfitting. */
const WORD_DROPOUT = 0.04;

/** Trains on the job's examples, and returns the mean probability of their labels. */
export async function trainExamples(job: TrainingJob): Promise<number> {
  const { memory, codes, positions, labels, targetWidths, examples, batchSize, stepCount } = job;
  const kernel = await loadTrainKernel(job, job.thread);
  const windows = new Uint32Array(memory.buffer, kernel.windows.value, batchSize * WINDOW_CODES);
  const batchLabels = new Uint32Array(memory.buffer, kernel.labels.value, batchSize);
  const random = createRandom(job.seed);
  let probabilitySum = 0;
  for (let start = 0; start < examples.length; start += batchSize) {
    const step = job.firstStep + (start / batchSize) * job.sizes.threadCount;
    const size = Math.min(batchSize, examples.length - start);
    for (let index = 0; index < size; index++) {
      const example = examples[start + index];
      batchLabels[index] = labels[example];
      writeWindow(codes, positions[example], targetWidths[labels[example]], windows, index * WINDOW_CODES);
    }
    for (let index = 0; index < size * WINDOW_CODES; index += 1 + Math.floor((2 * random()) / WORD_DROPOUT))
      if (windows[index] !== 0)
        windows[index] = (UNKNOWN_WORD << WORD_SHIFT) | (windows[index] & ((1 << WORD_SHIFT) - 1));
    // The rates are constant for the first third of the steps, then decay linearly to 0.
    const decay = Math.max(0, Math.min(1, (1.5 * (stepCount - step)) / stepCount));
    // Adam has no bias correction here, so its first steps would be too large.
    const warmup = Math.min(1, (step + 1) / Math.min(WARMUP_STEPS, stepCount / 4));
    const layerRate = LAYER_RATE * decay * warmup;
    probabilitySum += size * kernel.trainBatch(size, layerRate, EMBEDDING_RATE * decay, OUTPUT_RATE * decay);
  }
  return probabilitySum / examples.length;
}
