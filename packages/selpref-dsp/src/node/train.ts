import { createRandom, schema, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { quantizeVectors } from "@tallygram/numeric";
import { ExampleBuilder, type Examples, type LinearModel } from "@tallygram/svm/internal";
import { trainMany } from "@tallygram/svm/node";
import { Association, MIN_NOUN_FREQUENCY } from "../counts/association.ts";
import { forEachInRow, type PairCounts } from "../counts/counter.ts";
import type { RelationData } from "../data.ts";
import { createStringFeatureExtractor } from "../features.ts";
import { SelprefModel } from "../model.ts";
import { packPairs } from "../packed-pairs.ts";
import { FEATURE_KINDS, RELATIONS, TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";
import { NEGATIVE_LABEL, POSITIVE_LABEL, quantizeClassifiers } from "../train/classifiers.ts";
import { updateCorrections } from "../train/corrections.ts";
import { createTrainingFeatures, type TrainingFeatures } from "../train/features.ts";
import { learnInflections } from "../train/inflections.ts";
import { induceNameLists } from "../train/name-lists.ts";
import { createNegativeSampler } from "../train/negatives.ts";
import { learnNounSpace, type NounSpace, VECTOR_WIDTH } from "../train/noun-space.ts";
import { assignPartitions } from "../train/partitions.ts";

/** A positive weighs slightly more than its two negatives together, which maximizes the F-score. */
const CLASS_WEIGHTS = { [POSITIVE_LABEL]: 2.3 };
const SVM_OPTIONS = { kind: "binary", loss: "l2", C: 0.12, bias: true, tolerance: 0.01 } as const;

/** The state that the training of all relations shares. */
interface TrainingContext {
  space: NounSpace;
  features: TrainingFeatures;
  /** See `updateCorrections`. */
  corrections: Float32Array;
  options: TrainOptions;
  /** Reports that another `fraction` of one relation's work is done. */
  addProgress(fraction: number): void;
}

async function trainRelation(association: Association, context: TrainingContext): Promise<RelationData> {
  const { space, features, corrections, options, addProgress } = context;
  const { seed = 1, heldOutPairs, threads } = options;
  const { heads, contextRows } = association;
  const positives = heads.map((_, head) => association.findPositives(head));
  const positiveCount = positives.reduce((sum, { length }) => sum + length, 0);
  const partitions = await assignPartitions(positives, space, seed);
  const partitionCount = 1 + partitions.reduce((a, b) => Math.max(a, b), 0);
  const headsByPartition = Array.from({ length: partitionCount }, (): number[] => []);
  for (const [head, partition] of partitions.entries()) headsByPartition[partition].push(head);
  const sampleNegatives = createNegativeSampler(association, createRandom(seed));
  const negatives = positives.map((nouns, head) =>
    sampleNegatives(nouns, heldOutPairs?.get(contextRows[head])).flat(),
  );
  const trainablePartitions = [...headsByPartition.keys()].filter((partition) =>
    headsByPartition[partition].some((head) => negatives[head].length > 0),
  );

  /** Called twice for each partition, because the examples of all partitions would not fit in memory together. */
  function buildExamples(partition: number): Examples {
    const builder = new ExampleBuilder();
    for (const head of headsByPartition[partition]) {
      const excludedHead = { association, head };
      for (const noun of positives[head]) features.addRow(builder, POSITIVE_LABEL, noun, excludedHead);
      for (const noun of negatives[head]) features.addRow(builder, NEGATIVE_LABEL, noun, excludedHead);
      addProgress(positives[head].length / positiveCount / 2);
    }
    return builder.build();
  }
  const svmOptions = { ...SVM_OPTIONS, classWeights: CLASS_WEIGHTS, seed };
  const jobs = trainablePartitions
    .values()
    .map((partition) => ({ examples: buildExamples(partition), options: svmOptions }));
  const models = new Array<LinearModel | undefined>(partitionCount);
  for (const [index, { model }] of (positiveCount > 0 ? await trainMany(jobs, threads) : []).entries()) {
    const partition = trainablePartitions[index];
    const nouns = headsByPartition[partition].flatMap((head) => positives[head].concat(negatives[head]));
    const vectorRows = nouns.map((noun) => space.rowsByNoun[noun]);
    models[partition] = model;
    updateCorrections(corrections, model, buildExamples(partition), vectorRows, CLASS_WEIGHTS);
  }

  const minCount = options.minCounts?.[association.relation] ?? 1;
  const storedPairs = heads.map((_, head) => {
    const pairs: [row: number, count: number][] = [];
    forEachInRow(association.pairs, head, (noun, count) => {
      if (space.rowsByNoun[noun] >= 0 && count >= minCount) pairs.push([space.rowsByNoun[noun], count]);
    });
    return pairs.sort((a, b) => a[0] - b[0]);
  });
  return {
    heads: heads.join("\n"),
    partitions: Uint16Array.from(partitions),
    classifiers: quantizeClassifiers(models, options.weights ?? TRAIN_OPTIONS.weights.default),
    headTotals: Uint32Array.from(association.headTotals),
    nounTotals: Uint32Array.from(space.nouns, (noun) => association.nounTotals[noun]),
    pairs: packPairs(storedPairs),
  };
}

/**
 * Trains an SVM for each partition of the heads of each relation. The same counts and seed give the same model.
 * @param counts The result of `countPairs`.
 * @throws {TallygramError} `BAD_INPUT` if there are no pairs to train on; `BAD_ARGUMENT` for
 * an invalid argument or option.
 */
export async function trainSelpref(counts: PairCounts, options: TrainOptions = {}): Promise<SelprefModel> {
  validateValue("counts", counts, schema.object<PairCounts>("the result of countPairs", "uses"));
  validateOptions(options, TRAIN_OPTIONS);
  const { uses: contextCounts, forms } = counts;
  const { relations = RELATIONS, features: kinds = FEATURE_KINDS, seed = 1, onProgress } = options;
  const associations = RELATIONS.map((relation) => {
    const rows = relations.includes(relation) ? contextCounts.rows : [];
    return new Association({ ...contextCounts, rows }, relation);
  });
  if (associations.every(({ total }) => total === 0))
    throwError(
      `No training pairs: no verb or adjective has a noun with frequency >= ${MIN_NOUN_FREQUENCY}. Use more text, or CoNLL-U with tags and Universal or Stanford relations.`,
      "BAD_INPUT",
    );
  const lists = induceNameLists(contextCounts);
  for (const [name, words] of Object.entries(options.lists ?? {}))
    lists[name] = [...(lists[name] ?? []), ...words.map((word) => word.toLowerCase())];
  const extractStringFeatures = createStringFeatureExtractor(lists);
  const listStringFeatures = (noun: string): string[] =>
    kinds.includes("string") ? extractStringFeatures(noun, true) : [];
  const maxNounCount = options.nouns ?? TRAIN_OPTIONS.nouns.default;
  const space = await learnNounSpace(contextCounts, associations, maxNounCount, listStringFeatures, seed);
  const { names } = contextCounts;
  const pairedNouns = [...names.keys()].filter((noun) =>
    associations.some(({ nounTotals }) => nounTotals[noun] > 0),
  );
  const features = createTrainingFeatures(names, pairedNouns, space, extractStringFeatures, kinds);
  const corrections = new Float32Array(space.nouns.length * VECTOR_WIDTH);
  let fraction = 0;
  function addProgress(relationFraction: number): void {
    fraction += relationFraction / relations.length;
    onProgress?.({ fraction });
  }
  const [object, subject, adjective] = await Array.fromAsync(associations, (association) =>
    trainRelation(association, { space, features, corrections, options, addProgress }),
  );

  const nouns = space.nouns.map((noun) => names[noun]);
  const vectors = new Float32Array(corrections.length);
  for (const row of nouns.keys())
    space.computeVector(row, vectors.subarray(row * VECTOR_WIDTH, (row + 1) * VECTOR_WIDTH));
  for (let index = 0; index < vectors.length; index++) vectors[index] += corrections[index];
  return new SelprefModel({
    nouns: nouns.join("\n"),
    frequencies: Uint32Array.from(space.nouns, (noun) => space.frequencies[noun]),
    vectors: quantizeVectors(vectors, VECTOR_WIDTH),
    classes: Uint16Array.from(space.classes),
    features: features.names.join("\n"),
    lists,
    inflections: {
      noun: learnInflections(forms, "noun", new Set(nouns)),
      verb: learnInflections(forms, "verb", new Set([...associations[0].heads, ...associations[1].heads])),
      adjective: learnInflections(forms, "adjective", new Set(associations[2].heads)),
    },
    relations: { object, subject, adjective },
  });
}
