import { availableParallelism } from "node:os";
import {
  createRandom,
  DEFAULT_NORMALIZATION,
  normalizeToken,
  shuffle,
  throwError,
} from "@tallygram/core/internal";
import { SENTENCES, validateOptions, validateValue } from "@tallygram/core/internal/schema";
import { WorkerPool } from "@tallygram/io/workers";
import type { NetData } from "../net.ts";
import { MAX_THREADS, type NetOptions, TEXTS, type Texts, TRAIN_OPTIONS } from "../spec.ts";
import { readCorpus } from "./corpus.ts";
import type * as jobs from "./train-worker.ts";
import { createNet, exportNet } from "./weights.ts";

const MAX_TARGETS = 2 ** 16 - 1;
const MAX_BATCH_SIZE = 512;
const BATCHES_PER_JOB = 128;
/** An epoch has at most about this many examples of a target for each other member of its sets. */
const EXAMPLES_PER_ALTERNATIVE = 60_000;

/** Returns the fraction of each target's examples that an epoch uses. Only very frequent targets are subsampled. */
function computeSamplingRates(counts: number[], sets: number[][], weights: readonly number[] = []): number[] {
  const alternatives = counts.map(() => 0);
  for (const [index, set] of sets.entries())
    for (const target of set) alternatives[target] += (set.length - 1) * (weights[index] ?? 1);
  return counts.map((count, target) =>
    Math.min(1, (EXAMPLES_PER_ALTERNATIVE * alternatives[target]) / count || 1),
  );
}

/** Returns the indices of one epoch's examples, shuffled, in shared memory. */
function sampleExamples(labels: Uint16Array, rates: number[], random: () => number): Uint32Array {
  const examples = new Uint32Array(new SharedArrayBuffer(4 * labels.length));
  let length = 0;
  for (let example = 0; example < labels.length; example++)
    if (random() < rates[labels[example]]) examples[length++] = example;
  return shuffle(examples.subarray(0, length), random);
}

/**
 * Trains one network to discriminate between the members of each set.
 * @param texts The training text, in chunks of complete sentences.
 * @param sets The confusion sets. A member is a word, or words separated by spaces.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option, or unless `sets` has 2 to 65,535 distinct
 * members; `BAD_INPUT` if none occurs in `texts`; `LIMIT_EXCEEDED` if the text or the network is too large.
 */
export async function trainNet(
  texts: Texts,
  sets: readonly (readonly string[])[],
  options: NetOptions = {},
): Promise<NetData> {
  validateValue("texts", texts, TEXTS);
  validateValue("sets", sets, SENTENCES);
  validateOptions(options, TRAIN_OPTIONS);
  const { seed = 1 } = options;
  const targetIds = new Map<string, number>();
  const getTargetId = (member: string): number =>
    targetIds.getOrInsert(normalizeToken(member, DEFAULT_NORMALIZATION), targetIds.size);
  const targetSets = sets.map((set) => [...new Set(set.map(getTargetId))]);
  const targets = [...targetIds.keys()];
  if (targets.length < 2 || targets.length > MAX_TARGETS)
    throwError(`The sets must have 2 to ${MAX_TARGETS} distinct members; they have ${targets.length}.`);

  const corpus = await readCorpus(texts, targets, options);
  const { words, targetCounts, ...sharedArrays } = corpus;
  if (corpus.labels.length === 0) throwError("No word of the sets occurs in the text.", "BAD_INPUT");
  const rates = computeSamplingRates(targetCounts, targetSets, options.weights);
  const epochSize = targetCounts.reduce((sum, count, target) => sum + count * rates[target], 0);
  const batchSize = Math.min(MAX_BATCH_SIZE, 16 * Math.ceil(Math.sqrt(epochSize) / 64));
  const epochs = options.epochs ?? Math.max(3, Math.min(8, Math.ceil((200 * batchSize) / epochSize)));
  const jobsPerEpoch = Math.ceil(epochSize / batchSize / BATCHES_PER_JOB);
  const threadCount = options.threads ?? Math.min(MAX_THREADS, availableParallelism(), jobsPerEpoch);
  const stepCount = Math.ceil((epochs * epochSize) / batchSize);

  const random = createRandom(seed);
  const priors = targetCounts.map((count, target) => Math.log((count + 0.5) * rates[target]));
  const net = await createNet(words.length, targetSets, priors, threadCount, random);
  const sharedFields = { ...net, ...sharedArrays, batchSize, stepCount };
  await using workers = new WorkerPool<typeof jobs>(import.meta.resolve("#node/train-worker"), threadCount);
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    let remaining = sampleExamples(corpus.labels, rates, random);
    const runThread = async (thread: number): Promise<void> => {
      while (remaining.length > 0) {
        const examples = remaining.subarray(0, BATCHES_PER_JOB * batchSize);
        remaining = remaining.subarray(examples.length);
        const job = { ...sharedFields, thread, examples, firstStep: step, seed: seed + step + thread };
        const meanProbability = await workers.run("trainExamples", job);
        step += Math.ceil(examples.length / batchSize);
        options.onProgress?.({ fraction: Math.min(1, step / stepCount), meanProbability });
      }
    };
    await Promise.all(Array.from({ length: threadCount }, (_, thread) => runThread(thread)));
  }
  return await exportNet(net, corpus, targets);
}
