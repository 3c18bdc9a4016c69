import {
  ensureCapacity,
  NO_WORD,
  type Normalization,
  SENTENCE_END,
  SENTENCE_START,
  Vocabulary,
} from "@tallygram/core/internal";

const START_ID = 1;
const END_ID = 2;
const NEWLINE = 0x0a;

function mixHash(hash: number, value: number, multiplier: number): number {
  const product = Math.imul((hash ^ value) + 1, multiplier);
  return product ^ (product >>> 15);
}

/**
 * A chunk of text as word ids, with `NO_WORD` after each sentence. It has a local vocabulary, which is small enough
 * for the CPU cache and needs no lock.
 */
export class Segment {
  readonly vocabulary: Vocabulary;
  #ids = new Uint32Array(1 << 18);
  #length = 0;

  constructor(normalization: Normalization) {
    this.vocabulary = new Vocabulary(normalization);
    for (const marker of [SENTENCE_START, SENTENCE_END])
      this.vocabulary.getId(marker, 0, marker.length, true);
  }

  static isSentenceMarker(id: number): boolean {
    return id <= END_ID;
  }

  addToken(id: number, isSentenceStart: boolean): void {
    this.#ids = ensureCapacity(this.#ids, this.#length + 6);
    if (isSentenceStart) {
      this.#endSentence();
      // Tokenized text may already have sentence markers.
      if (id !== START_ID) this.#ids[this.#length++] = START_ID;
    }
    this.#ids[this.#length++] = id;
  }

  #endSentence(): void {
    if (this.#length === 0 || this.#ids[this.#length - 1] === NO_WORD) return;
    if (this.#ids[this.#length - 1] !== END_ID) this.#ids[this.#length++] = END_ID;
    this.#ids[this.#length++] = NO_WORD;
  }

  /** Returns two 32-bit hashes of the words of each sentence. The first is never 0. */
  hashSentences(): Uint32Array {
    const bytes = this.vocabulary.toBytes();
    const wordHashes = new Int32Array(2 * this.vocabulary.size + 2);
    for (let offset = 0, id = 1; offset < bytes.length; offset++) {
      wordHashes[2 * id] = mixHash(wordHashes[2 * id], bytes[offset], 0x9e3779b1);
      wordHashes[2 * id + 1] = mixHash(wordHashes[2 * id + 1], bytes[offset], 0x85ebca6b);
      if (bytes[offset] === NEWLINE) id++;
    }
    const hashes: number[] = [];
    let firstHash = 0;
    let secondHash = 0;
    for (const id of this.getIds()) {
      firstHash = mixHash(firstHash, wordHashes[2 * id], 0x2c1b3c6d);
      secondHash = mixHash(secondHash, wordHashes[2 * id + 1], 0x735a2d97);
      if (id !== NO_WORD) continue;
      hashes.push(firstHash || 1, secondHash);
      firstHash = secondHash = 0;
    }
    return Uint32Array.from(hashes);
  }

  /** Removes the sentences whose entry in `flags` is 0. */
  filterSentences(flags: Uint8Array): void {
    let length = 0;
    let sentence = 0;
    for (const id of this.getIds()) {
      if (flags[sentence]) this.#ids[length++] = id;
      if (id === NO_WORD) sentence++;
    }
    this.#length = length;
  }

  /** Ends the current sentence, and returns a view of the ids. */
  getIds(): Uint32Array {
    this.#endSentence();
    return this.#ids.subarray(0, this.#length);
  }
}
