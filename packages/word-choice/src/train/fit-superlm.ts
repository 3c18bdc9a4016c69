import { SPANS } from "@tallygram/core/internal";
import { ExampleBuilder, type Examples, selectRows, type TrainOptions, tune } from "@tallygram/svm/internal";
import { MIN_LARGE_SET_SIZE } from "../decision.ts";
import { extractLexicalFeatures, getCountFeatureIndex, WORD_HASHER } from "../features.ts";
import type { FeatureKind, Superlm, SuperlmScorerData } from "../model-data.ts";
import { createSuperlmExtractor, getNetFeatureIndex } from "../scorers/superlm.ts";
import { type HeldOutData, MAX_EXAMPLES_PER_SET, sampleOccurrences } from "./held-out-data.ts";

type SvmKind = "k" | "cs" | "var";

const MIN_EXAMPLES_PER_SET = 10;
/** With fewer examples, C and the probabilities are fitted by cross-validation and not on a development set. */
const MIN_EXAMPLES_TO_SPLIT = 2000;

/** Returns the hashes of the LEX features that occur in more than one of `gapCount` windows. */
function buildLexicon(windows: Uint32Array, gapCount: number): Uint32Array {
  const seen = new Set<number>();
  const repeated = new Set<number>();
  for (let gapIndex = 0; gapIndex < gapCount; gapIndex++)
    for (const hash of extractLexicalFeatures(windows, gapIndex))
      (seen.has(hash) ? repeated : seen).add(hash);
  return Uint32Array.from(repeated);
}

/** Assigns each member its count and network features. VAR-SVM also groups the weights that SUMLM sets equal. */
function buildSvmOptions(kind: SvmKind, memberCount: number, features: readonly FeatureKind[]): TrainOptions {
  if (kind === "k") return { kind };
  const members = Array.from({ length: memberCount }, (_, member) => member);
  const listCountFeatures = (member: number, minOrder: number): number[] =>
    SPANS.flatMap(({ order }, span) => (order < minOrder ? [] : getCountFeatureIndex(member, span)));
  const netFeatures = members.map((member) => getNetFeatureIndex(member, memberCount));
  const featuresByMember = members.map((member) => [...listCountFeatures(member, 2), netFeatures[member]]);
  const classFeatures = { ...featuresByMember };
  if (kind === "cs") return { kind, classFeatures };
  const minOrder = memberCount < MIN_LARGE_SET_SIZE ? 2 : 3;
  const groups: number[][] = [];
  if (features.includes("ngm")) groups.push(members.flatMap((member) => listCountFeatures(member, minOrder)));
  if (features.includes("net")) groups.push(netFeatures);
  return { kind, classFeatures, groups };
}

/** Trains an SVM. If there are enough examples, every fifth is in the development set. */
async function fitSvm(examples: Examples, options: TrainOptions): Promise<Superlm["svm"]> {
  const rows = [...examples.labels.keys()];
  const trainingRows = rows.filter((row) => row % 5 !== 4);
  const developmentRows = rows.filter((row) => row % 5 === 4);
  const training = selectRows(examples, trainingRows);
  const settings = { ...options, bias: true, tolerance: 0.01, calibrate: true };
  const development = selectRows(examples, developmentRows);
  const canSplit = rows.length >= MIN_EXAMPLES_TO_SPLIT && new Set(training.labels).size > 1;
  const { model } = await (canSplit
    ? tune(training, { ...settings, development })
    : tune(examples, settings));
  return model.data;
}

/** Fits an SVM for each set that has enough examples, of two or more members. */
export async function fitSuperlms(
  data: HeldOutData,
  kind: SvmKind,
  features: FeatureKind[],
): Promise<SuperlmScorerData> {
  const { model, encoded, groups, seed } = data;
  const hashes = encoded.encodeWith(WORD_HASHER);
  const superlms = model.sets.map((): Superlm | null => null);
  for (const gaps of groups.map((group) => sampleOccurrences(group, MAX_EXAMPLES_PER_SET, seed))) {
    const { setIndex, candidates, positions, widths, observed } = gaps;
    if (observed.length < MIN_EXAMPLES_PER_SET || new Set(observed).size < 2) continue;
    const windows = encoded.buildWindows(positions, widths, hashes);
    const lexicon = features.includes("lex") ? buildLexicon(windows, positions.length) : new Uint32Array(0);
    const extractFeatures = createSuperlmExtractor(features, lexicon);
    const builder = new ExampleBuilder();
    await model.extractor.extract({ ...data, groups: [gaps] }, () => (gapFeatures) => {
      extractFeatures(gapFeatures, windows, (feature, value) => builder.push(feature, value));
      builder.endRow(observed[gapFeatures.gapIndex]);
    });
    const options = { seed, ...buildSvmOptions(kind, candidates.length, features) };
    superlms[setIndex] = { svm: await fitSvm(builder.build(), options), lexicon };
  }
  return { superlms, features };
}
