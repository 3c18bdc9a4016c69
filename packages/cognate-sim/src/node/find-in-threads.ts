import { STRINGS, validateOptions, validateValue } from "@tallygram/core/internal";
import { mapInWorkers } from "@tallygram/io";
import { type CognateFinder, createCognateFinder } from "../find.ts";
import type { Similarity } from "../predict.ts";
import { FIND_IN_THREADS_OPTIONS, type FindOptions, type ThreadOptions } from "../spec.ts";

interface Job {
  foreign: string[];
  /** The arguments of `createCognateFinder` as JSON, which is fast to copy and to compare. */
  finderArguments: string;
}

const WORDS_PER_JOB = 1000;
/** The number of pairs that are searched and scored in about the time that threads take to start. */
const PAIRS_PER_THREAD_START = 2e8;

let cached: { finderArguments: string; finder: Promise<CognateFinder> } | undefined;

/** The task of the worker threads. Each thread reuses its index while the arguments are the same. */
export async function runFindJob({ foreign, finderArguments }: Job): Promise<Similarity[]> {
  if (cached?.finderArguments !== finderArguments) {
    const [english, options]: [string[], FindOptions] = JSON.parse(finderArguments);
    cached = { finderArguments, finder: createCognateFinder(english, options) };
  }
  return [...(await cached.finder)(foreign)].flat();
}

/**
 * Like `find`, but yields the results in batches, and distributes long lists over threads.
 * @param options Those of `find`, and `threads`. `model` must be a path.
 * @throws {TallygramError} As `find` does.
 */
export async function* findInThreads(
  foreign: readonly string[],
  english: readonly string[],
  options: ThreadOptions = {},
): AsyncIterable<Similarity[]> {
  validateValue("foreign", foreign, STRINGS);
  validateValue("english", english, STRINGS);
  validateOptions(options, FIND_IN_THREADS_OPTIONS);
  const { threads, ...findOptions } = options;
  const finderArguments = JSON.stringify([english, findOptions]);
  async function* generateJobs(): AsyncIterable<Job> {
    for (let start = 0; start < Math.max(foreign.length, 1); start += WORDS_PER_JOB)
      yield { foreign: foreign.slice(start, start + WORDS_PER_JOB), finderArguments };
  }
  const getSize = (job: Job): number => (job.foreign.length * english.length) / PAIRS_PER_THREAD_START;
  try {
    const module = import.meta.resolve("#node/find-in-threads");
    yield* mapInWorkers(generateJobs(), runFindJob, { module, threads, getSize });
  } finally {
    cached = undefined;
  }
}
