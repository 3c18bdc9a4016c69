import { type CountIndex, cacheLoader } from "@tallygram/core/internal";
import type { Substitutor } from "@tallygram/substitutes";
import { loadDefaultCounts, sharedModel, type WordChoiceModel } from "@tallygram/word-choice/internal";

/** Paths from the server's options. A request can never supply a path. */
export interface ResourcePaths {
  store?: string;
  model?: string;
}

/** What a worker thread loads once and shares among requests. */
export interface Resources {
  counts: CountIndex;
  model: WordChoiceModel;
  /** Estimates a language model from the store on the first call. Without a store, each task uses its default. */
  getSubstitutor(): Promise<Substitutor | undefined>;
}

export async function loadResources({ store, model }: ResourcePaths): Promise<Resources> {
  const counts =
    store === undefined
      ? ((await loadDefaultCounts()) as CountIndex)
      : await (await import("@tallygram/ngram-store")).openStore(store);
  const getSubstitutor = cacheLoader(async () => {
    if (store === undefined) return undefined;
    const { estimate, Substitutor } = await import("@tallygram/substitutes");
    return new Substitutor(await estimate(counts));
  });
  return { counts, model: await sharedModel(model), getSubstitutor };
}
