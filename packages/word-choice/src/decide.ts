import { type CountSource, NO_WORD, throwError, WINDOW_SIZE } from "@tallygram/core/internal";
import { COUNTS, validateOptions, validateValue } from "@tallygram/core/internal/schema";
import { type Decision, MIN_LARGE_SET_SIZE } from "./decision.ts";
import { SCORERS } from "./methods.ts";
import { type Candidates, countPatterns } from "./pattern-counts.ts";
import { CANDIDATES, DECIDE_OPTIONS, type MethodOptions, WINDOWS } from "./spec.ts";

/** Lower is more frequent: word ids are frequency ranks, and a phrase is rarer than its rarest word. */
function estimateFrequencyRank(wordIds: readonly number[]): number {
  return wordIds.includes(NO_WORD) ? Number.MAX_VALUE : Math.max(0, ...wordIds) + wordIds.length / 10;
}

/** Like {@link decide}, but passes each window's full result to `onDecision`, and does not validate types. */
export async function decideEach(
  source: CountSource,
  windows: Uint32Array,
  candidates: Candidates,
  options: MethodOptions,
  onDecision: (decision: Decision) => void,
): Promise<void> {
  const { method = DECIDE_OPTIONS.method.default } = options;
  const minOrder = options.minOrder ?? (candidates.length < MIN_LARGE_SET_SIZE ? 2 : 3);
  const requiredOrder = method === "trigram" ? 3 : 2;
  const { order } = source;
  if (order < requiredOrder)
    throwError(`${method} needs counts of order ${requiredOrder} or higher; these have order ${order}.`);
  const computeScores = SCORERS[method];
  const scores = new Float64Array(candidates.length);
  const ranks = Float64Array.from(candidates, estimateFrequencyRank);
  await countPatterns(source, windows, candidates, (gapIndex, countTable, tableOffset) => {
    const spanMask = computeScores(countTable, tableOffset, scores, minOrder);
    let bestIndex = 0;
    for (let index = 1; index < scores.length; index++) {
      const isTie = scores[index] === scores[bestIndex];
      if (isTie ? ranks[index] < ranks[bestIndex] : scores[index] > scores[bestIndex]) bestIndex = index;
    }
    onDecision({ gapIndex, bestIndex, scores, spanMask, countTable, tableOffset });
  });
}

/**
 * Chooses a candidate for each of many gaps from word ids, which is the fastest interface. A tie, as when no
 * pattern occurs, goes to the most frequent candidate.
 * @param source The counts, whose `wordId` gives the ids.
 * @param windows For each gap, the ids of the four tokens before it and the four after it, padded with 0.
 * @param candidates The word ids of each candidate.
 * @param options `method` and `minOrder`.
 * @returns The index of the best candidate for each gap.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument, or if the order of `source` is too low for `method`.
 */
export async function decide(
  source: CountSource,
  windows: Uint32Array,
  candidates: Candidates,
  options: MethodOptions = {},
): Promise<Uint32Array> {
  validateValue("source", source, COUNTS);
  validateValue("windows", windows, WINDOWS);
  validateValue("candidates", candidates, CANDIDATES);
  validateOptions(options, DECIDE_OPTIONS);
  const choices = new Uint32Array(windows.length / WINDOW_SIZE);
  await decideEach(source, windows, candidates, options, ({ gapIndex, bestIndex }) => {
    choices[gapIndex] = bestIndex;
  });
  return choices;
}
