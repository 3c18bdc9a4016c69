// Interpolated modified Kneser-Ney (Chen and Goodman 1998), with the conventions of Heafield et al. (2013).
//   p(w | c) = (a(cw) - D(a(cw))) / T(c) + b(c) p(w | c without its first word)
// a is the adjusted count: the number of distinct words that precede the n-gram, or its raw count if it has the highest
// order or starts a sentence. D is the discount. T(c) is the sum of a(cw) over w, and b(c) is the discounted fraction.
// In pruned counts, an n-gram's count exceeds the sum of its extensions' counts. The excess represents the pruned
// extensions: it adds to a, and for a context it adds to T and goes entirely to b.

import { ensureCapacity } from "@tallygram/core/internal";
import type { CompactCounts } from "./compact-counts.ts";
import { LOG_ZERO, type Weights } from "./language-model.ts";
import { type Levels, mapNodes } from "./trie.ts";

/** The inputs of the formula for one order. */
export interface LevelStatistics {
  /** a, by node. */
  adjustedCounts: CompactCounts;
  /** D for adjusted counts of 0, 1, 2, and 3 or more. */
  discounts: readonly number[];
  /** The excess, by context. It is 0 for a context with no children. */
  prunedCounts: CompactCounts;
  /** The amount that each unit of the excess adds to T. */
  prunedWeight: number;
}

/** The summary of a context with fewer children is recomputed on each use, not cached. */
const MIN_CHILDREN_TO_CACHE = 32;
/** A context's summary is three numbers: T, b, and log b. These are their offsets. */
const TOTAL = 0;
const BACKOFF = 1;
const LOG_BACKOFF = 2;
const SUMMARY_LENGTH = 3;

/** Evaluates the formula for one order. It is fastest if consecutive calls have the same context. */
class Interpolator {
  readonly #statistics: LevelStatistics;
  readonly #discounts: Float64Array;
  readonly #childStarts: Uint32Array;
  /** Every search needs every unigram context, so their summaries are precomputed, and indexed by word id. */
  readonly #isPrecomputed: boolean;
  /** The offset in `#summaries` of each cached context. Offset 0 holds the latest summary that is not cached. */
  readonly #cachedOffsets = new Map<number, number>();
  #summaries = new Float64Array(1024);
  #currentContext = -1;
  #currentOffset = 0;

  constructor(statistics: LevelStatistics, childStarts: Uint32Array, isPrecomputed: boolean) {
    this.#statistics = statistics;
    this.#discounts = Float64Array.from(statistics.discounts);
    this.#childStarts = childStarts;
    this.#isPrecomputed = isPrecomputed;
    if (!isPrecomputed) return;
    this.#summaries = new Float64Array(SUMMARY_LENGTH * childStarts.length);
    for (let word = 0; word + 1 < childStarts.length; word++) this.#writeSummary(word, SUMMARY_LENGTH * word);
  }

