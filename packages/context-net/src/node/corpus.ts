import {
  DEFAULT_NORMALIZATION,
  EncodedText,
  PhraseFinder,
  throwError,
  Vocabulary,
} from "@tallygram/core/internal";
import { getWordShape, hashSuffix, packCode, SHAPE_BITS, UNKNOWN_WORD } from "../encoding.ts";
import { type NetOptions, type Texts, TRAIN_OPTIONS } from "../spec.ts";

/** The encoded training text. An example is an occurrence of a target. The large arrays are in shared memory. */
export interface Corpus {
  codes: Uint32Array;
  /** The known words, by descending frequency. */
  words: string[];
  /** For each example, its position in `codes` and its target id. */
  positions: Uint32Array;
  labels: Uint16Array;
  /** For each target, its length in tokens and its number of examples. */
  targetWidths: Uint8Array;
  targetCounts: number[];
}

const MAX_TOKENS = 2 ** 30 - 1;
/** Less frequent words stay unknown, which trains the shape and suffix embeddings. */
const MIN_WORD_COUNT = 3;

/** Concatenates `chunks` in shared memory, and empties the list so that they can be garbage-collected. */
function concatenateShared<Chunk extends Uint32Array | Uint16Array>(
  ChunkClass: new (buffer: SharedArrayBuffer) => Chunk,
  chunks: Chunk[],
): Chunk {
  const byteCount = chunks.reduce((sum, chunk) => sum + chunk.byteLength, 0);
  const result = new ChunkClass(new SharedArrayBuffer(byteCount));
  let offset = 0;
  for (const chunk of chunks.splice(0)) {
    result.set(chunk, offset);
    offset += chunk.length;
  }
  return result;
}

/** Replaces the `vocabulary` ids in `codes` with frequency ranks and suffix hashes. Returns the words by rank. */
function rankWords(codes: Uint32Array, vocabulary: Vocabulary, maxWords: number): string[] {
  const wordCounts = new Uint32Array(vocabulary.size + 1);
  for (let index = 0; index < codes.length; index++) wordCounts[codes[index] >>> SHAPE_BITS]++;
  const rankedIds = [...wordCounts.keys()]
    .filter((id) => id > 0 && wordCounts[id] >= MIN_WORD_COUNT)
    .sort((a, b) => wordCounts[b] - wordCounts[a])
    .slice(0, maxWords);
  const codeById = wordCounts.map(
    (_, id) => id && packCode(UNKNOWN_WORD, hashSuffix(vocabulary.word(id)), 0),
  );
  for (const [index, id] of rankedIds.entries()) codeById[id] += packCode(index + 1, 0, 0);
  const shapeMask = (1 << SHAPE_BITS) - 1;
  for (let index = 0; index < codes.length; index++)
    codes[index] = codeById[codes[index] >>> SHAPE_BITS] | (codes[index] & shapeMask);
  return rankedIds.map((id) => vocabulary.word(id));
}

export async function readCorpus(texts: Texts, targets: string[], options: NetOptions): Promise<Corpus> {
  const vocabulary = new Vocabulary(DEFAULT_NORMALIZATION);
  // Until the frequencies are known, a code is a vocabulary id and a shape.
  const encoder = {
    wordId: (text: string, start = 0, end = text.length) =>
      (vocabulary.getId(text, start, end, true) << SHAPE_BITS) | getWordShape(text, start, end),
  };
  const phrases = targets.map((target) =>
    target.split(" ").map((word) => vocabulary.getId(word, 0, word.length, true)),
  );
  const finder = new PhraseFinder(phrases);
  const chunks = { codes: [] as Uint32Array[], positions: [] as Uint32Array[], labels: [] as Uint16Array[] };
  const targetCounts = targets.map(() => 0);
  let length = 0;
  for await (const text of texts) {
    const encoded = new EncodedText(text, encoder, options.tokenized);
    const codes = encoded.ids.slice(0, encoded.length);
    const wordIds = codes.map((code) => code >>> SHAPE_BITS);
    const positions: number[] = [];
    const labels: number[] = [];
    finder.find(wordIds, (position, target) => {
      positions.push(length + position);
      labels.push(target);
      targetCounts[target]++;
    });
    chunks.codes.push(codes);
    chunks.positions.push(Uint32Array.from(positions));
    chunks.labels.push(Uint16Array.from(labels));
    length += codes.length;
    if (length > MAX_TOKENS)
      throwError(`The text has more than ${MAX_TOKENS} tokens. Train on a subset of it.`, "LIMIT_EXCEEDED");
  }
  const codes = concatenateShared(Uint32Array, chunks.codes);
  return {
    codes,
    words: rankWords(codes, vocabulary, options.maxWords ?? TRAIN_OPTIONS.maxWords.default),
    positions: concatenateShared(Uint32Array, chunks.positions),
    labels: concatenateShared(Uint16Array, chunks.labels),
    targetWidths: Uint8Array.from(phrases, (words) => words.length),
    targetCounts,
  };
}
