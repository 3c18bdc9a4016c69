import { cluster } from "@tallygram/context-net/vectors";
import {
  combineHashes,
  createRandom,
  hashString,
  isTextCounted,
  schema,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import {
  buildCountTable,
  CountClassifierModel,
  countTagPatterns,
  fitClassifier,
  TaskCounts,
} from "@tallygram/features/internal";
import { addVector, toUnitLength } from "@tallygram/numeric";
import {
  type AdjectivePair,
  CELLS_PER_PAIR,
  CLUSTERING_KEYS,
  COLUMN,
  countNgrams,
  createFeatureExtractor,
  type LeaveOneOutCounts,
  TAG_PATTERNS,
} from "../features.ts";
import { TASK } from "../model.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";

/** The number of classes in each clustering. Class numbers are stored as counts, which are exact only below 64. */
const CLASS_COUNTS = [16, 63, 63, 63];

/** Returns the entries of a model's count table: the counts of `TAG_PATTERNS`, and each adjective's class numbers. */
async function countEntries({ untagged }: TaskCounts, options: TrainOptions): Promise<Map<number, number>> {
  const entries = await countTagPatterns(untagged, Object.values(TAG_PATTERNS));
  const vectors = options.vectors ?? (await (await import("@tallygram/syntax")).sharedModel()).data.vectors;
  const { width } = vectors;
  const hashes = new TextDecoder().decode(vectors.words).split("\n").slice(0, -1).map(hashString);
  const adjectiveRows = [...hashes.keys()].filter(
    (row) => !untagged.tags || entries.has(TAG_PATTERNS.unigram.computeKey(hashes[row])),
  );
  const points = new Float32Array(adjectiveRows.length * width);
  for (const [point, row] of adjectiveRows.entries()) {
    addVector(vectors, row, points, point * width);
    toUnitLength(points.subarray(point * width, (point + 1) * width));
  }
  for (const [index, key] of CLUSTERING_KEYS.entries()) {
    const classes = await cluster(points, width, CLASS_COUNTS[index], (options.seed ?? 1) + index);
    for (const [point, row] of adjectiveRows.entries())
      entries.set(combineHashes(key, hashes[row]), classes[point] + 1);
  }
  return entries;
}

function reversePair({ first, second, noun, selfCounts }: AdjectivePair): AdjectivePair {
  const reversedCounts =
    selfCounts &&
    Object.fromEntries(Object.entries(selfCounts).map(([name, counts]) => [name, counts.toReversed()]));
  return { first: second, second: first, noun, selfCounts: reversedCounts as LeaveOneOutCounts };
}

export async function trainAdjOrder(
  pairs: readonly AdjectivePair[],
  options: TrainOptions = {},
): Promise<CountClassifierModel> {
  validateValue("pairs", pairs, schema.array(schema.object<AdjectivePair>("an adjective pair", "first")));
  validateOptions(options, TRAIN_OPTIONS);
  const { features, seed = 1 } = options;
  const counts = await TaskCounts.resolve(options.counts);
  const countTable = await buildCountTable(options.reuseFrom, () => countEntries(counts, options));
  const { table } = await countNgrams(pairs, counts, countTable);
  const hasCount = (_: AdjectivePair, row: number): boolean =>
    table[CELLS_PER_PAIR * row + COLUMN.tagged] + table[CELLS_PER_PAIR * row + COLUMN.untagged] > 0;
  const isCounted = isTextCounted(pairs.map(hasCount), { threshold: 0.85, isInclusive: true });
  const random = createRandom(seed);
  const labels = pairs.map((_, index) => index % 2 === 0);
  const examples = pairs.map((pair, index) => {
    // The noun is dropped from half of the examples, because it is optional in prediction.
    const noun = random() < 0.5 ? pair.noun : undefined;
    const example = { ...pair, noun, selfCounts: isCounted ? pair.selfCounts : undefined };
    return labels[index] ? example : reversePair(example);
  });
  const extractFeatures = createFeatureExtractor(counts, countTable);
  const fitOptions = { features, seed, isSymmetric: true, minCount: 3 };
  const classifier = await fitClassifier(extractFeatures, examples, labels, fitOptions);
  return new CountClassifierModel(TASK, { classifier, sums: countTable.data });
}
