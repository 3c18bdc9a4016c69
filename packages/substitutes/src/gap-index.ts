// Finds the filler list of every pattern around a gap. For the first few gaps, each list comes from a walk of the
// trie. After that, all gains are precomputed and the lists are indexed: gap-initial ones at once, and the others when
// their left context first occurs.

import { buildGainTables } from "./gains.ts";
import { createGapInitialIndex } from "./gap-initial-index.ts";
import { createLeftContextIndex } from "./left-context-index.ts";
import type { LanguageModel } from "./lm/language-model.ts";
import { findPatterns, type PatternIndex, type Range } from "./pattern.ts";
import { createTrieWalker } from "./trie-walker.ts";

/** The filler lists of a batch of gaps, as data that can be sent to a worker thread. */
export interface FillerLists {
  /** Arrays of entries. An entry is two numbers: a filler's id and the float bits of its gain. */
  pools: Uint32Array[];
  /** Three numbers for each list: the index of its pool, and its start and end entry there. */
  ranges: Uint32Array;
  /** Gap `i` has the lists from `starts[i]` to before `starts[i + 1]` of `ranges`. */
  starts: Uint32Array;
}

/** The index of the pool whose lists are valid for one batch only. */
export const TEMPORARY_POOL = 0;

/** Walking the trie for this many gaps takes about as long as building the indexes. */
const MAX_UNINDEXED_GAPS = 400;

let indexCount = 0;

export class GapIndex {
  readonly id: number = ++indexCount;
  readonly #model: LanguageModel;
  /** One index for each pattern shape, by pool index, created on first use. */
  readonly #indexes: PatternIndex[] = [];
  #gainTables: Uint32Array[] | undefined;
  #gapCount = 0;

  constructor(model: LanguageModel) {
    this.#model = model;
  }

  /** Prepares for `gapCount` more gaps, and switches to indexing once the total justifies it. */
  prepareForGaps(gapCount: number): void {
    this.#gapCount += gapCount;
    if (this.#gapCount > MAX_UNINDEXED_GAPS) this.#gainTables ??= buildGainTables(this.#model);
  }

  /** Finds the lists for `gaps`, which are positions in `ids`. Words excluded by `baseScores` may be omitted. */
  findLists(ids: Uint32Array, gaps: Uint32Array, baseScores: Float32Array): FillerLists {
    const { levels, order } = this.#model;
    const ranges: number[] = [];
    const starts = new Uint32Array(gaps.length + 1);
    const walker = createTrieWalker(this.#model, baseScores);
    for (const [gapIndex, position] of gaps.entries()) {
      let range: Range = { start: 0, end: 0 };
      for (const pattern of findPatterns(this.#model, ids, position)) {
        const { left, right, isAtEnd } = pattern;
        let pool = TEMPORARY_POOL;
        if (this.#gainTables && !isAtEnd) {
          pool = left * order + right;
          const createIndex = left === 0 ? createGapInitialIndex : createLeftContextIndex;
          this.#indexes[pool] ??= createIndex(levels, pattern, this.#gainTables[left + right]);
          range = this.#indexes[pool].findRange(pattern);
        } else range = walker.findRange(pattern, range);
        if (range.start < range.end) ranges.push(pool, range.start, range.end);
      }
      starts[gapIndex + 1] = ranges.length;
    }
    const pools = this.#indexes.map(({ entries }) => entries);
    pools[TEMPORARY_POOL] = walker.copyEntries();
    return { pools, ranges: new Uint32Array(ranges), starts };
  }
}
