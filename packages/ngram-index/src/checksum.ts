import xxhash from "xxhash-wasm";

const CHECKSUM_BYTES = 4;

/** Appends and verifies xxHash32 checksums. A page's `seed` is its number, so a misplaced page fails verification. */
export interface PageChecksummer {
  /** Returns a copy of `content` followed by its checksum. */
  appendChecksum(content: Uint8Array, seed: number): Uint8Array;
  /** Returns `page` without its checksum, or `undefined` if the page is missing or the checksum does not match. */
  verifyChecksum(page: Uint8Array | undefined, seed: number): Uint8Array | undefined;
}

/** Loads the hash function and returns a checksummer. */
export async function createChecksummer(): Promise<PageChecksummer> {
  const { h32Raw } = await xxhash();
  return {
    appendChecksum(content, seed) {
      const page = new Uint8Array(content.length + CHECKSUM_BYTES);
      page.set(content);
      new DataView(page.buffer).setUint32(content.length, h32Raw(content, seed), true);
      return page;
    },
    verifyChecksum(page, seed) {
      if (!page || page.length < CHECKSUM_BYTES) return undefined;
      const content = page.subarray(0, -CHECKSUM_BYTES);
      const checksum = new DataView(page.buffer, page.byteOffset).getUint32(content.length, true);
      return checksum === h32Raw(content, seed) ? content : undefined;
    },
  };
}
