import {
  Counter,
  type CountIndex,
  combineHashes,
  createTagMatcher,
  hashString,
  splitTag,
} from "@tallygram/core/internal";

/** Selects the n-grams that match a sequence of tag expressions, and groups them by the words at some positions. */
export class TagPattern {
  readonly tags: string[];
  readonly groupPositions: number[];
  readonly minCount: number;
  readonly #hash: number;

  /**
   * @param pattern A tag expression for each position, with `=` before those to group by, as in `DT =J.* N.*`. It is
   * hashed into the keys that models store, so editing it invalidates them.
   * @param minCount Groups with a lower total count are dropped.
   */
  constructor(pattern: string, minCount = 1) {
    const fields = pattern.split(" ");
    this.tags = fields.map((field) => field.replace("=", ""));
    this.groupPositions = [...fields.keys()].filter((position) => fields[position].startsWith("="));
    this.minCount = minCount;
    this.#hash = hashString(pattern);
  }

  /** Returns the key of a group, given the hashes of its lowercase words. */
  computeKey(first: number, second?: number, third?: number): number {
    let key = combineHashes(this.#hash, first);
    if (second !== undefined) key = combineHashes(key, second);
    return third === undefined ? key : combineHashes(key, third);
  }
}

/** The maximum number of groups per pattern, which bounds the size of a model for any size of store. */
const MAX_GROUP_COUNT = 2_000_000;

/** Returns the total count of each group of up to 32 `patterns`, in one pass. It is empty if `source` has no tags. */
export async function countTagPatterns(
  source: CountIndex,
  patterns: readonly TagPattern[],
): Promise<Map<number, number>> {
  const totals = new Map<number, number>();
  if (!source.tags) return totals;
  const { index } = await source.tagged();
  const order = Math.min(index.order, Math.max(...patterns.map(({ tags }) => tags.length)));
  // Bit i of a mask is set if patterns[i] accepts the tag at the position.
  const computeMask = (tag: string, position: number): number =>
    patterns.reduce(
      (mask, { tags }, bit) =>
        position < tags.length && createTagMatcher(tags[position])(tag) ? mask | (1 << bit) : mask,
      0,
    );
  const wordHashes = new Uint32Array(index.vocabulary.size + 1);
  const masksByPosition = Array.from({ length: order }, () => new Uint32Array(wordHashes.length));
  const masksByTag = new Map<string, number[]>();
  for (let id = 1; id < wordHashes.length; id++) {
    const [word, tag] = splitTag(index.vocabulary.word(id));
    const masks = masksByTag.getOrInsertComputed(tag, () =>
      masksByPosition.map((_, position) => computeMask(tag, position)),
    );
    wordHashes[id] = hashString(word.toLowerCase());
    for (let position = 0; position < order; position++) masksByPosition[position][id] = masks[position];
  }

  const counters = patterns.map(() => new Counter<number>());
  const pruneThresholds = patterns.map(() => 0);
  // Each row follows its prefix, so prefixMasks[n] has the patterns that accept the current row's first n words.
  const prefixMasks = new Int32Array(order + 1).fill(-1);
  for await (const rows of index.rows({ order })) {
    for (let row = 0; row < rows.length; row++) {
      const length = rows.order(row);
      prefixMasks[length] = prefixMasks[length - 1] & masksByPosition[length - 1][rows.word(row, length - 1)];
      for (let mask = prefixMasks[length]; mask !== 0; mask &= mask - 1) {
        const bit = 31 - Math.clz32(mask & -mask);
        const { tags, groupPositions } = patterns[bit];
        if (tags.length !== length) continue;
        const [first, second, third] = groupPositions.map((position) => wordHashes[rows.word(row, position)]);
        counters[bit].add(patterns[bit].computeKey(first, second, third), rows.count(row));
        if (counters[bit].size > MAX_GROUP_COUNT) counters[bit].pruneAtOrBelow(++pruneThresholds[bit]);
      }
    }
  }
  for (const [bit, counter] of counters.entries())
    for (const [key, count] of counter) if (count >= patterns[bit].minCount) totals.set(key, count);
  return totals;
}
