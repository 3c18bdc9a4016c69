import { hashString } from "@tallygram/core/internal";

/** The source of a feature: n-gram counts, the words themselves, or another model such as word classes or a parser. */
export type FeatureKind = "ngm" | "lex" | "model";

/** Receives a feature, identified by its name or by the hash of its name, with a `value` that defaults to 1. */
export type AddFeature = (feature: number | string, value?: number) => void;

/** Receives the features of one example at a time, through one function for each {@link FeatureKind}. */
export interface FeatureSink extends Record<FeatureKind, AddFeature> {
  /** Ends the current example. */
  end(): void;
  /**
   * Starts a group of features that depend on a single word. A sink that computes scores stores the group's score in
   * `cache[slot]`. Returns false if that score was used: the caller must then skip the group and `endCachedGroup`.
   */
  beginCachedGroup(cache: number[], slot: number): boolean;
  /** Ends the group that `beginCachedGroup` started. */
  endCachedGroup(cache: number[], slot: number): void;
}

/** Emits the features of each of `examples` to `sink`, and calls `sink.end()` after each example. */
export type FeatureExtractor<Example> = (
  examples: readonly Example[],
  sink: FeatureSink,
) => void | Promise<void>;

/**
 * Small enough that a batch's count table fits in the CPU cache, and that its objects never leave the young generation.
 */
export const BATCH_SIZE = 128;

export function hashFeature(feature: number | string): number {
  return typeof feature === "string" ? hashString(feature) : feature;
}

/** Runs `extractFeatures` on `examples` in batches. Features of the given `kinds` go to `add`; others are discarded. */
export async function extractAllFeatures<Example>(
  extractFeatures: FeatureExtractor<Example>,
  examples: readonly Example[],
  kinds: readonly FeatureKind[],
  add: AddFeature,
  hooks?: Partial<Omit<FeatureSink, FeatureKind>>,
): Promise<void> {
  const noop = (): void => {};
  const kindNames: FeatureKind[] = ["ngm", "lex", "model"];
  const [ngm, lex, model] = kindNames.map((kind) => (kinds.includes(kind) ? add : noop));
  const sink = { ngm, lex, model, end: noop, beginCachedGroup: () => true, endCachedGroup: noop, ...hooks };
  for (let start = 0; start < examples.length; start += BATCH_SIZE)
    await extractFeatures(examples.slice(start, start + BATCH_SIZE), sink);
}
