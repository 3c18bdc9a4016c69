import { STRINGS, validateOptions, validateValue } from "@tallygram/core/internal";
import { CandidateIndex } from "./candidates.ts";
import { applyCompetitionPenalty } from "./model.ts";
import { resolveScorer, type Similarity } from "./predict.ts";
import { FIND_OPTIONS, type FindOptions, ITERABLE } from "./spec.ts";
import { normalizeSpelling } from "./spelling.ts";

/** Yields the cognates of each foreign word in turn, by descending score. */
export type CognateFinder = (foreignWords: readonly string[]) => Iterable<Similarity[]>;

/** Indexes `englishWords` for repeated searches. `options` must be valid. */
export async function createCognateFinder(
  englishWords: Iterable<string>,
  options: FindOptions,
): Promise<CognateFinder> {
  const { top, minConfidence = FIND_OPTIONS.minConfidence.default } = options;
  const wordsBySpelling = Map.groupBy(new Set(englishWords), normalizeSpelling);
  const spellings = [...wordsBySpelling.keys()];
  const variants = [...wordsBySpelling.values()];
  const index = await CandidateIndex.create(spellings, options.cutoff);
  const { model, measure } = await resolveScorer(options);

  function rankCandidates(foreign: string, spelling: string, candidates: Uint32Array): Similarity[] {
    const rawScores = new Float64Array(candidates.length);
    for (let row = 0; row < candidates.length; row++)
      rawScores[row] = measure(spelling, spellings[candidates[row]]);
    const scores = model ? applyCompetitionPenalty(rawScores) : rawScores;
    const results: Similarity[] = [];
    for (let row = 0; row < scores.length; row++) {
      const score = scores[row];
      const confidence = model?.computeConfidence(score, true);
      if (confidence !== undefined && confidence < minConfidence) continue;
      for (const english of variants[candidates[row]])
        results.push(model ? { foreign, english, score, confidence } : { foreign, english, score });
    }
    return results.sort((a, b) => b.score - a.score || (a.english < b.english ? -1 : 1)).slice(0, top);
  }

  return function* (foreignWords) {
    const queries = foreignWords.map(normalizeSpelling);
    for (const [query, candidates] of index.search(queries))
      yield rankCandidates(foreignWords[query], queries[query], candidates);
  };
}

function collectDistinctWords(name: string, words: Iterable<string>): string[] {
  validateValue(name, words, ITERABLE);
  const distinctWords = [...new Set(words)];
  validateValue(name, distinctWords, STRINGS);
  return distinctWords;
}

/**
 * Finds the cognates in two word lists.
 * @param foreign The foreign words. Duplicates are ignored.
 * @param english The English words.
 * @param options Those of `score`, and `cutoff`, `top` and `minConfidence`.
 * @returns The cognates of each foreign word in turn, by descending score.
 * @throws {TallygramError} As `score` does.
 */
export async function find(
  foreign: Iterable<string>,
  english: Iterable<string>,
  options: FindOptions = {},
): Promise<Similarity[]> {
  validateOptions(options, FIND_OPTIONS);
  const foreignWords = collectDistinctWords("foreign", foreign);
  const findCognates = await createCognateFinder(collectDistinctWords("english", english), options);
  return [...findCognates(foreignWords)].flat();
}
