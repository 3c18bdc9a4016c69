import { UNIT_COSTS } from "../aligner.ts";
import type { FeatureExtractor } from "../features/pair-features.ts";
import { createPhraseExtractor, createPositionalExtractor } from "../features/thesis.ts";
import { getMaxLength, type Measure } from "../measures.ts";
import { Scorer } from "../scorer.ts";
import { type Examples, listCognates } from "../train/examples.ts";
import { fitWeights } from "../train/fit.ts";
import { Transducer } from "../train/transducer.ts";
import { trainTiedemann } from "./tiedemann.ts";

/** Trains a similarity measure on `examples`. `C` overrides the cost parameter of a system that is an SVM. */
export type System = (examples: Examples, C?: number) => Promise<Measure>;

function createSvmSystem(extractFeatures: FeatureExtractor, defaultC: number): System {
  return async (examples, C = defaultC) => {
    const options = { extractFeatures, costs: UNIT_COSTS, C, maxWeights: Infinity };
    const scorer = new Scorer(extractFeatures, UNIT_COSTS, await fitWeights(examples, options));
    return (foreign, english) => scorer.score(foreign, english);
  };
}

/** The trained systems of Bergsma (2010, tables 7.2 and 7.3). Each default C was tuned on development words. */
export const SYSTEMS = {
  "Ristad and Yianilos": async (examples) => {
    const transducer = new Transducer(listCognates(examples));
    return (foreign, english) =>
      transducer.computeLogProbability(foreign, english) / getMaxLength(foreign, english);
  },
  Tiedemann: async (examples) => trainTiedemann(listCognates(examples)),
  "Klementiev and Roth": createSvmSystem(createPositionalExtractor("original"), 0.05),
  "Klementiev and Roth, normalised, with markers": createSvmSystem(createPositionalExtractor("improved"), 1),
  "Phrases of 2": createSvmSystem(createPhraseExtractor(2), 3),
  "Phrases of 3": createSvmSystem(createPhraseExtractor(3), 3),
  "Phrases of 3, mismatches": createSvmSystem(createPhraseExtractor(3, ["mismatches"]), 3),
  "Phrases of 3, mismatches, NED": createSvmSystem(createPhraseExtractor(3, ["mismatches", "ned"]), 3),
} satisfies Record<string, System>;
