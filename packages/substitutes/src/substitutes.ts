import {
  type InferOptions,
  pickOptions,
  STRING,
  type Token,
  tokenize,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import { loadEnglishSubstitutor } from "./english.ts";
import { PREDICT_OPTIONS, SEARCH_OPTIONS } from "./spec.ts";
import { gapsOf, type Substitutor } from "./substitutor.ts";

/** The options of `substitutes`. */
export type SubstituteOptions = InferOptions<typeof PREDICT_OPTIONS> & { substitutor?: Substitutor };

/** A token and its substitutes. */
export interface TokenSubstitutes {
  word: string;
  /** The token's UTF-16 offset in the text. */
  offset: number;
  /** By descending probability, which is normalized over the whole vocabulary. */
  substitutes: { word: string; probability: number }[];
}

/** A token's substitutes, as word ids. */
export interface TokenRow {
  textIndex: number;
  /** Undefined for the end of a sentence. */
  token: Token | undefined;
  substituteIds: Uint32Array;
  /** In base 10, by rank. It may be longer than `substituteIds`. */
  logProbabilities: Float32Array;
  /** The token's sentence, with its markers. */
  sentenceIds: Uint32Array;
  /** The token's index in `sentenceIds`. */
  position: number;
}

/**
 * Yields a row for each token of `texts`, in batches, so that memory does not grow with the output. With `withEnds`,
 * each sentence's end gets a row too, and probabilities are normalized over the top substitutes only.
 */
export async function* streamTokenRows(
  texts: readonly string[],
  substitutor: Substitutor,
  options: SubstituteOptions & { withEnds?: boolean },
): AsyncIterable<TokenRow[]> {
  const { model } = substitutor;
  const { tokenized = model.tokenized, withEnds = false } = options;
  const sentences = texts.flatMap((text, textIndex) => {
    const tokenLists = tokenize(text, { tokenized, assumeProse: true });
    return (tokenLists.length > 0 || !withEnds ? tokenLists : [[]]).map((tokens) => {
      const words = tokens.map((token) => token.text);
      return { textIndex, tokens, sentenceIds: model.encode(words, !tokenized) };
    });
  });
  const encoded = sentences.map(({ sentenceIds }) => sentenceIds);
  const gaps = gapsOf(encoded, withEnds ? () => true : undefined);
  const searchOptions = { ...pickOptions(options, SEARCH_OPTIONS), overVocabulary: !withEnds };
  let sentenceIndex = 0;
  let position = 0;
  for await (const { gapCount, top, wordIds, logProbabilities } of substitutor.search(gaps, searchOptions))
    yield Array.from({ length: gapCount }, (_, row) => {
      if (position === sentences[sentenceIndex].tokens.length + Number(withEnds)) {
        sentenceIndex++;
        position = 0;
      }
      const { textIndex, tokens, sentenceIds } = sentences[sentenceIndex];
      const rowIds = wordIds.subarray(row * top, (row + 1) * top);
      return {
        textIndex,
        token: tokens[position++],
        substituteIds: rowIds.subarray(0, rowIds.findLastIndex((id) => id > 0) + 1),
        logProbabilities: logProbabilities.subarray(row * top),
        sentenceIds,
        position,
      };
    });
}

/**
 * Finds the most probable substitutes for each token of `text`: the words that could replace it.
 * @param options `top` substitutes (default 100), under the model of `substitutor` (default: the embedded English).
 * @throws {TallygramError} `BAD_ARGUMENT` if `text` is not a string, or an option is unknown or invalid.
 */
export async function substitutes(
  text: string,
  options: SubstituteOptions = {},
): Promise<TokenSubstitutes[]> {
  validateValue("text", text, STRING);
  validateOptions(options, PREDICT_OPTIONS);
  const substitutor = options.substitutor ?? (await loadEnglishSubstitutor());
  const results: TokenSubstitutes[] = [];
  for await (const rows of streamTokenRows([text], substitutor, options))
    for (const { token, substituteIds, logProbabilities } of rows) {
      const { text: word, offset } = token as Token;
      const ranked = Array.from(substituteIds, (id, rank) => ({
        word: substitutor.model.getWord(id),
        probability: 10 ** logProbabilities[rank],
      }));
      results.push({ word, offset, substitutes: ranked });
    }
  return results;
}