  #writeSummary(context: number, offset: number): void {
    const { adjustedCounts, prunedCounts, prunedWeight } = this.#statistics;
    const discounts = this.#discounts;
    const summaries = this.#summaries;
    const excess = prunedCounts.get(context) * prunedWeight;
    let total = 0;
    let totalDiscount = 0;
    for (let node = this.#childStarts[context], end = this.#childStarts[context + 1]; node < end; node++) {
      const count = adjustedCounts.get(node);
      total += count;
      totalDiscount += discounts[Math.min(count, 3)];
    }
    const backoff = total > 0 ? (totalDiscount + excess) / (total + excess) : 1;
    summaries[offset + TOTAL] = total + excess;
    summaries[offset + BACKOFF] = backoff;
    summaries[offset + LOG_BACKOFF] = total > 0 ? Math.fround(Math.log10(backoff)) : 0;
  }

  /** Returns the offset of the summary of `context`. It may replace `#summaries`. */
  #getSummaryOffset(context: number): number {
    if (this.#isPrecomputed) return SUMMARY_LENGTH * context;
    if (context !== this.#currentContext) this.#selectContext(context);
    return this.#currentOffset;
  }

  #selectContext(context: number): void {
    const isCacheable = this.#childStarts[context + 1] - this.#childStarts[context] >= MIN_CHILDREN_TO_CACHE;
    this.#currentContext = context;
    this.#currentOffset = isCacheable ? (this.#cachedOffsets.get(context) ?? 0) : 0;
    if (this.#currentOffset > 0) return;
    if (isCacheable) {
      this.#currentOffset = SUMMARY_LENGTH * (this.#cachedOffsets.size + 1);
      this.#cachedOffsets.set(context, this.#currentOffset);
      this.#summaries = ensureCapacity(this.#summaries, this.#currentOffset + SUMMARY_LENGTH);
    }
    this.#writeSummary(context, this.#currentOffset);
  }

  computeProbability(context: number, node: number, suffixProbability: number): number {
    const offset = this.#getSummaryOffset(context);
    const count = this.#statistics.adjustedCounts.get(node);
    const discounted =
      count > 0 ? (count - this.#discounts[Math.min(count, 3)]) / this.#summaries[offset + TOTAL] : 0;
    return Math.fround(Math.min(1, discounted + this.#summaries[offset + BACKOFF] * suffixProbability));
  }

  getLogBackoff(context: number): number {
    if (this.#childStarts[context] === this.#childStarts[context + 1]) return 0;
    const offset = this.#getSummaryOffset(context);
    return this.#summaries[offset + LOG_BACKOFF];
  }
}

/** Computes weights on demand, as a text needs few of them. They are rounded to 32 bits, like an ARPA file's. */
export class KneserNey implements Weights {
  readonly statistics: readonly LevelStatistics[];
  readonly #levels: Levels;
  readonly #interpolators: Interpolator[];
  /** The precomputed probabilities of the lowest orders, by order - 1 and then by node. */
  readonly #tables: Float32Array[];
  readonly #unigramLogProbabilities: Float32Array;

  constructor(levels: Levels, statistics: readonly LevelStatistics[], startId: number) {
    const idCount = levels[0].suffixes.length;
    this.statistics = statistics;
    this.#levels = levels;
    this.#interpolators = statistics.map(
      (level, depth) =>
        new Interpolator(level, levels[depth - 1]?.childStarts ?? Uint32Array.of(0, idCount), depth === 1),
    );
    const unigramProbabilities = new Float32Array(idCount);
    this.#tables = [unigramProbabilities];
    this.#unigramLogProbabilities = new Float32Array(idCount);
    for (let word = 0, uniform = Math.fround(1 / (idCount - 2)); word < idCount; word++) {
      unigramProbabilities[word] = this.#interpolators[0].computeProbability(0, word, uniform);
      this.#unigramLogProbabilities[word] = Math.log10(unigramProbabilities[word]);
    }
    this.#unigramLogProbabilities[startId] = LOG_ZERO;
  }

  #computeProbability(order: number, context: number, node: number): number {
    const levels = this.#levels;
    const tables = this.#tables;
    if (order <= tables.length) return tables[order - 1][node];
    const suffix = levels[order - 1].suffixes[node];
    const suffixProbability =
      order - 1 === tables.length
        ? tables[order - 2][suffix]
        : this.#computeProbability(order - 1, levels[order - 2].suffixes[context], suffix);
    return this.#interpolators[order - 1].computeProbability(context, node, suffixProbability);
  }

  precompute(): void {
    for (let order = this.#tables.length + 1; order < this.#levels.length; order++)
      this.#tables.push(
        mapNodes(this.#levels, order, (context, node) => this.#computeProbability(order, context, node)),
      );
  }

  getLogProbability(order: number, context: number, node: number): number {
    if (order === 1) return this.#unigramLogProbabilities[node];
    return Math.fround(Math.log10(this.#computeProbability(order, context, node)));
  }

  getLogBackoff(order: number, node: number): number {
    return this.#interpolators[order].getLogBackoff(node);
  }
}
