import { pickOptions, THREADS, TOKENIZED } from "@tallygram/core/internal/schema";
import { estimate, type LanguageModel, Substitutor } from "@tallygram/substitutes/internal";
import { readArpa } from "@tallygram/substitutes/node";
import { ESTIMATE_OPTIONS } from "@tallygram/substitutes/spec";
import { createPathFlag, type FlagValues, ITEM_FLAGS, STORE } from "./command.ts";
import { runWithProgress } from "./progress.ts";
import { openCounts, SCAN_CACHE_BYTES } from "./store.ts";

const { order, minCount, minWordCount } = ESTIMATE_OPTIONS;
/** The flags for estimating a language model from counts. */
export const ESTIMATE_FLAGS = { store: STORE, order, minCount, minWordCount };
/** The flags of every command that searches for substitutes. */
export const SUBSTITUTE_FLAGS = {
  ...ESTIMATE_FLAGS,
  arpa: { ...createPathFlag("use this language model"), conflicts: Object.keys(ESTIMATE_FLAGS) },
  tokenized: TOKENIZED,
  threads: THREADS,
  ...ITEM_FLAGS,
};
export type SubstituteFlagValues = FlagValues<typeof SUBSTITUTE_FLAGS>;

/** Reads the language model in the file `arpa`, or estimates one from the counts in `store`. */
export function loadLanguageModel(options: SubstituteFlagValues): Promise<LanguageModel> {
  return runWithProgress("loading the language model", async (onProgress) => {
    if (options.arpa !== undefined) return readArpa(options.arpa, onProgress);
    await using counts = await openCounts(options.store, SCAN_CACHE_BYTES);
    return await estimate(counts, { ...pickOptions(options, ESTIMATE_OPTIONS), onProgress });
  });
}

/** Returns `undefined` if no flag specifies a language model, so that the task uses its default. */
export async function loadSubstitutor(options: SubstituteFlagValues): Promise<Substitutor | undefined> {
  const source = options.arpa ?? options.store ?? options.order ?? options.minCount ?? options.minWordCount;
  return source === undefined ? undefined : new Substitutor(await loadLanguageModel(options));
}
