import {
  appendTag,
  createTagMatcher,
  type NgramCount,
  NO_WORD,
  type Normalization,
  normalizeToken,
  type Pattern,
  splitTag,
  type Vocabulary,
} from "@tallygram/core/internal";
import type { EncodedNgram, MatchFilter } from "./match.ts";
import { ANY_WORD } from "./walk.ts";

/** Each word of a pattern multiplies the number of walks by its number of tags. Past this, filtering is faster. */
const MAX_WALKS = 64;
const MAX_CACHED_TAG_PATTERNS = 64;
const NEWLINE = 0x0a;
const SLASH = 0x2f;

/** Hashes the tag that ends at `end`. This avoids creating a string for each of a million tokens. */
function hashTag(bytes: Uint8Array, end: number): number {
  let hash = 0;
  for (let offset = end - 1; offset >= 0 && bytes[offset] !== SLASH && bytes[offset] !== NEWLINE; offset--)
    hash = (hash * 257 + bytes[offset]) % 2 ** 44;
  return hash;
}

/** The `word/TAG` vocabulary of a store's tagged part. It compiles patterns of words and tags to patterns of ids. */
export class TaggedVocabulary {
  readonly tags: readonly string[];
  readonly #vocabulary: Vocabulary;
  readonly #normalization: Normalization;
  readonly #idsByTagPattern = new Map<string, number[]>();
  #tagIndices: Uint32Array | undefined;

  /** `normalization` applies to words only, not to tags. */
  constructor(vocabulary: Vocabulary, tags: readonly string[], normalization: Normalization) {
    this.#vocabulary = vocabulary;
    this.tags = tags;
    this.#normalization = normalization;
  }

  /** For each id, the index of its tag in `tags`, or `tags.length` for a sentence marker. */
  get tagIndices(): Uint32Array {
    if (this.#tagIndices) return this.#tagIndices;
    const encodedTags = this.tags.map((tag) => new TextEncoder().encode(tag));
    const indexByHash = new Map(encodedTags.map((bytes, index) => [hashTag(bytes, bytes.length), index]));
    const bytes = this.#vocabulary.toBytes();
    const tagIndices = new Uint32Array(this.#vocabulary.size + 1).fill(this.tags.length);
    for (let offset = 0, id = 1; offset < bytes.length; offset++)
      if (bytes[offset] === NEWLINE)
        tagIndices[id++] = indexByHash.get(hashTag(bytes, offset)) ?? this.tags.length;
    this.#tagIndices = tagIndices;
    return tagIndices;
  }

  /** Returns the ids of `word` with each of `tags` that it occurs with. */
  #findWordIds(word: string, tags: readonly string[]): number[] {
    const normalized = normalizeToken(word, this.#normalization);
    const tokens = /^<\/?s>$/.test(normalized) ? [normalized] : tags.map((tag) => appendTag(normalized, tag));
    return tokens
      .map((token) => this.#vocabulary.getId(token, 0, token.length, false))
      .filter((id) => id !== NO_WORD);
  }

  /** Returns the ids that pass `isAllowed`, cached by `tagPattern`. */
  #findTagIds(tagPattern: string, isAllowed: (id: number) => boolean): number[] {
    if (this.#idsByTagPattern.size > MAX_CACHED_TAG_PATTERNS) this.#idsByTagPattern.clear();
    return this.#idsByTagPattern.getOrInsertComputed(tagPattern, () => {
      const ids: number[] = [];
      for (let id = 1; id <= this.#vocabulary.size; id++) if (isAllowed(id)) ids.push(id);
      return ids;
    });
  }

  /** Returns patterns of ids to walk, and a filter for the positions that they leave as wildcards. */
  compilePattern(pattern: Pattern): { patterns: number[][]; filter: MatchFilter } {
    let patterns: number[][] = [[]];
    let firstWords: number[] | undefined;
    const constraints: { position: number; isAllowed: (id: number) => boolean }[] = [];
    for (const [position, item] of pattern.entries()) {
      const { word, tag } = typeof item === "string" ? { word: item, tag: undefined } : (item ?? {});
      const matchesTag = tag === undefined ? () => true : createTagMatcher(tag);
      let alternatives = [ANY_WORD];
      if (word !== undefined) {
        const ids = this.#findWordIds(word, this.tags.filter(matchesTag));
        if (patterns.length === 1 || patterns.length * ids.length <= MAX_WALKS) alternatives = ids;
        else constraints.push({ position, isAllowed: (id) => ids.includes(id) });
      } else if (tag !== undefined) {
        const { tagIndices } = this;
        const tagMask = Uint8Array.from([...this.tags.map(matchesTag), false], Number);
        const isAllowed = (id: number): boolean => tagMask[tagIndices[id]] === 1;
        constraints.push({ position, isAllowed });
        if (position === 0) firstWords = this.#findTagIds(tag, isAllowed);
      }
      patterns = patterns.flatMap((prefix) => alternatives.map((id) => [...prefix, id]));
    }
    const isRowAllowed: MatchFilter["isAllowed"] = (rows, row) =>
      constraints.every(({ position, isAllowed }) => isAllowed(rows.word(row, position)));
    return { patterns, filter: { firstWords, isAllowed: isRowAllowed } };
  }

  /** Converts ids to a string of words and a string of tags. */
  decodeNgram({ words, count }: EncodedNgram): NgramCount {
    const tokens = words.map((id) => splitTag(this.#vocabulary.word(id)));
    const ngram = tokens.map(([word]) => word).join(" ");
    return { ngram, tags: tokens.map(([, tag]) => tag).join(" "), count };
  }
}
