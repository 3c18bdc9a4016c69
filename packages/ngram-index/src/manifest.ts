import { type Normalization, TallygramError, throwError } from "@tallygram/core/internal";
import type { PageChecksummer } from "./checksum.ts";
import type { Splits } from "./splits.ts";

/** Format 2 adds `imported` and nodes with the count 0. A store that needs neither is written as format 1. */
const MAX_FORMAT_VERSION = 2;
const MANIFEST_SEED = 0xffffffff;
/** The maximum size of a page, without its checksum. */
export const PAGE_BYTES = 1 << 14;

/** The subtrie for a range of first words. Its links refer only to its own pages. */
export interface Shard {
  /** A backward shard holds reversed bigrams, to list the words that precede a word. Packs have none. */
  backward: boolean;
  /** The lowest word id in the range. */
  firstWord: number;
  /** The number of pages. */
  pages: number;
  /** The root node's byte offset from the shard's first page, or `null` if the shard is empty. */
  root: number | null;
}

/** A store's metadata, stored as JSON under these keys. The pages are the vocabulary's, then each shard's in order. */
export interface Manifest {
  format: number;
  /** The maximum n-gram length. */
  order: number;
  /** The normalization that applies to queries. */
  normalisation: Normalization;
  /** The number of tokens in the counted text, including sentence markers. */
  tokens: number;
  /** The number of distinct n-grams of each order. */
  ngrams: number[];
  /** For each order, the count below which n-grams were pruned. */
  minCounts: number[];
  vocabularyPages: number;
  shards: Shard[];
  /** Set if any counts were imported. An n-gram may then be present without its prefix or suffix. */
  imported?: {
    /** The normalization that the import applied. The manifest's also includes what the source had applied. */
    normalisation: Normalization;
    splits?: Splits;
  };
  /**
   * The manifest of the tagged part: the same text's n-grams with `word/TAG` tokens. Its pages follow those of this
   * part, and are numbered from 0 again.
   */
  tagged?: Manifest;
  /** In the manifest of a tagged part: its tags, by descending frequency. */
  tags?: string[];
}

/** Returns the key of `word` at the trie's root. All backward keys sort after all forward keys. */
export function getRootKey(word: number, isBackward: boolean): number {
  return isBackward ? word + 2 ** 31 : word;
}

/** Returns the number of pages, excluding those of a tagged part. */
export function getPageCount({ vocabularyPages, shards }: Manifest): number {
  return shards.reduce((sum, shard) => sum + shard.pages, vocabularyPages);
}

/** Returns `manifest` as JSON followed by a checksum. */
export function encodeManifest(manifest: Manifest, checksummer: PageChecksummer): Uint8Array {
  return checksummer.appendChecksum(new TextEncoder().encode(JSON.stringify(manifest)), MANIFEST_SEED);
}

/** @throws {TallygramError} `STORE_DAMAGED` for a missing or corrupt manifest; `STORE_VERSION` for a newer format. */
export function decodeManifest(
  encoded: Uint8Array | undefined,
  checksummer: PageChecksummer,
  path: string,
): Manifest {
  const json = checksummer.verifyChecksum(encoded, MANIFEST_SEED);
  if (!json) throw createCorruptionError(path, "its manifest is missing or fails its checksum");
  const manifest: Manifest = JSON.parse(new TextDecoder().decode(json));
  if (manifest.format <= MAX_FORMAT_VERSION) return manifest;
  const reason = `The store has format ${manifest.format}; this release reads up to ${MAX_FORMAT_VERSION}.`;
  return throwError(`${reason} Upgrade Tallygram.`, "STORE_VERSION", { path });
}

/** Returns a `STORE_DAMAGED` error for the store at `path`. */
export function createCorruptionError(path: string, reason: string, cause?: unknown): TallygramError {
  const message = `The store is damaged: ${reason}. Restore it from a backup, or rebuild it.`;
  return new TallygramError("STORE_DAMAGED", message, { path, cause });
}
