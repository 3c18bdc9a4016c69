import type { CountSource, Matches, NgramCount, PatternItem } from "./count-source.ts";

/** Options of {@link containing}. */
export interface ContainingOptions {
  /** The maximum n-gram length. Default: the order of the source. */
  order?: number;
  /** Lists only the n-grams that start with one of the two words, which is much faster. */
  anchored?: boolean;
}

/**
 * Finds the `top` most frequent n-grams of any length that contain `first` and `second`, in either order.
 * @returns The n-grams, and as `count` the number of times that the two words occur within `order` tokens.
 * @throws {TallygramError} As `source.match` does.
 */
export async function containing(
  source: CountSource,
  first: PatternItem,
  second: PatternItem,
  top: number,
  { order = source.order, anchored = false }: ContainingOptions = {},
): Promise<Matches> {
  const wordOrders = [[first, second]];
  if (JSON.stringify(first).toLowerCase() !== JSON.stringify(second).toLowerCase())
    wordOrders.push([second, first]);
  let candidates = wordOrders.flatMap(([left, right]) =>
    Array.from({ length: order - 1 }, (_, distance) => ({
      pattern: [left, ...new Array<PatternItem>(distance).fill(null), right],
      canExtendLeft: !anchored,
    })),
  );
  const allMatches = new Map<string, NgramCount>();
  let topMatches: NgramCount[] = [];
  let count = 0;
  for (let extensionLength = 0; candidates.length > 0; extensionLength++) {
    const maxCounts: number[] = [];
    for (const { pattern } of candidates) {
      const { count: total, matches } = await source.match(pattern, top);
      if (extensionLength === 0) count += total;
      for (const match of matches) allMatches.set(`${match.ngram}\t${match.tags}`, match);
      maxCounts.push(matches[0]?.count ?? 0);
    }
    topMatches = [...allMatches.values()].sort((a, b) => b.count - a.count).slice(0, top);
    // An n-gram is at most as frequent as its parts, so only patterns with a match in the list are extended.
    const threshold = topMatches[top - 1]?.count ?? 0;
    candidates = candidates
      .filter(({ pattern }, index) => maxCounts[index] > threshold && pattern.length < order)
      .flatMap(({ pattern, canExtendLeft }) => [
        { pattern: [...pattern, null], canExtendLeft: false },
        ...(canExtendLeft ? [{ pattern: [null, ...pattern], canExtendLeft }] : []),
      ]);
  }
  return { count, matches: topMatches };
}
