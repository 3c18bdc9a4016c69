import { isTextCounted, SENTENCES, tokenize, validateValue } from "@tallygram/core/internal";
import { encodeText } from "./encode-text.ts";
import { loadEnglishSubstitutor, loadEnglishVocabulary } from "./english.ts";
import { estimateFromText } from "./lm/estimate.ts";
import type { LanguageModel } from "./lm/language-model.ts";
import { findNode, NO_NODE } from "./lm/trie.ts";
import type { Sentences } from "./spec.ts";
import { Substitutor } from "./substitutor.ts";

/** Text counts as English if `MIN_FREQUENT_FRACTION` of its words have at most this rank in the embedded counts. */
const MAX_FREQUENT_RANK = 1000;
const MIN_FREQUENT_FRACTION = 0.35;
const MAX_SAMPLE_SENTENCES = 2000;

function sampleEvenly(sentences: Sentences): Sentences {
  const stride = Math.ceil(sentences.length / MAX_SAMPLE_SENTENCES);
  return sentences.filter((_, index) => index % stride === 0);
}

async function isEnglish(sentences: Sentences): Promise<boolean> {
  const { vocabulary } = await loadEnglishVocabulary();
  const words = sampleEvenly(sentences).flatMap((tokens) => tokens.filter((token) => /\p{L}/u.test(token)));
  const ranks = words.map((word) => vocabulary.getId(word, 0, word.length, false));
  const frequentCount = ranks.filter((rank) => rank > 0 && rank <= MAX_FREQUENT_RANK).length;
  return frequentCount >= MIN_FREQUENT_FRACTION * words.length;
}

/** Yields whether `model` has each highest-order n-gram of a sample of `sentences`. */
function* lookUpNgrams(model: LanguageModel, sentences: Sentences): Iterable<boolean> {
  const { levels, order } = model;
  for (const ids of encodeText(model, sampleEvenly(sentences)))
    for (let end = order; end <= ids.length; end++) yield findNode(levels, ids, end - order, end) !== NO_NODE;
}

/** Tokenizes `input` if it is a string, and otherwise validates it as sentences of tokens. */
export function resolveSentences(input: string | Sentences, tokenized?: boolean): Sentences {
  if (typeof input === "string")
    return tokenize(input, { tokenized }).map((tokens) => tokens.map(({ text }) => text));
  validateValue("input", input, SENTENCES);
  return input;
}

/** Selects the language model for a task that learns from its whole input. */
export interface SourceOptions {
  /** Default: the embedded English model for English text, and otherwise a model estimated from the text. */
  substitutor?: Substitutor;
  /** More sentences of the language. The model is then estimated from them and the text. */
  raw?: Sentences;
}

/** Returns the substitutor for `sentences`, and whether its model was estimated from them. */
export async function resolveSubstitutor(
  sentences: Sentences,
  { substitutor, raw }: SourceOptions,
): Promise<{ substitutor: Substitutor; hasSeenText: boolean }> {
  if (substitutor)
    return { substitutor, hasSeenText: isTextCounted(lookUpNgrams(substitutor.model, sentences)) };
  if (!raw && (await isEnglish(sentences)))
    return { substitutor: await loadEnglishSubstitutor(), hasSeenText: false };
  const model = estimateFromText([...sentences, ...(raw ?? [])], { minWordCount: 2 });
  return { substitutor: new Substitutor(model), hasSeenText: true };
}
