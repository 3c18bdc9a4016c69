import {
  assertInteger,
  type CountIndex,
  DEFAULT_NORMALIZATION,
  MAX_ORDER,
  NO_WORD,
  SENTENCE_END,
  SENTENCE_START,
  SENTENCES,
  schema,
  throwError,
  Vocabulary,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import * as spec from "../spec.ts";
import { adjustCounts } from "./adjust-counts.ts";
import { assertNgramCount, buildTrie, NgramList } from "./build-trie.ts";
import { KneserNey } from "./kneser-ney.ts";
import { addWord, LanguageModel, MARKERS, UNKNOWN_WORD } from "./language-model.ts";

/** Builds a Kneser-Ney model from `lists` of counts that were pruned at `minCount`. Empties `lists` to free memory. */
function buildModel(
  vocabulary: Vocabulary,
  lists: NgramList[],
  minCount: number,
  tokenized = false,
): LanguageModel {
  const [startId] = MARKERS.map((marker) => addWord(vocabulary, marker));
  const { levels, rowNodes } = buildTrie(lists, vocabulary.size);
  const counts = lists.map(({ values, length }, depth) => {
    const nodeCounts = new Float64Array(levels[depth].suffixes.length);
    for (let row = 0; row < length; row++) nodeCounts[rowNodes[depth][row]] += values[row];
    return nodeCounts;
  });
  lists.length = rowNodes.length = 0;
  const weights = new KneserNey(levels, adjustCounts({ levels, counts, minCount, startId }), startId);
  return new LanguageModel(vocabulary, levels, weights, { tokenized, isRanked: true });
}

/**
 * Estimates a Kneser-Ney model from `source`, an open store or pack, which may be pruned.
 * @param options `order` defaults to 4, or to the order of `source` if that is lower.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid option, such as an `order` above that of `source`;
 * `BAD_INPUT` if no word has the minimum count; `LIMIT_EXCEEDED` past 250 million n-grams.
 */
export async function estimate(
  source: CountIndex,
  options: spec.StoreEstimateOptions = {},
): Promise<LanguageModel> {
  validateValue("source", source, schema.object<CountIndex>("an open store or pack", "rows"));
  validateOptions(options, spec.ESTIMATE_OPTIONS);
  const { order = Math.min(spec.DEFAULT_ORDER, source.order), minCount = 1, minWordCount = 1 } = options;
  if (order > source.order)
    throwError(`\`order\` must be <= ${source.order}, the order of the counts; received ${order}.`);
  const ngramCounts = source.ngramsByOrder.slice(0, order);
  const totalRowCount = ngramCounts.reduce((sum, count) => sum + count);
  if (minCount === 1) assertNgramCount(totalRowCount);

  const vocabulary = new Vocabulary(source.normalisation);
  const modelIds = new Uint32Array(source.vocabulary.size + 1);
  const markerIds = [SENTENCE_START, SENTENCE_END].map((marker) => source.wordId(marker));
  const wordCounts = new Float64Array(modelIds.length);
  for await (const rows of source.rows({ order: 1 }))
    for (let row = 0; row < rows.length; row++) wordCounts[rows.word(row, 0)] = rows.count(row);
  const threshold = Math.max(minCount, minWordCount);
  let prunedTokenCount = source.fingerprint.tokens;
  for (let id = 1; id < wordCounts.length; id++) {
    if (wordCounts[id] >= minCount) prunedTokenCount -= wordCounts[id];
    // An imported word may have no unigram count.
    if (wordCounts[id] >= threshold || wordCounts[id] === 0 || markerIds.includes(id))
      modelIds[id] = addWord(vocabulary, source.vocabulary.word(id));
  }
  if (vocabulary.size === 0)
    throwError(`No word has a count >= ${threshold}. Lower \`minCount\` and \`minWordCount\`.`, "BAD_INPUT");
  const unknownId = addWord(vocabulary, UNKNOWN_WORD);

  const lists = ngramCounts.map(
    (count, depth) => new NgramList(depth + 1, minCount === 1 ? count + 1 : undefined),
  );
  const ids = new Uint32Array(MAX_ORDER);
  let readRowCount = 0;
  for await (const rows of source.rows({ order, minCounts: ngramCounts.map(() => minCount) })) {
    for (let row = 0; row < rows.length; row++) {
      const length = rows.order(row);
      for (let index = 0; index < length; index++) ids[index] = modelIds[rows.word(row, index)] || unknownId;
      lists[length - 1].add(ids, 0, rows.count(row));
    }
    readRowCount += rows.length;
    options.onProgress?.({ fraction: readRowCount / totalRowCount / 3 });
  }
  // The tokens of pruned words estimate the frequency of unknown words in new text.
  if (prunedTokenCount > 0) lists[0].add(Uint32Array.of(unknownId), 0, prunedTokenCount);
  const { fingerprint, normalisation } = source;
  return buildModel(vocabulary, lists, Math.max(minCount, fingerprint.minCount), normalisation.tokenized);
}

/**
 * Estimates a Kneser-Ney model from `sentences` of tokens, which it lowercases and whose digits it folds to 0.
 * @param options `order` defaults to 4. Words with a count below `minWordCount` become `<unk>`.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `LIMIT_EXCEEDED` past 250 million n-grams.
 */
export function estimateFromText(
  sentences: spec.Sentences,
  options: spec.EstimateOptions = {},
): LanguageModel {
  validateValue("sentences", sentences, SENTENCES);
  validateOptions(options, spec.ESTIMATE_FROM_TEXT_OPTIONS);
  const { order = spec.DEFAULT_ORDER, minWordCount = 1 } = options;
  assertInteger("order", order, 1, MAX_ORDER);
  const tokenCount = sentences.reduce((sum, { length }) => sum + length + 2, 0);
  assertNgramCount(order * tokenCount);

  const allWords = new Vocabulary(DEFAULT_NORMALIZATION);
  const [startId, endId] = [SENTENCE_START, SENTENCE_END].map((marker) => addWord(allWords, marker));
  const textIds = new Uint32Array(tokenCount);
  let position = 0;
  for (const sentence of sentences) {
    textIds[position++] = startId;
    for (const word of sentence) {
      const id = addWord(allWords, word);
      textIds[position++] = id > endId && !/\s/.test(word) ? id : NO_WORD;
    }
    textIds[position++] = endId;
  }

  // Renumber the words by descending count.
  const counts = new Uint32Array(allWords.size + 1);
  for (const id of textIds) counts[id]++;
  const vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  const modelIds = new Uint32Array(counts.length).fill(addWord(vocabulary, UNKNOWN_WORD));
  const isRetained = (id: number): boolean => id !== NO_WORD && (counts[id] >= minWordCount || id <= endId);
  for (const id of [...counts.keys()].filter(isRetained).sort((a, b) => counts[b] - counts[a]))
    modelIds[id] = addWord(vocabulary, allWords.word(id));
  const ids = textIds.map((id) => modelIds[id]);

  const lists = Array.from({ length: order }, (_, depth) => new NgramList(depth + 1, tokenCount));
  for (let start = 0; start < tokenCount; start++)
    for (let depth = 0; depth < order; depth++) {
      lists[depth].add(ids, start, 1);
      if (textIds[start + depth] === endId) break;
    }
  return buildModel(vocabulary, lists, 1);
}
