import { cacheLoader } from "@tallygram/core/internal";
import type { SourceVocabulary } from "./node/compact-model.ts";
import { Substitutor } from "./substitutor.ts";

/** Loads the vocabulary of the embedded English counts, once. */
export const loadEnglishVocabulary: () => Promise<SourceVocabulary> = cacheLoader(async () =>
  (await import("@tallygram/english")).englishWords(),
);

/** Loads a `Substitutor` for the shipped 4-gram model of the embedded counts, once. */
export const loadEnglishSubstitutor: () => Promise<Substitutor> = cacheLoader(async () => {
  const [{ LANGUAGE_MODEL }, { readLanguageModel }] = await Promise.all([
    import("@tallygram/english"),
    import("./node/compact-model.ts"),
  ]);
  return new Substitutor(await readLanguageModel(LANGUAGE_MODEL, loadEnglishVocabulary));
});
