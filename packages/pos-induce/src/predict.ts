import { buildContingencyTable, type Counter, throwError, validateOptions } from "@tallygram/core/internal";
import { resolveSentences, type Sentences } from "@tallygram/substitutes/internal";
import { refineClasses } from "./exchange.ts";
import { type IndexedText, indexText } from "./indexed-text.ts";
import { kMeans } from "./k-means.ts";
import type { Points } from "./kernel.ts";
import { buildBigramPairs, buildSubstitutePairs } from "./pairs.ts";
import { countTokens, sampleSubstitutes } from "./samples.ts";
import { scode } from "./scode.ts";
import { type InduceOptions, MAX_TOKENS, PREDICT_OPTIONS } from "./spec.ts";
import { averageByWord, buildInstanceVectors, buildSubstituteVectors } from "./token-vectors.ts";

/** The result of `induce`. */
export interface Induced {
  /** Each sentence's tokens, and the class of each, from 0. */
  sentences: { tokens: readonly string[]; clusters: number[] }[];
  /** The distinct words, by descending frequency. */
  words: string[];
  /** The vector of each of `words`. */
  vectors: Points;
  /** The most frequent class of each of `words`. */
  classes: Uint32Array;
}

/** A text has few bigrams, so S-CODE makes enough passes for about this many updates. */
const BIGRAM_UPDATE_COUNT = 30_000_000;
/** The fraction of the reported progress that the substitute search takes. */
const SEARCH_FRACTION = 0.7;

/** Returns a vector for each word, and one for each token if the method clusters tokens. */
async function embedText(
  sentences: Sentences,
  text: IndexedText,
  options: InduceOptions,
): Promise<{ wordVectors: Points; tokenVectors?: Points }> {
  const { method, seed, byInstance, features = true } = options;
  const scaleProgress = (start: number, length: number) => (progress: { fraction: number }) =>
    options.onProgress?.({ fraction: start + length * progress.fraction });
  if (method === "bigrams") {
    const passes = Math.min(100, Math.ceil(BIGRAM_UPDATE_COUNT / text.ids.length));
    const onProgress = scaleProgress(0, 0.9);
    return { wordVectors: (await scode(buildBigramPairs(text).ids, { seed, passes, onProgress })).first };
  }
  const sampleOptions = { ...options, onProgress: scaleProgress(0, SEARCH_FRACTION) };
  if (method === "vectors") {
    const tokenVectors = await buildSubstituteVectors(sentences, sampleOptions);
    return { wordVectors: averageByWord(text, tokenVectors), tokenVectors };
  }
  const samples = options.samples ?? (await sampleSubstitutes(sentences, sampleOptions));
  const pairs = buildSubstitutePairs(text, samples, features);
  const embedding = await scode(pairs.ids, { seed, onProgress: scaleProgress(SEARCH_FRACTION, 0.2) });
  const tokenVectors = byInstance ? buildInstanceVectors(text, samples, pairs, embedding) : undefined;
  return { wordVectors: embedding.first, tokenVectors };
}

/**
 * Clusters the words of `input` into classes, without labels.
 * @param input A text, or sentences as lists of tokens.
 * @param options `clusters` is the number of classes (default 45). The same `seed` gives the same result.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` past 10 million tokens.
 */
export async function induce(input: string | Sentences, options: InduceOptions = {}): Promise<Induced> {
  validateOptions(options, PREDICT_OPTIONS);
  const { clusters = PREDICT_OPTIONS.clusters.default, method = PREDICT_OPTIONS.method.default } = options;
  const { byInstance, seed, exchange = true } = options;
  if (byInstance && method === "bigrams")
    throwError("`byInstance` requires `method` to be scode or vectors; received bigrams.");
  const sentences = resolveSentences(input, options.tokenized);
  const tokenCount = countTokens(sentences);
  if (tokenCount > MAX_TOKENS) {
    const hint = "Pass a part of it, with a language model estimated from all of it.";
    throwError(`The text has ${tokenCount} tokens; the maximum is ${MAX_TOKENS}. ${hint}`, "LIMIT_EXCEEDED");
  }

  const text = indexText(sentences);
  const { wordVectors: vectors, tokenVectors } = await embedText(sentences, text, options);
  const tokenClasses = tokenVectors && (await kMeans(tokenVectors, clusters, { seed, restarts: 8 }));
  let classes: Uint32Array;
  if (tokenClasses) {
    const table = buildContingencyTable(text.ids, tokenClasses);
    classes = Uint32Array.from(text.words, (_, id) => (table.get(id) as Counter<number>).getKeysByCount()[0]);
  } else {
    classes = await kMeans(vectors, clusters, { seed, weights: text.counts });
    if (method === "scode" && exchange) refineClasses(text, vectors, classes);
  }
  const labels = tokenClasses && byInstance ? tokenClasses : text.ids.map((id) => classes[id]);
  let position = 0;
  const labeled = sentences.map((tokens) => ({ tokens, clusters: tokens.map(() => labels[position++]) }));
  return { sentences: labeled, words: text.words, vectors, classes };
}
