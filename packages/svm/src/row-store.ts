import { ensureCapacity, throwError } from "@tallygram/core/internal";
import type { SolveKernel } from "./kernel.ts";
import { MAX_CLASSES } from "./spec.ts";

const WASM_PAGE_BYTES = 1 << 16;
/** The kernel reads slightly past the end of its arrays. */
const PADDING_BYTES = 256;
const MAX_BYTES = 2 ** 32 - WASM_PAGE_BYTES;
const HEADER_WORDS = 4;

/** Appends rows to a kernel's memory in the layout of assembly/row.ts, and allocates arrays after them. */
export class RowStore {
  readonly kernel: SolveKernel;
  /** The index of each class, in order of first occurrence. */
  readonly classByLabel = new Map<number, number>();
  rowCount = 0;
  /** The sum over rows of the squared norm of a class vector, averaged over the classes. */
  totalSquaredNorm = 0;
  /** The address of each row, followed by spare capacity. */
  addresses = new Uint32Array(64);
  #words = new Uint32Array(0);
  #floats = new Float32Array(0);
  // Indices into `#words`: the first unused word, the current row, and the current entry of its segment table.
  #end: number;
  #rowStart = 0;
  #tableEntry = 0;
  /** The squared norm of the shared entries or segment being written. */
  #squaredNorm = 0;

  constructor(kernel: SolveKernel) {
    this.kernel = kernel;
    this.#end = kernel.memory.buffer.byteLength / 4;
  }

  #reserveWords(wordCount: number): void {
    const bytes = 4 * (this.#end + wordCount) + PADDING_BYTES;
    if (bytes <= this.#words.byteLength) return;
    if (bytes > MAX_BYTES) {
      const hint = "Use fewer examples or classes, or number the features consecutively.";
      throwError(`The examples and weights need over 4 GB. ${hint}`, "LIMIT_EXCEEDED");
    }
    // Growing copies nothing, and the operating system commits a page only when it is first accessed.
    const { memory } = this.kernel;
    memory.grow(Math.ceil((Math.min(2 * bytes, MAX_BYTES) - memory.buffer.byteLength) / WASM_PAGE_BYTES));
    this.#words = new Uint32Array(memory.buffer);
    this.#floats = new Float32Array(memory.buffer);
  }

  /** Returns the 8-byte-aligned address of zeroed memory. It may detach every previous view of the memory. */
  allocate(byteCount: number): number {
    this.#end += this.#end % 2;
    this.#reserveWords(Math.ceil(byteCount / 4));
    const address = 4 * this.#end;
    this.#end += Math.ceil(byteCount / 4);
    return address;
  }

  /** Returns the index of the class `label`, adding the class if it is new. */
  getClassIndex(label: number): number {
    const index = this.classByLabel.getOrInsert(label, this.classByLabel.size);
    if (index >= MAX_CLASSES) throwError(`There are over ${MAX_CLASSES} distinct labels.`, "LIMIT_EXCEEDED");
    return index;
  }

  /** Starts a row. `maxEntries` must include the entries of its segment table. */
  beginRow(label: number, maxEntries: number): void {
    this.#reserveWords(HEADER_WORDS + 2 * maxEntries);
    this.#rowStart = this.#end;
    this.addresses = ensureCapacity(this.addresses, this.rowCount + 1);
    this.addresses[this.rowCount] = 4 * this.#rowStart;
    this.#words[this.#rowStart] = this.getClassIndex(label);
    this.#words[this.#rowStart + 1] = this.rowCount++;
    this.#end += HEADER_WORDS;
  }

  addEntry(index: number, value: number): void {
    this.#words[this.#end] = index;
    this.#floats[this.#end + 1] = value;
    this.#end += 2;
    this.#squaredNorm += value * value;
  }

  /** Stores `#squaredNorm` at `wordIndex`, adds `weight` times it to the total, and resets it. */
  #flushNorm(wordIndex: number, weight: number): void {
    this.#floats[wordIndex] = this.#squaredNorm;
    if (!Number.isFinite(this.#floats[wordIndex]))
      throwError(`Row ${this.rowCount} has a value that is not a number, or is too large.`, "BAD_INPUT");
    this.totalSquaredNorm += weight * this.#squaredNorm;
    this.#squaredNorm = 0;
  }

  endSharedEntries(): void {
    this.#flushNorm(this.#rowStart + 2, 1);
    this.#words[this.#rowStart + 3] = 4 * (this.#end - this.#rowStart - HEADER_WORDS);
  }

  beginSegments(): void {
    this.#tableEntry = this.#end;
    this.#end += 2 * (this.classByLabel.size + 1);
    this.#words[this.#tableEntry] = 4 * (this.#end - this.#rowStart);
  }

  /** Excludes the entries so far, which are the free ones, from the current segment's norm. */
  endFreeEntries(): void {
    this.#squaredNorm = 0;
  }

  endSegment(): void {
    this.#flushNorm(this.#tableEntry + 1, 1 / this.classByLabel.size);
    this.#tableEntry += 2;
    this.#words[this.#tableEntry] = 4 * (this.#end - this.#rowStart);
  }
}
