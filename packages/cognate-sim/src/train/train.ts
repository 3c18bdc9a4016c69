import { createRandom, shuffle, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { type Calibration, fitCalibration } from "@tallygram/svm/internal";
import { extractExtendedFeatures } from "../features/extended.ts";
import { applyCompetitionPenalty, CognateModel } from "../model.ts";
import { Scorer } from "../scorer.ts";
import { ITERABLE, TRAIN_OPTIONS, type TrainOptions, type WordPair } from "../spec.ts";
import type { Examples, Triple } from "./examples.ts";
import { buildLexicon, countPairs, generateTriples, listCognates } from "./examples.ts";
import { fitWeights, LOG_ODDS_PER_MARGIN } from "./fit.ts";
import { Transducer } from "./transducer.ts";

/** The result of `trainCognates`. */
export interface TrainResult {
  model: CognateModel;
  /** The number of foreign words that were used. */
  words: number;
  /** The number of positive pairs. */
  cognates: number;
  /** The number of negative pairs. */
  falseFriends: number;
}

const C = 0.1;
const MIN_COGNATES = 10;
/** Words are sampled until either limit is reached. More data takes longer and adds little accuracy. */
const MAX_COGNATES = 30_000;
const MAX_FALSE_FRIENDS = 3_000_000;
const MAX_HELD_OUT_WORDS = 2000;
/** With fewer false friends, the model is retrained to include the held-out words. */
const RETRAINING_LIMIT = 1_000_000;
/** Typical of large dictionaries. Used if there are too few held-out pairs to fit a calibration. */
const DEFAULT_CALIBRATION: Calibration = { scale: LOG_ODDS_PER_MARGIN, offset: 0 };

/** `scores` has, for each triple, the scores of its cognates and then those of its false friends. */
function calibrateScores(triples: readonly Triple[], scores: Float64Array[]): Calibration {
  const minorityCount = Math.min(countPairs(triples, "cognates"), countPairs(triples, "falseFriends"));
  if (minorityCount < 3 * MIN_COGNATES) return DEFAULT_CALIBRATION;
  const rows = triples.flatMap(({ cognates }, tripleIndex) =>
    Array.from(scores[tripleIndex], (score, index) => ({
      scores: Float64Array.of(score, 0),
      goldIndex: Number(index >= cognates.length),
    })),
  );
  const calibration = fitCalibration(rows);
  return calibration.scale > 0 ? calibration : DEFAULT_CALIBRATION;
}

/**
 * Trains a model on labeled `examples`. `options` are those of `trainCognates`.
 * @throws {TallygramError} `BAD_INPUT` if there are under 10 cognates.
 */
export async function trainOnExamples(examples: Examples, options: TrainOptions = {}): Promise<CognateModel> {
  const { english, triples } = examples;
  const cognates = listCognates(examples);
  if (cognates.length < MIN_COGNATES) {
    const cause = `Training needs ${MIN_COGNATES} translations or more that are spelled alike; found ${cognates.length}`;
    throwError(`${cause}. Add more pairs, with the foreign word first.`, "BAD_INPUT");
  }
  const costs = new Transducer(cognates).computeEditCosts();
  const fitOptions = { ...options, extractFeatures: extractExtendedFeatures, costs, C, isEnsemble: true };
  const isSmall = countPairs(triples, "falseFriends") < RETRAINING_LIMIT;
  const heldOutCount =
    cognates.length < 10 * MIN_COGNATES ? 0 : Math.min(MAX_HELD_OUT_WORDS, triples.length / 8);
  const heldOut = triples.slice(0, heldOutCount);
  options.onProgress?.({ fraction: 0.1 });
  const weights = await fitWeights({ english, triples: triples.slice(heldOut.length) }, fitOptions);
  options.onProgress?.({ fraction: isSmall ? 0.5 : 0.9 });
  const scorer = new Scorer(extractExtendedFeatures, costs, weights);
  const scores = heldOut.map(({ foreign, cognates, falseFriends }) =>
    Float64Array.from([...cognates, ...falseFriends], (id) => scorer.score(foreign, english[id])),
  );
  return new CognateModel({
    ...(isSmall && heldOut.length > 0 ? await fitWeights(examples, fitOptions) : weights),
    costs,
    alone: calibrateScores(heldOut, scores),
    amongRivals: calibrateScores(heldOut, scores.map(applyCompetitionPenalty)),
  });
}

export async function trainCognates(
  translations: Iterable<WordPair>,
  options: TrainOptions = {},
): Promise<TrainResult> {
  validateValue("translations", translations, ITERABLE);
  validateOptions(options, TRAIN_OPTIONS);
  const lexicon = buildLexicon(translations);
  const foreignWords = shuffle([...lexicon.translations.keys()], createRandom(options.seed ?? 1));
  const triples: Triple[] = [];
  const counts = { cognates: 0, falseFriends: 0 };
  for await (const triple of generateTriples(lexicon, foreignWords, options.cutoff)) {
    if (counts.falseFriends >= MAX_FALSE_FRIENDS || counts.cognates >= MAX_COGNATES) break;
    triples.push(triple);
    counts.cognates += triple.cognates.length;
    counts.falseFriends += triple.falseFriends.length;
  }
  const model = await trainOnExamples({ english: lexicon.english, triples }, options);
  return { model, words: triples.length, ...counts };
}
