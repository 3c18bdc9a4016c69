// Word vectors from positional co-occurrence counts: the square roots of the counts, reduced by singular value
// decomposition (after Stratos, Collins and Hsu 2015).

import {
  createScanner,
  DEFAULT_NORMALIZATION,
  ensureCapacity,
  NO_WORD,
  Vocabulary,
} from "@tallygram/core/internal";
import { validateOptions, validateValue } from "@tallygram/core/internal/schema";
import { quantizeVectors, type VectorTable } from "@tallygram/numeric";
import { hashSuffix } from "../encoding.ts";
import { TEXTS, type Texts, WORD_VECTOR_OPTIONS, type WordVectorOptions } from "../spec.ts";
import { factorise, type SparseRow } from "./factorise.ts";

/** A quantized vector for each word. Stored in model files. */
export type WordVectors = VectorTable & {
  /** The words in row order, by descending frequency, as newline-terminated UTF-8 with case and digits folded. */
  words: Uint8Array;
};

/** The number of elements in a vector from `learnWordVectors`. */
export const WORD_VECTOR_WIDTH = 64;
const CONTEXT_OFFSETS = [-2, -1, 1, 2];
/** This many of the most frequent context words have a column each. The others share columns by suffix hash. */
const WORD_COLUMNS = 6000;
const SUFFIX_COLUMNS = 256;
const COLUMNS_PER_OFFSET = 1 + WORD_COLUMNS + SUFFIX_COLUMNS;
const MIN_COUNT = 3;
/** A more frequent word is subsampled, which changes its vector little. */
const MAX_OCCURRENCES = 50_000;
/** The rest of the text is ignored, which bounds the memory at about 2 GB. */
const MAX_TOKENS = 2 ** 27 - 8;

interface Corpus {
  vocabulary: Vocabulary;
  /** The word id of each token, with two `NO_WORD`s around each sentence. */
  ids: Uint32Array;
  /** Three counts per word id: all occurrences, those that are not sentence-initial, and the capitalized of those. */
  counts: Uint32Array;
}

const isUppercase = (character: string): boolean =>
  character <= "z" ? character >= "A" && character <= "Z" : character !== character.toLowerCase();

async function readCorpus(texts: Texts, tokenized?: boolean): Promise<Corpus> {
  const vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  let ids = new Uint32Array(1024);
  let counts = new Uint32Array(1024);
  let length = 0;
  for await (const text of texts) {
    for (const scanner = createScanner(text, { tokenized }); scanner.next() && length < MAX_TOKENS;) {
      const id = vocabulary.getId(text, scanner.start, scanner.end, true);
      ids = ensureCapacity(ids, length + 5);
      counts = ensureCapacity(counts, 3 * id + 3);
      counts[3 * id]++;
      if (scanner.opensSentence) length += 2;
      else {
        counts[3 * id + 1]++;
        if (isUppercase(text[scanner.start])) counts[3 * id + 2]++;
      }
      ids[length++] = id;
    }
    if (length >= MAX_TOKENS) break;
  }
  return { vocabulary, ids: ids.subarray(0, length + 2), counts };
}

/** Yields the positions of each of `rankedIds`: at most `MAX_OCCURRENCES`, sampled evenly across the text. */
function* samplePositions({ vocabulary, ids, counts }: Corpus, rankedIds: number[]): Iterable<Uint32Array> {
  const cursors = new Uint32Array(vocabulary.size + 1);
  const ends = new Uint32Array(vocabulary.size + 1);
  let total = 0;
  for (const id of rankedIds) {
    cursors[id] = total;
    total += Math.min(counts[3 * id], MAX_OCCURRENCES);
    ends[id] = total;
  }
  const starts = cursors.slice();
  const positions = new Uint32Array(total);
  // Each occurrence adds the word's sampling rate to its accumulator, and each sample subtracts 1.
  const accumulators = new Float32Array(vocabulary.size + 1).fill(1);
  for (let position = 0; position < ids.length; position++) {
    const id = ids[position];
    if (cursors[id] === ends[id]) continue;
    accumulators[id] += Math.min(1, MAX_OCCURRENCES / counts[3 * id]);
    if (accumulators[id] < 1) continue;
    accumulators[id]--;
    positions[cursors[id]++] = position;
  }
  for (const id of rankedIds) yield positions.subarray(starts[id], cursors[id]);
}

