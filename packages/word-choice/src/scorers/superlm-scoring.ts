import { SPANS, throwError } from "@tallygram/core/internal";
import { SparseMatrixBuilder } from "@tallygram/numeric";
import { LinearModel } from "@tallygram/svm/internal";
import { WORD_HASHER } from "../features.ts";
import { type Gaps, normalizeWord } from "../gaps.ts";
import type { FeatureKind, Superlm, SuperlmScorerData } from "../model-data.ts";
import type { GapBatch, GapFeatureExtractor, GapFeatures } from "./gap-features.ts";
import { createSuperlmExtractor } from "./superlm.ts";

/** The lower bound of scores, and the score of a member that had no training example. */
const MIN_LOG_PROBABILITY = -30;

/** Returns the log-probability of each member of a set in one gap. */
type SuperlmScorer = (features: GapFeatures, windows: Uint32Array) => Float64Array;

const scorers = new WeakMap<Superlm, SuperlmScorer>();

function createScorer({ svm, lexicon }: Superlm, kinds: readonly FeatureKind[]): SuperlmScorer {
  const model = new LinearModel(svm);
  const extractFeatures = createSuperlmExtractor(kinds, lexicon);
  const matrix = new SparseMatrixBuilder(Float32Array);
  return (features, windows) => {
    matrix.rowCount = matrix.entryCount = 0;
    extractFeatures(features, windows, (feature, value) => matrix.addEntry(feature, value));
    const scores = new Float64Array(features.baseScores.length).fill(MIN_LOG_PROBABILITY);
    const probabilities = model.computeProbabilities(model.computeRowScores(matrix, matrix.endRow()));
    for (let index = 0; index < probabilities.length; index++)
      scores[model.labels[index]] = Math.max(MIN_LOG_PROBABILITY, Math.log(probabilities[index]));
    return scores;
  };
}

/**
 * Calls `onScores` for each gap. An SVM needs the counts of its entire set, so the features are extracted for all
 * members, and the scores and counts are then restricted to the group's candidates.
 */
export async function scoreWithSuperlms<Group extends Gaps>(
  extractor: GapFeatureExtractor,
  { superlms, features: kinds }: SuperlmScorerData,
  batch: GapBatch<Group>,
  onScores: (features: GapFeatures, scores: Float64Array, gaps: Group) => void,
): Promise<void> {
  const groups = batch.groups.map((original) => {
    const setIndex = extractor.findSetIndex(original.candidates);
    const superlm = superlms[setIndex];
    if (!superlm)
      throwError(
        `The model has no trained set that contains ${original.candidates.join(", ")}.`,
        "BAD_INPUT",
      );
    const scorer = scorers.getOrInsertComputed(superlm, () => createScorer(superlm, kinds));
    return { ...original, candidates: extractor.sets[setIndex], original, scorer };
  });
  const hashes = batch.encoded.encodeWith(WORD_HASHER);
  await extractor.extract({ ...batch, groups }, ({ candidates, positions, widths, original, scorer }) => {
    const windows = batch.encoded.buildWindows(positions, widths, hashes);
    const columns = original.candidates.map((candidate) => candidates.indexOf(normalizeWord(candidate)));
    const countTable = new Float64Array(SPANS.length * columns.length);
    return (features) => {
      for (let cell = 0; cell < countTable.length; cell++) {
        const row = features.tableOffset + Math.floor(cell / columns.length) * candidates.length;
        countTable[cell] = features.countTable[row + columns[cell % columns.length]];
      }
      const memberScores = scorer(features, windows);
      const scores = Float64Array.from(columns, (column) => memberScores[column]);
      onScores({ ...features, countTable, tableOffset: 0 }, scores, original);
    };
  });
}
