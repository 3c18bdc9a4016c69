import { type CountSource, SPANS, WINDOW_SIZE } from "@tallygram/core/internal";
import type { Trie } from "./trie.ts";

/** The four left contexts of a window take 1 + 2 + 3 + 4 items. */
const CONTEXT_ITEMS_PER_WINDOW = 10;

/**
 * Returns an implementation of `CountSource.spans` that passes windows and fillers to the kernel in batches that fit
 * its item table. The arrays passed to `onBatch` are views of kernel memory.
 */
export function createSpanCounter(trie: Trie): CountSource["spans"] {
  const { kernel, order: maxOrder, capacity } = trie;
  const { buffer } = kernel.memory;
  const maxFillers: number = kernel.MAX_FILLERS.value;
  const maxWindows: number = kernel.MAX_WINDOWS.value;
  const fillerInput = new Uint32Array(buffer, kernel.FILLERS.value, maxFillers);
  const windowInput = new Uint32Array(buffer, kernel.WINDOWS.value, maxWindows * WINDOW_SIZE);
  const window = new Uint32Array(buffer, kernel.HIT_WINDOWS.value, capacity);
  const span = new Uint8Array(buffer, kernel.HIT_SPANS.value, capacity);
  const filler = new Uint32Array(buffer, kernel.HIT_FILLERS.value, capacity);
  const count = new Float64Array(buffer, kernel.HIT_COUNTS.value, capacity);

  return (windows, fillers, onBatch) =>
    trie.runExclusive(async () => {
      const windowCount = windows.length / WINDOW_SIZE;
      for (let firstFiller = 0; firstFiller < fillers.length; firstFiller += maxFillers) {
        const fillerBatch = fillers.subarray(firstFiller, firstFiller + maxFillers);
        const itemsPerWindow = SPANS.length * fillerBatch.length + CONTEXT_ITEMS_PER_WINDOW;
        const windowCapacity = Math.floor((capacity - fillerBatch.length - 2) / itemsPerWindow);
        const maxBatchSize = Math.min(maxWindows, windowCapacity);
        fillerInput.set(fillerBatch);
        for (let firstWindow = 0; firstWindow < windowCount; firstWindow += maxBatchSize) {
          const size = Math.min(maxBatchSize, windowCount - firstWindow);
          windowInput.set(windows.subarray(firstWindow * WINDOW_SIZE, (firstWindow + size) * WINDOW_SIZE));
          kernel.beginSpans(size, fillerBatch.length, firstWindow, firstFiller);
          let hitCount = 0;
          for (let order = 1, start = 1; order <= maxOrder; order++) {
            const end = kernel.planRound(order, maxOrder);
            const pendingReads = trie.searchItems(start, end);
            if (pendingReads) await pendingReads;
            if (order > 1) hitCount = kernel.collectRound(order);
            start = end;
          }
          onBatch({ length: hitCount, window, span, filler, count });
        }
      }
    });
}
