/** Runs `task` on each of `items` and yields the results in order, with up to `lookahead` tasks started in advance. */
export async function* mapConcurrentOrdered<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  task: (item: Item) => Promise<Result>,
  lookahead: number,
): AsyncIterable<Result> {
  const pending: Promise<Result>[] = [];
  for await (const item of items) {
    const result = task(item);
    // A rejection is thrown when its result is due. Until then it must not count as unhandled.
    result.catch(() => {});
    if (pending.push(result) > lookahead) yield await (pending.shift() as Promise<Result>);
  }
  for (const result of pending) yield await result;
}
