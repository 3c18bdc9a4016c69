import { ContextNet } from "@tallygram/context-net";
import type { CountSource, EncodedText } from "@tallygram/core/internal";
import { DEFAULT_NORMALIZATION, SPANS, throwError, Vocabulary } from "@tallygram/core/internal";
import { defineModel } from "@tallygram/io/model";
import { findMaximum } from "@tallygram/numeric";
import type { Decision } from "./decision.ts";
import { isSameFingerprint } from "./default-counts.ts";
import { createOccurrenceFinder, type Gaps, type Occurrences, type WordEncoder } from "./gaps.ts";
import type { ConfusionSet, ModelData, ScorerData } from "./model-data.ts";
import { createBlendScorer } from "./scorers/blend.ts";
import { applyLogSoftmax, GapFeatureExtractor, type GapFeatures } from "./scorers/gap-features.ts";

const TASK = "word-choice";
const ALL_SPANS_MASK = (1 << SPANS.length) - 1;
export const ENGLISH_MODEL_URL = new URL("../english.model", import.meta.url);

/** A trained model: confusion sets, a network, and weights that combine the network's scores with the counts. */
export class WordChoiceModel {
  readonly task = TASK;
  readonly data: ModelData;
  readonly sets: readonly ConfusionSet[];
  readonly net: ContextNet | undefined;
  readonly extractor: GapFeatureExtractor;
  /** The words of the sets' members, so that finding them does not depend on a store's vocabulary. */
  readonly #vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  readonly #findOccurrences: (ids: Uint32Array) => Occurrences[];

  private constructor(data: ModelData, net: ContextNet | undefined) {
    const memberLists = data.sets.map(({ members }) => members);
    this.data = data;
    this.sets = data.sets;
    this.net = net;
    this.extractor = new GapFeatureExtractor(memberLists, net);
    this.#findOccurrences = createOccurrenceFinder(memberLists, this.#createEncoder(true));
  }

  /** Creates a model from its stored form. */
  static async load(data: ModelData): Promise<WordChoiceModel> {
    return new WordChoiceModel(data, data.net && (await ContextNet.load(data.net)));
  }

  #createEncoder(insertIfMissing: boolean): WordEncoder {
    const vocabulary = this.#vocabulary;
    return {
      wordId: (text, start = 0, end = text.length) => vocabulary.getId(text, start, end, insertIfMissing),
    };
  }

  /** Returns the weights that were fitted to a source, or else those of the source with the nearest `minCount`. */
  #selectScorer({ fingerprint }: CountSource): ScorerData {
    const getDistance = ({ counts }: ScorerData): number =>
      Math.abs(Math.log(counts.minCount / fingerprint.minCount));
    return (
      this.data.scorers.find(({ counts }) => isSameFingerprint(counts, fingerprint)) ??
      this.data.scorers.toSorted((a, b) => getDistance(a) - getDistance(b))[0]
    );
  }

  /**
   * Tests whether the model was trained with the counts of `source`, or uses no counts. With other counts, a blend
   * is less accurate, and a SUPERLM throws `BAD_MODEL`.
   */
  knows(source: CountSource): boolean {
    const scorer = this.#selectScorer(source);
    const usesCounts = !("features" in scorer) || scorer.features.includes("ngm");
    return !usesCounts || isSameFingerprint(scorer.counts, source.fingerprint);
  }

  /** Finds the members of every set in a text. */
  findOccurrences(encoded: EncodedText): Occurrences[] {
    return this.#findOccurrences(encoded.encodeWith(this.#createEncoder(false)));
  }

  /** Calls `onDecision` with each gap's log-probabilities. `encoded` must have the ids of `source`. */
  async decideEach<Group extends Gaps>(
    source: CountSource,
    encoded: EncodedText,
    groups: readonly Group[],
    onDecision: (decision: Decision, gaps: Group) => void,
  ): Promise<void> {
    function onScores(features: GapFeatures, scores: Float64Array, gaps: Group): void {
      const { gapIndex, countTable, tableOffset } = features;
      applyLogSoftmax(scores);
      const bestIndex = scores.indexOf(findMaximum(scores));
      onDecision({ gapIndex, bestIndex, scores, spanMask: ALL_SPANS_MASK, countTable, tableOffset }, gaps);
    }
    const scorer = this.#selectScorer(source);
    const batch = { source, encoded, groups };
    if ("blends" in scorer)
      return this.extractor.extract({ ...batch, usesLm: scorer.usesLm }, (gaps, candidateSet) => {
        const computeScores = createBlendScorer(scorer, candidateSet);
        return (features) => onScores(features, computeScores(features), gaps);
      });
    const hint = "Use the store that it was trained with, or train it again.";
    if (!this.knows(source)) throwError(`The model was trained with other counts. ${hint}`, "BAD_MODEL");
    const { scoreWithSuperlms } = await import("./scorers/superlm-scoring.ts");
    return scoreWithSuperlms(this.extractor, scorer, batch, onScores);
  }
}

/** The functions that load and save word choice models. `ModelLoader` documents each. */
export const { decodeModel, encodeModel, readModel, writeModel, sharedModel, resolveModel } = defineModel({
  task: TASK,
  version: 1,
  create: WordChoiceModel.load,
  defaultUrl: ENGLISH_MODEL_URL,
});
