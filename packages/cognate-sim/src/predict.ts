import { STRING, schema, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { Aligner, UNIT_COSTS } from "./aligner.ts";
import { MEASURES, type Measure } from "./measures.ts";
import { type CognateModel, resolveModel, sharedModel } from "./model.ts";
import type { Language, ScoreOptions, WordPair } from "./spec.ts";
import { isWordPair, PREDICT_OPTIONS, WORD_PAIR } from "./spec.ts";
import { normalizeSpelling } from "./spelling.ts";

/** The score of a word pair. */
export interface Similarity {
  foreign: string;
  english: string;
  /** With a model, above 0 for a likely cognate. With a measure other than `lcsf`, from 0 to 1. */
  score: number;
  /** With a model, the probability that the words translate each other, given that they are spelled alike. */
  confidence?: number;
}

/** The result of `explain`. */
export interface Explanation extends Similarity {
  /** The aligned romanized letters. An inserted or deleted letter is paired with an empty string. */
  alignment: [foreign: string, english: string][];
  /** With a model, each feature's contribution, by descending magnitude. They sum to `score`. */
  features: { name: string; effect: number }[];
}

/** A model's score if either word is empty: far below that of any cognate. */
const EMPTY_WORD_SCORE = -3;

let unitCostAligner: Aligner | undefined;

/** A scoring function, with its model if it has one. */
type ResolvedScorer = { measure: Measure; model?: CognateModel };

const modelUrls = new Map<Language, URL>();

/** Returns the shared instance of the shipped model that pairs `language` with English. */
export function loadShippedModel(language: Language): Promise<CognateModel> {
  return sharedModel(
    modelUrls.getOrInsertComputed(language, () => new URL(`../models/${language}.model`, import.meta.url)),
  );
}

/** Returns the scorer that `options` select. */
export async function resolveScorer(options: ScoreOptions): Promise<ResolvedScorer> {
  const { language, measure } = options;
  const valueCount = [language, options.model, measure].filter((value) => value !== undefined).length;
  if (valueCount > 1) throwError("`language`, `model` and `measure` are mutually exclusive.");
  if (measure || valueCount === 0) return { measure: MEASURES[measure ?? "mean"] };
  const model = await (language ? loadShippedModel(language) : resolveModel(options.model));
  return { model, measure: (foreign, english) => model.scorer.score(foreign, english) };
}

function scorePair({ model, measure }: ResolvedScorer, foreign: string, english: string): Similarity {
  const first = normalizeSpelling(foreign);
  const second = normalizeSpelling(english);
  if (!model) return { foreign, english, score: measure(first, second) };
  const score = first && second ? measure(first, second) : EMPTY_WORD_SCORE;
  return { foreign, english, score, confidence: model.computeConfidence(score) };
}

function validateArguments(foreign: string, english: string, options: ScoreOptions): void {
  validateValue("foreign", foreign, STRING);
  validateValue("english", english, STRING);
  validateOptions(options, PREDICT_OPTIONS);
}

/**
 * Scores how likely the words `foreign` and `english` are to be cognates.
 * @param options At most one of `language`, `model` and `measure`. Default: the measure `mean`.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` for a word of over 250
 * letters; `BAD_MODEL` or `FILE_ACCESS` for an unusable `model`.
 */
export async function score(
  foreign: string,
  english: string,
  options: ScoreOptions = {},
): Promise<Similarity> {
  validateArguments(foreign, english, options);
  return scorePair(await resolveScorer(options), foreign, english);
}

/**
 * Returns the result of {@link score} for each of `pairs`.
 * @throws {TallygramError} As `score` does.
 */
export async function scoreAll(
  pairs: readonly WordPair[],
  options: ScoreOptions = {},
): Promise<Similarity[]> {
  // The generic per-item test of `validateValue` is slow relative to scoring a pair, so it only reports the error.
  if (!Array.isArray(pairs) || !pairs.every(isWordPair))
    validateValue("pairs", pairs, schema.array(WORD_PAIR));
  validateOptions(options, PREDICT_OPTIONS);
  const scorer = await resolveScorer(options);
  return pairs.map((pair) => scorePair(scorer, pair[0], pair[1]));
}

/**
 * Like {@link score}, but also returns the alignment and the contribution of each feature.
 * @throws {TallygramError} As `score` does.
 */
export async function explain(
  foreign: string,
  english: string,
  options: ScoreOptions = {},
): Promise<Explanation> {
  validateArguments(foreign, english, options);
  const resolved = await resolveScorer(options);
  const scorer = resolved.model?.scorer;
  const [first, second] = [foreign, english].map(normalizeSpelling);
  const effects = scorer && first && second ? scorer.computeEffects(first, second) : [];
  const features = Array.from(effects, ([name, effect]) => ({ name, effect }))
    .filter(({ effect }) => effect !== 0)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  unitCostAligner ??= new Aligner(UNIT_COSTS);
  const aligner = scorer?.pair.alignment ?? unitCostAligner;
  aligner.align(first, second);
  const { foreignOffsets, englishOffsets, columnCount } = aligner;
  const alignment: Explanation["alignment"] = [];
  // The first and last columns are the boundary markers, and the offsets count the start marker.
  for (let column = 1; column + 1 < columnCount; column++)
    alignment.push([
      first.slice(foreignOffsets[column] - 1, foreignOffsets[column + 1] - 1),
      second.slice(englishOffsets[column] - 1, englishOffsets[column + 1] - 1),
    ]);
  return { ...scorePair(resolved, foreign, english), alignment, features };
}
