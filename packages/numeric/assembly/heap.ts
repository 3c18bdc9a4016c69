/** Returns the address of `byteCount` new bytes. A kernel re-exports this to get a `Heap` (src/heap.ts). */
export function allocate(byteCount: u32): usize {
  return heap.alloc(byteCount);
}
