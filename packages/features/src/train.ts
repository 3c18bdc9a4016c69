import { Counter, type InferOptions, schema, throwError, validateOptions } from "@tallygram/core/internal";
import { ExampleBuilder, type Examples, selectRows, type TuneOptions, tune } from "@tallygram/svm/internal";
import { type ClassifierData, NEGATIVE_LABEL, POSITIVE_LABEL } from "./classifier.ts";
import { type AddFeature, extractAllFeatures, type FeatureExtractor, hashFeature } from "./sink.ts";
import { COMMON_TRAIN_OPTIONS, FEATURE_KINDS } from "./spec.ts";

const FIT_OPTIONS = {
  features: COMMON_TRAIN_OPTIONS.features,
  isSymmetric: schema.boolean("reversing an example negates its features, so the bias is 0"),
  minCount: schema.integer("drop features that occur fewer times (default: 1)", { minimum: 1 }),
  /** Returns additional SVM options. `findColumns` maps feature names to the SVM's column indices. */
  svm: schema.callback<(findColumns: (names: readonly string[]) => number[]) => TuneOptions>(),
  seed: COMMON_TRAIN_OPTIONS.seed,
};

/** The options of `fitClassifier`. */
export type FitOptions = InferOptions<typeof FIT_OPTIONS>;

const MIN_CLASS_SIZE = 2;
/** With more examples, C is chosen on a held-out tenth instead of by cross-validation, and small weights are pruned. */
const LARGE_DATA_SIZE = 20_000;
const PRUNE_THRESHOLD = 0.004;
const C_VALUES = [0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3];

/** Returns the feature matrix of `examples`, and the column of each feature hash. */
async function buildRows<Example>(
  extractFeatures: FeatureExtractor<Example>,
  examples: readonly Example[],
  labels: readonly boolean[],
  { features = FEATURE_KINDS, minCount = 1 }: FitOptions,
): Promise<{ rows: Examples; columns: Map<number, number> }> {
  const frequencies = new Counter<number>();
  if (minCount > 1)
    await extractAllFeatures(extractFeatures, examples, features, (feature) =>
      frequencies.add(hashFeature(feature)),
    );
  const columns = new Map<number, number>();
  const builder = new ExampleBuilder();
  const row = new Counter<number>();
  let rowCount = 0;
  const add: AddFeature = (feature, value = 1) => {
    const key = hashFeature(feature);
    if (value !== 0 && (minCount === 1 || frequencies.getCount(key) >= minCount))
      row.add(columns.getOrInsert(key, columns.size), value);
  };
  function end(): void {
    for (const column of Uint32Array.from(row.keys()).sort()) builder.push(column, row.getCount(column));
    builder.endRow(labels[rowCount++] ? POSITIVE_LABEL : NEGATIVE_LABEL);
    row.clear();
  }
  await extractAllFeatures(extractFeatures, examples, features, add, { end });
  return { rows: builder.build(), columns };
}

export async function fitClassifier<Example>(
  extractFeatures: FeatureExtractor<Example>,
  examples: readonly Example[],
  labels: readonly boolean[],
  options: FitOptions = {},
): Promise<ClassifierData> {
  validateOptions(options, FIT_OPTIONS);
  const { features = FEATURE_KINDS, seed = 1, isSymmetric = false } = options;
  const positiveCount = labels.filter(Boolean).length;
  const minoritySize = Math.min(positiveCount, labels.length - positiveCount);
  if (minoritySize < MIN_CLASS_SIZE)
    throwError(
      `Training needs at least ${MIN_CLASS_SIZE} examples per class; one has ${minoritySize}.`,
      "BAD_INPUT",
    );

  const { rows, columns } = await buildRows(extractFeatures, examples, labels, options);
  const isLarge = labels.length > LARGE_DATA_SIZE;
  // Adjacent examples come from the same document and are correlated, so they are held out in blocks of 512.
  function selectSplit(isHeldOut: boolean): Examples {
    const indices = [...labels.keys()].filter((row) => ((row >> 9) % 10 === 0) === isHeldOut);
    return selectRows(rows, indices);
  }
  const { model } = await tune(isLarge ? selectSplit(false) : rows, {
    kind: "binary",
    bias: !isSymmetric,
    costs: C_VALUES,
    tolerance: 0.01,
    folds: Math.min(5, labels.length),
    development: isLarge ? selectSplit(true) : undefined,
    calibrate: true,
    seed,
    ...options.svm?.((names) => names.flatMap((name) => columns.get(hashFeature(name)) ?? [])),
  });

  const { matrix, calibration } = model.data;
  const sign = model.labels[0] === POSITIVE_LABEL ? 1 : -1;
  // With few examples the fitted scale can be <= 0, which would invert the SVM's predictions.
  const { scale, offset } = calibration && calibration.scale > 0 ? calibration : { scale: 0.1, offset: 0 };
  // Row 0 of `matrix` is the bias.
  const getRowWeight = (row: number): number =>
    sign * scale * ((model.columnCount === 1 ? matrix[row] : matrix[2 * row] - matrix[2 * row + 1]) || 0);
  const getWeight = (key: number): number => getRowWeight(1 + (columns.get(key) as number));
  const keys = Uint32Array.from(columns.keys())
    .filter((key) => !isLarge || Math.abs(getWeight(key)) > PRUNE_THRESHOLD)
    .sort();
  const bias = isSymmetric ? 0 : getRowWeight(0) + sign * offset;
  return { kinds: [...features], keys, weights: Float32Array.from(keys, getWeight), bias };
}
