import { DEFAULT_NORMALIZATION, NO_WORD, normalizeToken, Vocabulary } from "@tallygram/core/internal";
import { createKernelLoader, Heap, type HeapKernel } from "@tallygram/numeric";
import {
  EMBEDDING_SIZE,
  getWordShape,
  hashSuffix,
  packCode,
  UNKNOWN_WORD,
  WINDOW_CODES,
  writeWindow,
} from "./encoding.ts";
import { wasm } from "./generated/infer.ts";

/** A trained network. The keys are part of the model file format. */
export type NetData = {
  /** The known words by descending frequency, as newline-terminated UTF-8. */
  words: Uint8Array;
  /** The targets, as newline-terminated UTF-8. */
  targets: Uint8Array;
  /** The log of each target's count in the training text. */
  priors: Float32Array;
  /** The embedding table, quantized with one of `scales` per row. */
  embeddings: Int8Array;
  scales: Float32Array;
  /** The weights of the first, second and output layers. */
  first: Int16Array;
  second: Float32Array;
  outputs: Float32Array;
};

const WEIGHT_ARRAYS = ["embeddings", "scales", "first", "second", "outputs"] as const;

/** The exports of assembly/infer.ts, documented there. */
interface InferenceKernel extends HeapKernel, Record<(typeof WEIGHT_ARRAYS)[number], WebAssembly.Global> {
  WINDOW: WebAssembly.Global;
  EMBEDDING: WebAssembly.Global;
  embedToken(code: number): void;
  runNetwork(): void;
  computeLogit(target: number): number;
}

const loadKernel = createKernelLoader<InferenceKernel>(wasm);

/** A feed-forward network that scores target words as fillers of a gap. */
export class ContextNet {
  /** The normalized words and phrases that the network can score, by target id. */
  readonly targets: readonly string[];
  /** The log of each target's count in the training text. */
  readonly priors: Float32Array;
  readonly #kernel: InferenceKernel;
  readonly #vocabulary: Vocabulary;
  readonly #targetIds: Map<string, number>;
  #window = new Uint32Array(0);

  private constructor(kernel: InferenceKernel, data: NetData) {
    this.#kernel = kernel;
    this.#vocabulary = Vocabulary.fromBytes(data.words.slice(), DEFAULT_NORMALIZATION);
    this.targets = new TextDecoder().decode(data.targets).split("\n").slice(0, -1);
    this.#targetIds = new Map(this.targets.map((target, id) => [target, id]));
    this.priors = data.priors.slice();
    const heap = new Heap(kernel);
    for (const name of WEIGHT_ARRAYS) kernel[name].value = heap.add(data[name]);
  }

  /** Creates a network from `data`, the result of `trainNet`. The network keeps no reference to `data`. */
  static async load(data: NetData): Promise<ContextNet> {
    return new ContextNet(await loadKernel(), data);
  }

  /** Returns the code of the token `text.slice(start, end)`. An unknown word's code has its shape and suffix. */
  wordId(text: string, start = 0, end = text.length): number {
    const id = this.#vocabulary.getId(text, start, end, false);
    const suffixHash =
      id === NO_WORD ? hashSuffix(normalizeToken(text.slice(start, end), DEFAULT_NORMALIZATION)) : 0;
    return packCode(UNKNOWN_WORD + id, suffixHash, getWordShape(text, start, end));
  }

  /** Returns the frequency rank of the token `text.slice(start, end)`, from 1, or Infinity if it is unknown. */
  getRank(text: string, start = 0, end = text.length): number {
    return this.#vocabulary.getId(text, start, end, false) || Number.POSITIVE_INFINITY;
  }

  /** Returns the index of `phrase` in `targets`, or `undefined`. */
  getTargetId(phrase: string): number | undefined {
    return this.#targetIds.get(normalizeToken(phrase, DEFAULT_NORMALIZATION));
  }

  /** Runs the network on the gap of `width` tokens at `position` of `codes` (from `wordId`), for `getScore`. */
  readGap(codes: Uint32Array, position: number, width = 1): void {
    const kernel = this.#kernel;
    // The kernel's memory grows as its cache fills, which detaches the view.
    if (this.#window.length === 0)
      this.#window = new Uint32Array(kernel.memory.buffer, kernel.WINDOW.value, WINDOW_CODES);
    writeWindow(codes, position, width, this.#window, 0);
    kernel.runNetwork();
  }

  /** Returns the logit of `targetId` in the last gap read. Logits are comparable only within a training set. */
  getScore(targetId: number): number {
    return this.#kernel.computeLogit(targetId) + this.priors[targetId];
  }

  /** Returns a copy of the embedding of `word`. Words with similar contexts have a high cosine similarity. */
  embedding(word: string): Float32Array {
    const kernel = this.#kernel;
    kernel.embedToken(this.wordId(word));
    return new Float32Array(kernel.memory.buffer, kernel.EMBEDDING.value, EMBEDDING_SIZE).slice();
  }
}
