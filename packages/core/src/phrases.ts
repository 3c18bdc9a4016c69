import { NO_WORD } from "./count-source.ts";

/** Finds phrases in a text, both given as word ids. A phrase that contains `NO_WORD` never matches. */
export class PhraseFinder {
  readonly #phrases: readonly (readonly number[])[];
  readonly #indicesByFirstWord = new Map<number, number[]>();

  constructor(phrases: readonly (readonly number[])[]) {
    this.#phrases = phrases;
    phrases.forEach((words, phraseIndex) => {
      if (!words.includes(NO_WORD)) this.#indicesByFirstWord.getOrInsert(words[0], []).push(phraseIndex);
    });
  }

  /** Calls `onMatch` for each occurrence in `ids`, in order, with its position and the index of the phrase. */
  find(ids: Uint32Array, onMatch: (position: number, phraseIndex: number) => void): void {
    for (let position = 0; position < ids.length; position++) {
      const candidates = this.#indicesByFirstWord.get(ids[position]);
      if (!candidates) continue;
      for (const phraseIndex of candidates) {
        const words = this.#phrases[phraseIndex];
        let matchedLength = 1;
        while (matchedLength < words.length && words[matchedLength] === ids[position + matchedLength])
          matchedLength++;
        if (matchedLength === words.length) onMatch(position, phraseIndex);
      }
    }
  }
}