/** Yields a row of weighted context counts for each of `rankedIds`. */
function* buildCooccurrenceRows(corpus: Corpus, rankedIds: number[]): Iterable<SparseRow> {
  const { vocabulary, ids } = corpus;
  const columnById = new Uint16Array(vocabulary.size + 1).map((_, id) =>
    id === NO_WORD ? 0 : 1 + WORD_COLUMNS + (hashSuffix(vocabulary.word(id).slice(-2)) % SUFFIX_COLUMNS),
  );
  for (const [rank, id] of rankedIds.slice(0, WORD_COLUMNS).entries()) columnById[id] = 1 + rank;
  const tokenColumns = new Uint16Array(ids.length);
  const columnTotals = new Float64Array(COLUMNS_PER_OFFSET);
  for (let position = 0; position < ids.length; position++) {
    tokenColumns[position] = columnById[ids[position]];
    columnTotals[tokenColumns[position]]++;
  }
  const weights = columnTotals.map((total) => total ** -0.19);

  const counts = new Uint32Array(CONTEXT_OFFSETS.length * COLUMNS_PER_OFFSET);
  for (const positions of samplePositions(corpus, rankedIds)) {
    const columns: number[] = [];
    for (let index = 0; index < positions.length; index++) {
      for (let slot = 0; slot < CONTEXT_OFFSETS.length; slot++) {
        const column = slot * COLUMNS_PER_OFFSET + tokenColumns[positions[index] + CONTEXT_OFFSETS[slot]];
        if (counts[column]++ === 0) columns.push(column);
      }
    }
    const values = columns.map((column) => Math.sqrt(counts[column]) * weights[column % COLUMNS_PER_OFFSET]);
    yield { columns, values };
    for (const column of columns) counts[column] = 0;
  }
}

/**
 * Learns a vector for each word that occurs at least three times. Words with similar contexts have a high cosine
 * similarity. The last two elements encode the word's capitalization rate and its frequency rank.
 * @param texts Unlabeled text, in chunks of complete sentences. Only the first 134 million tokens are read.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option.
 */
export async function learnWordVectors(texts: Texts, options: WordVectorOptions = {}): Promise<WordVectors> {
  validateValue("texts", texts, TEXTS);
  validateOptions(options, WORD_VECTOR_OPTIONS);
  const { words = WORD_VECTOR_OPTIONS.words.default, tokenized, seed } = options;
  const corpus = await readCorpus(texts, tokenized);
  const { vocabulary, counts } = corpus;
  const rankedIds = Array.from({ length: vocabulary.size }, (_, index) => index + 1)
    .filter((id) => counts[3 * id] >= MIN_COUNT)
    .sort((a, b) => counts[3 * b] - counts[3 * a])
    .slice(0, words);
  const width = WORD_VECTOR_WIDTH;
  const columnCount = CONTEXT_OFFSETS.length * COLUMNS_PER_OFFSET;
  const { rows } = await factorise(buildCooccurrenceRows(corpus, rankedIds), columnCount, width, { seed });
  for (const [row, id] of rankedIds.entries()) {
    rows[(row + 1) * width - 2] = 0.5 * ((counts[3 * id + 2] + 0.5) / (counts[3 * id + 1] + 1) - 0.5);
    rows[(row + 1) * width - 1] = 0.5 - 0.05 * Math.log(row + 1);
  }
  const lines = rankedIds.map((id) => `${vocabulary.word(id)}\n`).join("");
  return { ...quantizeVectors(rows, width), words: new TextEncoder().encode(lines) };
}
