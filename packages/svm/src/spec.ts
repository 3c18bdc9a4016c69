import { type InferOptions, SEED, schema } from "@tallygram/core/internal/schema";
import type { Examples } from "./examples.ts";

/** The kinds of classifier: binary, one-versus-all, K-SVM, CS-SVM and VAR-SVM. */
export const KINDS = ["binary", "ova", "k", "cs", "var"] as const;
/** The losses: hinge, squared hinge and logistic. The kernel identifies a loss by its index here. */
export const LOSSES = ["l1", "l2", "logistic"] as const;
/** The maximum number of distinct labels in the training examples. */
export const MAX_CLASSES = 10_000;

/** One of {@link KINDS}. */
export type Kind = (typeof KINDS)[number];
/** One of {@link LOSSES}. */
export type Loss = (typeof LOSSES)[number];
/** A feature's index or name. */
export type Feature = number | string;

/** Creates the schema of an object whose keys are labels and whose values pass `test`. */
const createLabelMap = <Value>(name: string, test: (value: never) => boolean) =>
  schema.custom<Readonly<Record<number, Value>>>(
    `an object that maps labels to ${name}`,
    (map) => Object(map) === map && Object.values(map as never[]).every(test),
  );
const FEATURE_LISTS = schema.array(schema.custom<readonly Feature[]>("an array of features", Array.isArray));
const COST = schema.number("the cost of errors", { exclusiveMinimum: 0, default: 1 });

/** Labeled sparse rows. */
export const EXAMPLES = schema.object<Examples>("examples from ExampleBuilder or denseExamples", "labels");
/** A trained classifier. */
export const MODEL = schema.object<{ columnCount: number }>("a LinearModel", "columnCount");

/** The options of `train`. */
export const TRAIN_OPTIONS = {
  kind: schema.enum(KINDS, "the classifier; ova with two classes is binary", { default: "ova" }),
  loss: schema.enum(LOSSES, "the loss (default: l2 for binary and ova, l1 for the rest)"),
  C: COST,
  /** A factor on `C` for the examples of a class, by label. */
  classWeights: createLabelMap<number>("numbers > 0", (weight) => Number.isFinite(weight) && weight > 0),
  /** Gives each class an intercept: regularized like any weight, or unregularized if `free` (`cs` and `var` only). */
  bias: schema.custom<boolean | "free">('a boolean or "free"', (bias) => bias === "free" || bias === !!bias),
  /** For `cs` and `var`: the class-specific features, by label. Every other feature has a weight for each class. */
  classFeatures: createLabelMap<readonly Feature[]>("arrays of features", Array.isArray),
  /** For `var`: the groups of features whose weights' variance is penalized. Default: one group of all features. */
  groups: FEATURE_LISTS,
  /** Each list adds a feature that is the sum of its members, as in the `+` systems of Bergsma (2010). */
  sums: FEATURE_LISTS,
  tolerance: schema.number("the relative duality gap at which to stop", {
    exclusiveMinimum: 0,
    default: 0.001,
  }),
  maxPasses: schema.number("the maximum passes over the data (default: 2000, and more for small data)", {
    exclusiveMinimum: 0,
  }),
  seed: schema.integer(SEED.description, { minimum: 0, maximum: 2 ** 32 - 1 }),
};

/** The options of `tune`. It ignores `C`, so that one object can serve both functions. */
export const TUNE_OPTIONS = {
  ...TRAIN_OPTIONS,
  /** Held-out examples on which to measure accuracy. Default: cross-validate the training examples. */
  development: EXAMPLES,
  folds: schema.integer("search for C by cross-validation with this many folds", { minimum: 2, default: 5 }),
  /** The values of `C` to try. Default: steps of about 3 from a very low value, until accuracy stops improving. */
  costs: schema.array(COST),
  calibrate: schema.boolean("fit probabilities to the held-out scores"),
};

/** The options of `train`. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
/** The options of `tune`. */
export type TuneOptions = InferOptions<typeof TUNE_OPTIONS>;
