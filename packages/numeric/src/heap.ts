/** The exports that a {@link Heap} needs. A kernel re-exports `allocate` from assembly/heap.ts. */
export interface HeapKernel {
  memory: WebAssembly.Memory;
  allocate(byteCount: number): number;
}

const CACHE_LINE_BYTES = 64;

/**
 * Allocates in a kernel's memory, which is never freed. Addresses are in bytes. Any allocation, by this class or by
 * the kernel, can grow the memory and so detach earlier views.
 */
export class Heap {
  /** The whole memory as floats, indexed by address / 4. Each `allocate` replaces it. */
  floats = new Float32Array(0);
  /** The whole memory as unsigned integers, indexed by address / 4. Each `allocate` replaces it. */
  integers = new Uint32Array(0);
  readonly #kernel: HeapKernel;

  constructor(kernel: HeapKernel) {
    this.#kernel = kernel;
  }

  /** Allocates `length` zeroed four-byte elements, aligned to a cache line, and returns their address. */
  allocate(length: number): number {
    const address = this.#kernel.allocate(4 * length + CACHE_LINE_BYTES) >>> 0;
    this.floats = new Float32Array(this.#kernel.memory.buffer);
    this.integers = new Uint32Array(this.#kernel.memory.buffer);
    return CACHE_LINE_BYTES * Math.ceil(address / CACHE_LINE_BYTES);
  }

  /** Allocates a copy of `array`, and returns its address. */
  add(array: ArrayBufferView): number {
    const address = this.allocate(Math.ceil(array.byteLength / 4));
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    new Uint8Array(this.floats.buffer).set(bytes, address);
    return address;
  }

  /** Returns a view of `length` floats at `address`. */
  view(address: number, length: number): Float32Array {
    return this.floats.subarray(address / 4, address / 4 + length);
  }

  /** Returns a view of `length` elements of any typed array class at `address`. */
  viewAs<View>(
    ViewClass: new (buffer: ArrayBuffer, byteOffset: number, length: number) => View,
    address: number,
    length: number,
  ): View {
    return new ViewClass(this.#kernel.memory.buffer, address, length);
  }
}
