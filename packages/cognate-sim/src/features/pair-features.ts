import { combineHashes, ensureCapacity, hashString } from "@tallygram/core/internal";
import { Aligner, type EditCosts, END_MARKER, START_MARKER } from "../aligner.ts";
import { MAX_LETTERS } from "../spelling.ts";

// Substrings are hashed in constant time from the prefix values of a polynomial rolling hash.
const HASH_BASE = 0x01000193;
const BASE_POWERS = new Int32Array(MAX_LETTERS + 3).fill(1);
for (let exponent = 1; exponent < BASE_POWERS.length; exponent++)
  BASE_POWERS[exponent] = Math.imul(BASE_POWERS[exponent - 1], HASH_BASE);
const MARKER_SYMBOLS: Record<number, string> = { [START_MARKER]: "^", [END_MARKER]: "$" };

/** A family of features. Models store keys that are derived from the hash of `name`, so it must never change. */
export type Family = { name: string; key: number };

export const defineFamily = (name: string): Family => ({ name, key: hashString(name) });

function hashPrefixes(letters: Int32Array, length: number, hashes: Int32Array): void {
  for (let index = 0; index < length; index++)
    hashes[index + 1] = Math.imul(hashes[index], HASH_BASE) + letters[index];
}

function hashSubstring(prefixHashes: Int32Array, start: number, end: number): number {
  return prefixHashes[end] - Math.imul(prefixHashes[start], BASE_POWERS[end - start]);
}

function formatSubstring(letters: Int32Array, start: number, end: number): string {
  const formatUnit = (unit: number): string => MARKER_SYMBOLS[unit] ?? String.fromCharCode(unit);
  return Array.from(letters.subarray(start, end), formatUnit).join("") || "_";
}

/** The alignment of one word pair and its features, as keys and values. `setWords` overwrites them. */
export class PairFeatures {
  readonly alignment: Aligner;
  keys = new Int32Array(256);
  values = new Float32Array(256);
  count = 0;
  /** If set, the name of each added feature is appended to it. */
  names: string[] | undefined = undefined;
  /** The words' lengths, including the two markers. */
  foreignLength = 0;
  englishLength = 0;
  readonly #foreignHashes = new Int32Array(MAX_LETTERS + 3);
  readonly #englishHashes = new Int32Array(MAX_LETTERS + 3);

  constructor(costs: EditCosts) {
    this.alignment = new Aligner(costs);
  }

  /** Aligns a new pair, and clears the features. */
  setWords(foreign: string, english: string): void {
    this.count = 0;
    this.foreignLength = foreign.length + 2;
    this.englishLength = english.length + 2;
    this.alignment.align(foreign, english);
    hashPrefixes(this.alignment.foreign, this.foreignLength, this.#foreignHashes);
    hashPrefixes(this.alignment.english, this.englishLength, this.#englishHashes);
  }

  #addFeature(key: number, value: number): void {
    if (this.count === this.keys.length) {
      this.keys = ensureCapacity(this.keys, this.count + 1);
      this.values = ensureCapacity(this.values, this.count + 1);
    }
    this.keys[this.count] = key;
    this.values[this.count++] = value;
  }

  /**
   * Adds a feature for the foreign substring [`start`, `end`) with the English substring [`from`, `to`), and returns
   * its key. Offset 0 is the start marker.
   */
  addPhrase(family: Family, start: number, end: number, from: number, to: number, value: number): number {
    const foreignHash = hashSubstring(this.#foreignHashes, start, end);
    const key = combineHashes(foreignHash ^ family.key, hashSubstring(this.#englishHashes, from, to));
    this.#addFeature(key, value);
    this.names?.push(
      `${family.name} ${formatSubstring(this.alignment.foreign, start, end)}:${formatSubstring(this.alignment.english, from, to)}`,
    );
    return key;
  }

  /** Adds a feature for two small integers. `variant` distinguishes features that have the same name. */
  addIntegerPair(family: Family, first: number, second: number, variant = 0): void {
    this.#addFeature(combineHashes(family.key ^ first, second + (variant << 16)), 0.5);
    this.names?.push(`${family.name} ${first}, ${second}`);
  }

  /** Adds a feature of the entire pair, identified by `key` within `family`. */
  addGlobal(family: Family, key: number, value: number): void {
    this.#addFeature(combineHashes(family.key, key), value);
    this.names?.push(family.name);
  }
}

/** Adds the features of the current words to `pair`. */
export type FeatureExtractor = (pair: PairFeatures) => void;
