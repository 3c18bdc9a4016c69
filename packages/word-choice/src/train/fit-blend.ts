import { throwError } from "@tallygram/core/internal";
import { ExampleBuilder, train } from "@tallygram/svm";
import { MIN_LARGE_SET_SIZE } from "../decision.ts";
import type { BlendKind, BlendScorerData } from "../model-data.ts";
import { BLEND_FEATURE_COUNT, extractBlendFeatures, getBlendKind } from "../scorers/blend.ts";
import type { GapFeatures } from "../scorers/gap-features.ts";
import { type HeldOutData, MAX_EXAMPLES_PER_SET, sampleOccurrences } from "./held-out-data.ts";

/** Only the candidates with the highest base scores are compared. This ignores the label, so it is unbiased. */
const SHORTLIST_SIZE = 5;
const MIN_COST = 0.05;
/** The lower bound on the sample size of a small set. Without sampling, frequent sets would dominate the weights. */
const MIN_SMALL_SET_LIMIT = 1500;

/**
 * Fits tied weights by logistic regression on the difference between the features of the correct candidate and of
 * another (Kesler's construction; Bergsma 2010, section 4.2.2). A difference of scores is then a calibrated log odds.
 */
class BlendFitter {
  readonly #differences = new ExampleBuilder();
  #rowCount = 0;

  addExample(features: GapFeatures, goldIndex: number): void {
    const scores = features.baseScores;
    const shortlist = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, SHORTLIST_SIZE);
    if (!shortlist.includes(goldIndex)) return;
    const values = new Float64Array(scores.length * BLEND_FEATURE_COUNT);
    extractBlendFeatures(features, (candidate, feature, value) => {
      values[candidate * BLEND_FEATURE_COUNT + feature] = value;
    });
    const goldRow = goldIndex * BLEND_FEATURE_COUNT;
    for (const candidate of shortlist.filter((index) => index !== goldIndex)) {
      // Negating every other row gives the learner two classes.
      const sign = this.#rowCount++ % 2 === 0 ? 1 : -1;
      const row = candidate * BLEND_FEATURE_COUNT;
      for (let feature = 0; feature < BLEND_FEATURE_COUNT; feature++)
        this.#differences.push(feature, sign * (values[goldRow + feature] - values[row + feature]));
      this.#differences.endRow(sign);
    }
  }

  /** Returns the weights. With under two rows, they reproduce the base scores. */
  async fitWeights(): Promise<Float64Array> {
    const weights = new Float64Array(BLEND_FEATURE_COUNT);
    if (this.#rowCount < 2) return weights.fill(1, 0, 1);
    const C = Math.max(MIN_COST, 20 / this.#rowCount);
    const { model } = await train(this.#differences.build(), { loss: "logistic", C, tolerance: 1e-4 });
    return weights.map((_, feature) => model.weight(feature, 1));
  }
}

/** Fits the weights of each {@link BlendKind}. `usesLm` adds the language model feature. */
export async function fitBlends(data: HeldOutData, usesLm: boolean): Promise<BlendScorerData> {
  if (usesLm && data.groups.some(({ counted }) => counted)) {
    const cause = "The store counted the training text, so its language model would leak the labels";
    throwError(`${cause}. For the feature lm, train on other text.`, "BAD_INPUT");
  }
  const fitters = { few: new BlendFitter(), many: new BlendFitter(), netless: new BlendFitter() };
  const smallSetLimit = Math.max(MIN_SMALL_SET_LIMIT, Math.ceil(MAX_EXAMPLES_PER_SET / data.groups.length));
  const groups = data.groups.map((gaps) => {
    const limit = gaps.candidates.length < MIN_LARGE_SET_SIZE ? smallSetLimit : MAX_EXAMPLES_PER_SET;
    return sampleOccurrences(gaps, limit, data.seed);
  });
  await data.model.extractor.extract({ ...data, groups, usesLm }, ({ observed }, candidateSet) => {
    const netlessSet = { ...candidateSet, targetIds: undefined };
    const withoutNet = { candidateSet: netlessSet, baseScores: candidateSet.logPriors };
    return (features) => {
      const goldIndex = observed[features.gapIndex];
      if (candidateSet.targetIds) fitters[getBlendKind(candidateSet)].addExample(features, goldIndex);
      // A quarter of the network's examples also train the weights that apply without it.
      if (!candidateSet.targetIds || features.gapIndex % 4 === 0)
        fitters.netless.addExample({ ...features, ...withoutNet }, goldIndex);
    };
  });
  const blends = {} as BlendScorerData["blends"];
  for (const [kind, fitter] of Object.entries(fitters)) blends[kind as BlendKind] = await fitter.fitWeights();
  return { blends, usesLm };
}
