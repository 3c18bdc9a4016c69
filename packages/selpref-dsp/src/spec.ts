import { type InferOptions, ON_PROGRESS, SEED, schema, THREADS } from "@tallygram/core/internal/schema";

/** The relations of a noun to its head: object or subject of a verb, or modified by an adjective. */
export const RELATIONS = ["object", "subject", "adjective"] as const;
/** The kinds of feature that `trainSelpref` can use. */
export const FEATURE_KINDS = ["cooccurrence", "string", "class"] as const;
/** The maximum length of a head or a noun, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 1000;
/** The `head` argument. */
export const HEAD = schema.string("the verb or adjective", { maxLength: MAX_TEXT_LENGTH });
/** The `noun` argument. */
export const NOUN = schema.string("the noun or noun phrase", { maxLength: MAX_TEXT_LENGTH });

/** The options of a model's `plausible` and `rankAntecedents`. */
export const RELATION_OPTIONS = {
  relation: schema.enum(RELATIONS, "the relation of the noun to its head", { default: "object" }),
};
/** The options of a model's `bestNouns` and `similar`. */
export const LIST_OPTIONS = {
  ...RELATION_OPTIONS,
  top: schema.integer("the maximum number of results", { minimum: 0, default: 10 }),
};
/** The options of `plausible`. */
export const PREDICT_OPTIONS = { ...RELATION_OPTIONS, model: schema.model() };

const createObjectSchema = <Value>(name: string) =>
  schema.custom<Value>(name, (value) => value instanceof Object && !Array.isArray(value));

/** The options of `trainSelpref`. */
export const TRAIN_OPTIONS = {
  relations: schema.array(schema.enum(RELATIONS), "the relations to train (default: all)"),
  features: schema.array(schema.enum(FEATURE_KINDS), "the kinds of feature (default: all)"),
  /** Lists of names, which are added to those induced from the corpus. */
  lists: createObjectSchema<Record<string, readonly string[]>>("an object of word lists"),
  nouns: schema.integer("the maximum number of nouns with vectors and counts", {
    minimum: 1,
    default: 300_000,
  }),
  /** By relation, the minimum count of a stored pair. Rarer pairs still train the SVMs. Default: 1. */
  minCounts: createObjectSchema<Partial<Record<Relation, number>>>("an object of counts by relation"),
  weights: schema.integer("the maximum number of string and class weights per SVM", {
    minimum: 0,
    default: 100,
  }),
  /** From `createPseudoTest`: the pairs that must not be sampled as negatives. */
  heldOutPairs: schema.object<Map<number, Set<number>>>("a Map", "get"),
  threads: THREADS,
  seed: SEED,
  onProgress: ON_PROGRESS,
};

/** One of {@link RELATIONS}. */
export type Relation = (typeof RELATIONS)[number];
/** See {@link RELATION_OPTIONS}. */
export type RelationOptions = InferOptions<typeof RELATION_OPTIONS>;
/** See {@link LIST_OPTIONS}. */
export type ListOptions = InferOptions<typeof LIST_OPTIONS>;
/** See {@link TRAIN_OPTIONS}. */
export type TrainOptions = InferOptions<typeof TRAIN_OPTIONS>;
