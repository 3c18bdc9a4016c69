/** The maximum number of items for which the search is exact. */
const MAX_EXACT_ITEM_COUNT = 8;

/**
 * Returns the permutation of `itemCount` items that maximizes the likelihood of its pairs. Ties keep the input order.
 * @param getLogOdds Returns the log odds that item `a` precedes item `b`.
 */
export function findBestOrder(itemCount: number, getLogOdds: (a: number, b: number) => number): number[] {
  if (itemCount === 2) return getLogOdds(0, 1) < 0 ? [1, 0] : [0, 1];
  const items = Array.from({ length: itemCount }, (_, item) => item);
  // log σ(x) is x / 2 plus an even function of x, so the sum of log odds ranks permutations as the likelihood does.
  const sumLogOdds = (item: number, others: number[]): number =>
    others.reduce((sum, other) => sum + (other === item ? 0 : getLogOdds(item, other)), 0);
  if (itemCount > MAX_EXACT_ITEM_COUNT) {
    const totals = items.map((item) => sumLogOdds(item, items));
    return items.sort((a, b) => totals[b] - totals[a]);
  }
  // Dynamic programming over subsets, as bit masks: the score and the first item of each subset's best order.
  const scores = new Float64Array(2 ** itemCount).fill(Number.NEGATIVE_INFINITY, 1);
  const firstItems = new Uint8Array(2 ** itemCount);
  for (let subset = 1; subset < scores.length; subset++) {
    const members = items.filter((item) => subset & (1 << item));
    for (const item of members) {
      const score = scores[subset ^ (1 << item)] + sumLogOdds(item, members);
      if (score <= scores[subset] + 1e-9) continue;
      scores[subset] = score;
      firstItems[subset] = item;
    }
  }
  const order: number[] = [];
  for (let subset = scores.length - 1; subset > 0; subset ^= 1 << firstItems[subset])
    order.push(firstItems[subset]);
  return order;
}
