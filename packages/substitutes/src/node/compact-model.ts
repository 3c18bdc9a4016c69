// Stores a Kneser-Ney model losslessly, as its trie and adjusted counts, in under 12 bits per n-gram.
// An n-gram's suffix is a child of its context's suffix, so it is stored as a rank among those few children, and
// decoding needs no search.

import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { type CountIndex, type Fingerprint, throwError, type Vocabulary } from "@tallygram/core/internal";
import { decodeModelFile, encodeModelFile } from "@tallygram/core/internal/model-file";
import { CompactCounts, OVERFLOW } from "../lm/compact-counts.ts";
import { estimate } from "../lm/estimate.ts";
import { KneserNey, type LevelStatistics } from "../lm/kneser-ney.ts";
import { LanguageModel } from "../lm/language-model.ts";
import type { Levels } from "../lm/trie.ts";
import { type ColumnData, type ColumnReader, decodeColumn, encodeColumn } from "./columns.ts";

const FORMAT = { task: "lm", version: 1 };

/** The stored form of one order. `widths`, `skips` and `dropped` are empty for unigrams. */
interface LevelData {
  discounts: readonly number[];
  /** `LevelStatistics.prunedWeight`. */
  droppedShare: number;
  /** `LevelStatistics.adjustedCounts`. */
  adjusted: ColumnData;
  /** The number of children of each context. */
  widths: ColumnData;
  /** For each n-gram, the number of possible suffixes between its previous sibling's suffix and its own. */
  skips: ColumnData;
  /** `LevelStatistics.prunedCounts`, for only the contexts that have children. */
  dropped: ColumnData;
}

interface LanguageModelData {
  /** The fingerprint of the source counts. The file has no vocabulary, and uses theirs. */
  fingerprint: Fingerprint;
  /** The id of the sentence start marker. */
  start: number;
  levels: LevelData[];
}

/** The unigrams are the children of the empty n-gram. */
const ROOT_CHILD_STARTS = Uint32Array.of(0);

function encodeLevel(levels: Levels, depth: number, statistics: LevelStatistics): LevelData {
  const { suffixes } = levels[depth];
  const childStarts = levels[depth - 1]?.childStarts ?? [];
  const suffixStarts = levels[depth - 2]?.childStarts ?? ROOT_CHILD_STARTS;
  const childCounts: number[] = [];
  const skips: number[] = [];
  const prunedCounts: number[] = [];
  for (let context = 0; context + 1 < childStarts.length; context++) {
    const childCount = childStarts[context + 1] - childStarts[context];
    childCounts.push(childCount);
    if (childCount > 0) prunedCounts.push(statistics.prunedCounts.get(context));
    let minSuffix = suffixStarts[levels[depth - 1].suffixes[context]];
    for (let node = childStarts[context]; node < childStarts[context + 1]; node++) {
      skips.push(suffixes[node] - minSuffix);
      minSuffix = suffixes[node] + 1;
    }
  }
  return {
    discounts: statistics.discounts,
    droppedShare: statistics.prunedWeight,
    adjusted: encodeColumn(Array.from(suffixes, (_, node) => statistics.adjustedCounts.get(node))),
    widths: encodeColumn(childCounts),
    skips: encodeColumn(skips),
    dropped: encodeColumn(prunedCounts),
  };
}

/** Estimates a model from `source` and returns its file. Every word needs a unigram count, as in counted text. */
export async function encodeLanguageModel(source: CountIndex): Promise<Uint8Array> {
  const { levels, weights, startId } = await estimate(source);
  const data: LanguageModelData = {
    fingerprint: source.fingerprint,
    start: startId,
    levels: (weights as KneserNey).statistics.map((level, depth) => encodeLevel(levels, depth, level)),
  };
  return encodeModelFile(FORMAT, data);
}

// Child counts are too irregular for branch prediction, so the decoding loops use bit masks instead of branches.

function decodeChildStarts(childStarts: Uint32Array, childCounts: ColumnReader): void {
  const { bytes } = childCounts;
  for (let context = 0, node = 0; context < bytes.length; context++) {
    node += bytes[context] < OVERFLOW ? bytes[context] : childCounts.readOverflow();
    childStarts[context + 1] = node;
  }
}

/**
 * Sets the suffix of each context's first child to its lowest possible suffix, plus one. What is written for a context
 * without children is overwritten by the next context.
 */
