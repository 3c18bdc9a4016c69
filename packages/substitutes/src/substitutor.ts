import { validateOptions, validateValue } from "@tallygram/core/internal";
import { computeGain } from "./gains.ts";
import { GapIndex } from "./gap-index.ts";
import type { LanguageModel } from "./lm/language-model.ts";
import { type SearchJob, type SearchResult, searchGaps } from "./search.ts";
import { createSharedArray } from "./shared-array.ts";
import { LANGUAGE_MODEL, SEARCH_OPTIONS, type SearchOptions } from "./spec.ts";

/** The `top` substitutes of each of `gapCount` consecutive gaps, starting with gap number `firstGap`. */
export interface Batch extends SearchResult {
  firstGap: number;
  gapCount: number;
  top: number;
}

/** The gaps to find substitutes for. */
export interface Gaps {
  /** The concatenated word ids of sentences, with their markers. */
  ids: Uint32Array;
  /** The position of each gap in `ids`. */
  gaps: Uint32Array;
}

const SUBSTITUTES_PER_BATCH = 50_000;
/** Computing this many scores takes about as long as starting worker threads. */
const MIN_SCORES_FOR_WORKERS = 5e8;

/**
 * Selects gaps in `sentences`, which are the result of `encodeText`.
 * @param filter Whether the token at `tokenIndex` (from 0) is a gap. It is also called with the index after the last
 * token, for the sentence's end. Default: every token, and no end.
 */
export function gapsOf(
  sentences: readonly Uint32Array[],
  filter?: (sentenceIndex: number, tokenIndex: number) => boolean,
): Gaps {
  const ids = new Uint32Array(sentences.reduce((sum, { length }) => sum + length, 0));
  const gaps = new Uint32Array(ids.length);
  let offset = 0;
  let gapCount = 0;
  for (const [sentenceIndex, sentence] of sentences.entries()) {
    ids.set(sentence, offset);
    const tokenCount = sentence.length - 2;
    for (let index = 0; index <= tokenCount; index++)
      if (filter ? filter(sentenceIndex, index) : index < tokenCount) gaps[gapCount++] = offset + index + 1;
    offset += sentence.length;
  }
  return { ids, gaps: gaps.subarray(0, gapCount) };
}

/** Finds the exact most probable substitutes under a language model. It indexes the model lazily, so reuse it. */
export class Substitutor {
  readonly model: LanguageModel;
  readonly #index: GapIndex;
  /** The base scores without an `isAllowed` filter, by their length. */
  readonly #unfilteredScores = new Map<number, Float32Array>();
  #endBaseScores: Float32Array | undefined;

  /** @throws {TallygramError} `BAD_ARGUMENT` unless `model` is a language model. */
  constructor(model: LanguageModel) {
    validateValue("model", model, LANGUAGE_MODEL);
    this.model = model;
    this.#index = new GapIndex(model);
  }

  /** Returns the unigram gain of each id below `length`, or -Infinity for one that is not a candidate. */
  #buildBaseScores(length: number, isAllowed?: SearchOptions["isAllowed"], isAtEnd = false): Float32Array {
    const { model } = this;
    const scores = createSharedArray(Float32Array, length).fill(-Infinity);
    for (let id = 1; id < length; id++)
      if (id !== model.startId && (isAtEnd || id !== model.endId) && (!isAllowed || isAllowed(id)))
        scores[id] = computeGain(model, 1, 0, id, isAtEnd);
    return scores;
  }

  async *#createJobs(
    { ids, gaps }: Gaps,
    baseScores: Float32Array,
    settings: Pick<SearchJob, "top" | "withoutSelf" | "overVocabulary">,
  ): AsyncIterable<SearchJob> {
    const { endId, order, vocabulary } = this.model;
    const wordCount = vocabulary.size + 1;
    const constants = { ...settings, indexId: this.#index.id, order, wordCount, endId };
    const batchSize = Math.ceil(SUBSTITUTES_PER_BATCH / settings.top);
    for (let start = 0; start < gaps.length; start += batchSize) {
      const batch = gaps.subarray(start, start + batchSize);
      const originalIds = batch.map((position) => ids[position]);
      const job = {
        ...constants,
        ...this.#index.findLists(ids, batch, baseScores),
        baseScores: [baseScores],
      };
      if (originalIds.includes(endId)) {
        this.#endBaseScores ??= this.#buildBaseScores(wordCount, undefined, true);
        job.baseScores.push(this.#endBaseScores);
      }
      yield { ...job, originalIds };
    }
  }

  /**
   * Yields the substitutes of `gaps` in batches, in order.
   * @throws {TallygramError} `BAD_ARGUMENT` if an option is unknown or invalid.
   */
  async *search(gaps: Gaps, options: SearchOptions = {}): AsyncIterable<Batch> {
    validateOptions(options, SEARCH_OPTIONS);
    const { withoutSelf = false, overVocabulary = false, isAllowed, maxRank, threads } = options;
    const { vocabulary, isRanked } = this.model;
    const top = Math.min(options.top ?? SEARCH_OPTIONS.top.default, vocabulary.size);
    const idCount = 1 + Math.min(vocabulary.size, (isRanked && maxRank) || vocabulary.size);
    const baseScores = isAllowed
      ? this.#buildBaseScores(idCount, isAllowed)
      : this.#unfilteredScores.getOrInsertComputed(idCount, () => this.#buildBaseScores(idCount));
    const totalGapCount = gaps.gaps.length;
    this.#index.prepareForGaps(totalGapCount);
    const jobs = this.#createJobs(gaps, baseScores, { top, withoutSelf, overVocabulary });
    const usesWorkers =
      totalGapCount * idCount > MIN_SCORES_FOR_WORKERS && globalThis.process?.versions?.node;
    let firstGap = 0;
    for await (const result of runJobs(jobs, usesWorkers ? threads : 1)) {
      const gapCount = result.wordIds.length / top;
      yield { ...result, firstGap, gapCount, top };
      firstGap += gapCount;
      options.onProgress?.({ fraction: firstGap / totalGapCount });
    }
  }

  /**
   * Calls `visit` for each of `gaps` in order, with its substitutes by descending probability.
   * @throws {TallygramError} `BAD_ARGUMENT` if an option is unknown or invalid.
   */
  async forEach(
    gaps: Gaps,
    options: SearchOptions,
    visit: (gapIndex: number, wordIds: Uint32Array, probabilities: Float32Array) => void,
  ): Promise<void> {
    for await (const { firstGap, gapCount, top, wordIds, logProbabilities } of this.search(gaps, options)) {
      const probabilities = logProbabilities;
      for (let index = 0; index < probabilities.length; index++)
        probabilities[index] = Math.exp(Math.LN10 * logProbabilities[index]);
      for (let row = 0; row < gapCount; row++) {
        let end = (row + 1) * top;
        while (end > row * top && wordIds[end - 1] === 0) end--;
        visit(firstGap + row, wordIds.subarray(row * top, end), probabilities.subarray(row * top, end));
      }
    }
  }
}

async function* runJobs(jobs: AsyncIterable<SearchJob>, threads?: number): AsyncIterable<SearchResult> {
  if (threads === 1) for await (const job of jobs) yield searchGaps(job);
  else {
    const { mapInWorkers } = await import("@tallygram/io");
    yield* mapInWorkers(jobs, searchGaps, {
      module: import.meta.resolve("#search"),
      threads,
      getSize: () => 1,
    });
  }
}
