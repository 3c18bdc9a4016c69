/** Groups consecutive `items`. A batch ends with the item that brings the sum of `getSize` to `minSize`. */
export async function* batchBySize<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  getSize: (item: Item) => number,
  minSize: number,
): AsyncIterable<Item[]> {
  const batch: Item[] = [];
  let size = 0;
  for await (const item of items) {
    batch.push(item);
    size += getSize(item);
    if (size < minSize) continue;
    yield batch.splice(0);
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
