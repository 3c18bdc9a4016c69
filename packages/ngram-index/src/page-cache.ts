import type { QueryKernel } from "./kernel.ts";
import { getPageCount, getRootKey, PAGE_BYTES } from "./manifest.ts";
import type { VerifiedReader } from "./verified-reader.ts";

/** The kernel's address space is 4 GB. */
const MAX_CACHE_BYTES = 3 * 2 ** 30;
const WASM_PAGE_BYTES = 1 << 16;

/** A first-in, first-out cache of verified pages in the kernel's memory. */
export interface PageCache {
  readonly slotCount: number;
  /** Loads the first `slotCount` of `requestedPages` that exist and are not cached. */
  loadPages(requestedPages: Iterable<number>): Promise<void>;
}

/** Allocates up to `maxBytes` of slots, and passes the store's layout to `kernel`. */
export function createPageCache(kernel: QueryKernel, reader: VerifiedReader, maxBytes: number): PageCache {
  const { shards, vocabularyPages } = reader.manifest;
  const pageCount = getPageCount(reader.manifest);
  const maxSlots = Math.floor(Math.min(maxBytes, MAX_CACHE_BYTES) / PAGE_BYTES);
  const slotCount = Math.max(1, Math.min(pageCount, maxSlots));
  const pageBySlot = new Int32Array(slotCount).fill(-1);
  let nextSlot = 0;

  // The OS commits memory on first access, and growing only once keeps every typed array view valid.
  const rootsAddress = kernel.memory.buffer.byteLength;
  const tableAddress = rootsAddress + 8 * shards.length;
  const keysAddress = tableAddress + 8 * pageCount;
  const slotsAddress = Math.ceil((keysAddress + 4 * shards.length) / PAGE_BYTES) * PAGE_BYTES;
  // The kernel's SIMD loads overrun the end of a node, so a page of padding follows the last slot.
  const endAddress = slotsAddress + (slotCount + 1) * PAGE_BYTES;
  kernel.memory.grow(Math.ceil((endAddress - rootsAddress) / WASM_PAGE_BYTES));
  const { buffer } = kernel.memory;
  const memory = new Uint8Array(buffer);
  /** Two entries for each page: its address in the cache (or 0), and the first page of its shard. */
  const pageTable = new Uint32Array(buffer, tableAddress, 2 * pageCount);

  const roots = new Float64Array(buffer, rootsAddress, shards.length);
  const keys = new Uint32Array(buffer, keysAddress, shards.length);
  let firstPage = vocabularyPages;
  for (const [index, shard] of shards.entries()) {
    roots[index] = shard.root === null ? 0 : firstPage * PAGE_BYTES + shard.root;
    keys[index] = getRootKey(shard.firstWord, shard.backward);
    for (let page = firstPage; page < firstPage + shard.pages; page++) pageTable[2 * page + 1] = firstPage;
    firstPage += shard.pages;
  }
  kernel.configureStore(tableAddress, keysAddress, rootsAddress, shards.length);

  function insertPage(page: number, content: Uint8Array): void {
    if (pageBySlot[nextSlot] >= 0) pageTable[2 * pageBySlot[nextSlot]] = 0;
    pageBySlot[nextSlot] = page;
    const address = slotsAddress + nextSlot * PAGE_BYTES;
    memory.set(content, address);
    pageTable[2 * page] = address;
    nextSlot = (nextSlot + 1) % slotCount;
  }

  async function loadPages(requestedPages: Iterable<number>): Promise<void> {
    const missingPages = [...new Set(requestedPages)].filter((page) => pageTable[2 * page] === 0);
    const pages = missingPages.slice(0, slotCount).sort((a, b) => a - b);
    let index = 0;
    for await (const contents of reader.readPages(pages))
      for (const content of contents) insertPage(pages[index++], content);
  }
  return { slotCount, loadPages };
}
