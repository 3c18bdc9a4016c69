import { type NetProgress, trainNet } from "@tallygram/context-net/node";
import { DOMAINS, getBitextPath, readHeldOutText } from "@tallygram/datasets";
import { english } from "@tallygram/english";
import { CONFUSION_SETS, type ConfusionMatrix, PREPOSITIONS } from "@tallygram/word-choice/internal";
import { type TrainOptions, trainWordChoice, writeModel } from "@tallygram/word-choice/node";
import { estimateBilingualConfusionMatrix } from "./bilingual-confusion-matrix.ts";
import type { BuildContext } from "./build-context.ts";
import { deriveSets } from "./derive-sets.ts";

const NATIVE_LANGUAGES = ["fr", "de", "es"];
/** These have a specific meaning, so they are assumed never to be written in error. */
const UNCORRECTED_PREPOSITIONS =
  "above across after against along around before behind beneath beside down off round".split(" ");
/** Scales corrections to "of", which can join almost any two nouns and so fits many gaps where it was not intended. */
const OF_SCALE = 0.2;

export function adjustConfusionMatrix(matrix: ConfusionMatrix): ConfusionMatrix {
  return matrix.map((weight, cell) => {
    const intended = PREPOSITIONS[Math.floor(cell / PREPOSITIONS.length)];
    const observed = PREPOSITIONS[cell % PREPOSITIONS.length];
    return UNCORRECTED_PREPOSITIONS.includes(observed) ? 0 : weight * (intended === "of" ? OF_SCALE : 1);
  });
}

/** Returns the prepositions, with a confusion matrix for each native language and their mean as the default. */
async function buildPrepositionSet(context: BuildContext): Promise<TrainOptions["sets"][number]> {
  const matrixByLanguage: Record<string, ConfusionMatrix> = {};
  for (const language of NATIVE_LANGUAGES) {
    const matrix = await context.getOrCompute(`confusion-${language}`, () =>
      estimateBilingualConfusionMatrix(getBitextPath(context.dataDirectory, language)),
    );
    matrixByLanguage[language] = adjustConfusionMatrix(matrix);
  }
  const matrices = Object.values(matrixByLanguage);
  const mean = matrices[0].map(
    (_, cell) => matrices.reduce((sum, matrix) => sum + matrix[cell], 0) / matrices.length,
  );
  return { members: PREPOSITIONS, slips: mean, nativeSlips: matrixByLanguage };
}

export async function buildWordChoiceModel(context: BuildContext): Promise<void> {
  const derivedSets = await context.getOrCompute("sets", async () =>
    deriveSets(await context.openStore("cased", { order: 2, minCount: 20, keepCase: true })),
  );
  const sets = [await buildPrepositionSet(context), ...derivedSets];
  let loggedFraction = 0;
  function onProgress({ fraction, meanProbability }: NetProgress): void {
    if (fraction < loggedFraction + 0.02) return;
    loggedFraction = fraction;
    console.log(`network: ${Math.round(100 * fraction)}% done; P(gold word) = ${meanProbability.toFixed(3)}`);
  }
  const derivedWeights = derivedSets.map((set, index) =>
    index < CONFUSION_SETS.length ? 1.5 : 0.6 * set.similarity,
  );
  const memberLists = sets.map(({ members }) => members);
  const net = await context.getOrCompute("net", () =>
    trainNet(context.readCorpusTexts(), memberLists, { weights: [1, ...derivedWeights], onProgress }),
  );
  const texts = await Promise.all(
    DOMAINS.map((domain) => readHeldOutText(context.dataDirectory, domain, "tuning")),
  );
  const counts = [await english(), await context.openStore()];
  const { model, calibrations } = await trainWordChoice([], { sets, counts, heldOut: texts.join("\n"), net });
  await context.writeOutput("word-choice/english.model", writeModel, model);
  console.table(calibrations);
  const enabledCount = calibrations.filter(({ margin }) => margin !== null).length;
  console.log(`${enabledCount} of ${sets.length} sets are enabled for proofreading.`);
}
