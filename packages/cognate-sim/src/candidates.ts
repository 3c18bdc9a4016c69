import { validateValue } from "@tallygram/core/internal";
import {
  buildCountRows,
  type CountRows,
  createKernelLoader,
  Heap,
  type HeapKernel,
} from "@tallygram/numeric";
import { wasm } from "./generated/search.ts";
import { computeLcsLength } from "./measures.ts";
import { CUTOFF } from "./spec.ts";

const MAX_KERNEL_WORD_LENGTH = 64;
const MAX_BATCH_QUERIES = 4096;
const MAX_BATCH_LETTERS = 2 ** 16;
const MAX_BATCH_PAIRS = 2 ** 21;

/** The exports of assembly/search.ts, which documents them. */
interface Kernel extends HeapKernel {
  setOutput(start: number, end: number): void;
  getOutputAddress(): number;
  setQueries(address: number, first: number, count: number, length: number): void;
  findMatches(address: number, first: number, count: number, length: number, minLcs: number): void;
}

const loadKernel = createKernelLoader<Kernel>(wasm);

/** `count` words of one `length`, contiguous from `address` in the kernel's memory and numbered from `first`. */
type Run = { address: number; first: number; count: number; length: number };

/** A list of words in the kernel's memory. `indices` maps the kernel's number of a word to its index in the list. */
type PackedWords = { runs: Run[]; indices: number[] };

function computeMinLcs(maxLength: number, cutoff: number): number {
  let minLcs = 1;
  while (minLcs / maxLength < cutoff) minLcs++;
  return minLcs;
}

/**
 * Finds every word whose longest common subsequence ratio (LCSR) with a query reaches a cutoff. The search is exact:
 * it skips only the pairs whose lengths rule them out.
 */
export class CandidateIndex {
  readonly #kernel: Kernel;
  readonly #heap: Heap;
  readonly #words: readonly string[];
  readonly #cutoff: number;
  readonly #packedWords: PackedWords;
  readonly #queriesAddress: number;
  readonly #pairs: Uint32Array;

  private constructor(kernel: Kernel, words: readonly string[], cutoff: number) {
    const heap = new Heap(kernel);
    const letterCount = words.reduce((sum, { length }) => sum + length, 0);
    const pairCapacity = Math.max(MAX_BATCH_PAIRS, words.length);
    this.#kernel = kernel;
    this.#heap = heap;
    this.#words = words;
    this.#cutoff = cutoff;
    this.#queriesAddress = heap.allocate(MAX_BATCH_LETTERS / 2);
    this.#packedWords = this.#packWords(words, heap.allocate(Math.ceil(letterCount / 2)));
    // This allocation is the last, so the view is never detached.
    this.#pairs = heap.viewAs(Uint32Array, heap.allocate(2 * pairCapacity), 2 * pairCapacity);
  }

  /** Indexes `words`, which are normalized spellings. `cutoff` is the minimum LCSR, above 0 and at most 1. */
  static async create(words: readonly string[], cutoff: number = CUTOFF.default): Promise<CandidateIndex> {
    validateValue("cutoff", cutoff, CUTOFF);
    return new CandidateIndex(await loadKernel(), words, cutoff);
  }

  #packWords(words: readonly string[], address: number): PackedWords {
    const indicesByLength = Map.groupBy(words.keys(), (index) => words[index].length);
    let first = 0;
    const runs = Array.from(indicesByLength, ([length, indices]) => {
      const run = { address, first, count: indices.length, length };
      const letters = this.#heap.viewAs(Uint16Array, address, run.count * length);
      let offset = 0;
      for (const index of indices)
        for (let position = 0; position < length; position++)
          letters[offset++] = words[index].charCodeAt(position);
      address += letters.byteLength;
      first += run.count;
      return run;
    });
    return { runs, indices: [...indicesByLength.values()].flat() };
  }

  /** Returns a row of word indices for each query, or `undefined` if the matching pairs overflow the output buffer. */
  #searchBatch(queries: readonly string[]): CountRows | undefined {
    const kernel = this.#kernel;
    const pairs = this.#pairs;
    const { runs: wordRuns, indices: wordIndices } = this.#packedWords;
    const { runs: queryRuns, indices: queryIndices } = this.#packWords(queries, this.#queriesAddress);
    const outputEnd = pairs.byteOffset + pairs.byteLength;
    const getOutputLength = (): number => (kernel.getOutputAddress() - pairs.byteOffset) / 4;
    kernel.setOutput(pairs.byteOffset, outputEnd);
    for (const wordRun of wordRuns)
      for (const queryRun of queryRuns) {
        const minLcs = computeMinLcs(Math.max(wordRun.length, queryRun.length, 1), this.#cutoff);
        if (Math.min(wordRun.length, queryRun.length) < minLcs) continue;
        if (wordRun.length <= MAX_KERNEL_WORD_LENGTH) {
          kernel.setQueries(queryRun.address, queryRun.first, queryRun.count, queryRun.length);
          kernel.findMatches(wordRun.address, wordRun.first, wordRun.count, wordRun.length, minLcs);
          continue;
        }
        let outputLength = getOutputLength();
        for (let query = queryRun.first; query < queryRun.first + queryRun.count; query++)
          for (let word = wordRun.first; word < wordRun.first + wordRun.count; word++) {
            if (computeLcsLength(queries[queryIndices[query]], this.#words[wordIndices[word]]) < minLcs)
              continue;
            pairs[outputLength++] = query;
            pairs[outputLength++] = word;
          }
        kernel.setOutput(pairs.byteOffset + 4 * outputLength, outputEnd);
      }
    const outputLength = getOutputLength();
    if (outputLength > pairs.length) return undefined;
    return buildCountRows(queries.length, (addCell) => {
      for (let index = 0; index < outputLength; index += 2)
        addCell(queryIndices[pairs[index]], wordIndices[pairs[index + 1]], 0);
    });
  }

  /** Yields the index of each of `queries`, which are normalized spellings, with the indices of its candidates. */
  *search(queries: readonly string[]): Iterable<[query: number, candidates: Uint32Array]> {
    for (let first = 0, batchSize = MAX_BATCH_QUERIES; first < queries.length;) {
      let end = first;
      for (let letterCount = 0; end < Math.min(queries.length, first + batchSize); end++) {
        letterCount += queries[end].length;
        if (letterCount > MAX_BATCH_LETTERS) break;
      }
      const rows = this.#searchBatch(queries.slice(first, end));
      if (!rows) batchSize = Math.ceil((end - first) / 2);
      for (let row = 0; rows && first < end; row++)
        yield [first++, rows.columns.subarray(rows.starts[row], rows.starts[row + 1])];
    }
  }
}