function markFirstSuffixes(levels: Levels, depth: number): void {
  const { childStarts, suffixes: contextSuffixes } = levels[depth - 1];
  const { suffixes } = levels[depth];
  const suffixStarts = levels[depth - 2]?.childStarts ?? ROOT_CHILD_STARTS;
  for (let context = 0, start = 0, nodeCount = suffixes.length; start < nodeCount; context++) {
    const end = childStarts[context + 1] | 0;
    const hasChildrenMask = (start - end) >> 31;
    suffixes[start] = suffixStarts[contextSuffixes[context] & hasChildrenMask] + 1;
    start = end;
  }
}

/** Computes every suffix from `skips` and the result of `markFirstSuffixes`. */
function decodeSuffixes(suffixes: Uint32Array, skips: ColumnReader): void {
  const { bytes } = skips;
  for (let node = 0, nextSuffix = 0; node < bytes.length; node++) {
    const firstSuffix = (suffixes[node] - 1) | 0;
    const isUnmarkedMask = firstSuffix >> 31;
    const minSuffix = (nextSuffix & isUnmarkedMask) | (firstSuffix & ~isUnmarkedMask);
    const suffix = minSuffix + (bytes[node] < OVERFLOW ? bytes[node] : skips.readOverflow());
    suffixes[node] = suffix;
    nextSuffix = suffix + 1;
  }
}

/** Expands `column` to one count for each context. Overwrites `bytes`, the child counts, whose zeros it keeps. */
function decodePrunedCounts(bytes: Uint8Array, column: ColumnReader): CompactCounts {
  for (let context = 0, index = 0; index < column.bytes.length; context++) {
    const hasChildrenMask = (0 - bytes[context]) >> 31;
    bytes[context] = column.bytes[index] & hasChildrenMask;
    index -= hasChildrenMask;
  }
  return new CompactCounts(bytes, column.readOverflow);
}

/** The vocabulary and identity of the counts that a model was estimated from. */
export interface SourceVocabulary extends Pick<CountIndex, "fingerprint" | "normalisation"> {
  vocabulary: Vocabulary;
}

/**
 * Reads the result of `encodeLanguageModel` from `path`. Adds `<unk>` to the vocabulary that `loadVocabulary` returns.
 * @throws {TallygramError} `BAD_MODEL` if the file is corrupt, or was estimated from other counts.
 */
export async function readLanguageModel(
  path: string,
  loadVocabulary: () => Promise<SourceVocabulary>,
): Promise<LanguageModel> {
  const data = await decodeModelFile<LanguageModelData>(FORMAT, await readFile(path), path);
  // zlib's threads decompress the later columns while this thread decodes the earlier ones.
  const pendingColumns = data.levels.map(({ adjusted, widths, skips, dropped }) =>
    Promise.all([adjusted, widths, skips, dropped].map(decodeColumn)),
  );
  const { vocabulary, fingerprint, normalisation } = await loadVocabulary();
  if (!isDeepStrictEqual(data.fingerprint, fingerprint)) {
    const message = "The model was estimated from other counts. Reinstall Tallygram, or rebuild the model.";
    throwError(message, "BAD_MODEL", { path });
  }
  const levels = data.levels.map(({ adjusted: { length } }, depth) => ({
    suffixes: new Uint32Array(length),
    childStarts: new Uint32Array(depth + 1 < data.levels.length ? length + 1 : 0),
  }));
  const statistics: LevelStatistics[] = [];
  for (const [depth, { discounts, droppedShare }] of data.levels.entries()) {
    const [adjusted, childCounts, skips, pruned] = await pendingColumns[depth];
    if (depth > 0) {
      decodeChildStarts(levels[depth - 1].childStarts, childCounts);
      markFirstSuffixes(levels, depth);
      decodeSuffixes(levels[depth].suffixes, skips);
    }
    statistics.push({
      adjustedCounts: new CompactCounts(adjusted.bytes, adjusted.readOverflow),
      discounts,
      prunedCounts: decodePrunedCounts(depth > 0 ? childCounts.bytes : new Uint8Array(1), pruned),
      prunedWeight: droppedShare,
    });
  }
  const weights = new KneserNey(levels, statistics, data.start);
  const { tokenized } = normalisation;
  return new LanguageModel(vocabulary, levels, weights, { tokenized, isRanked: true });
}
