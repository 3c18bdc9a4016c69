/**
 * Creates an array of `length` 32-bit elements that worker threads can read without a copy. A web page that is not
 * cross-origin isolated has no `SharedArrayBuffer`, and gets an ordinary buffer, as it uses one thread.
 */
export function createSharedArray<T>(ArrayType: new (buffer: ArrayBufferLike) => T, length: number): T {
  return new ArrayType(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(4 * length));
}
