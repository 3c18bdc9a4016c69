import { getErrorMessage } from "@tallygram/core/internal";
import { createChecksummer } from "./checksum.ts";
import { createCorruptionError, decodeManifest, getPageCount, type Manifest } from "./manifest.ts";
import type { PageReader } from "./storage.ts";

/** Reads one part of a store. Its manifest is decoded, and its pages are verified and returned without checksums. */
export interface VerifiedReader extends Pick<PageReader, "path" | "bytes" | "close"> {
  readonly manifest: Manifest;
  /** The reader of the tagged part, if there is one. It shares this reader's storage, and does not close it. */
  readonly tagged?: VerifiedReader;
  /** Yields the content of `pages` in order, in batches. */
  readPages(pages: readonly number[]): AsyncIterable<Uint8Array[]>;
}

const PAGES_PER_READ = 256;

/** Returns the page numbers in [start, start + length). */
export function createPageRange(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}

/** Wraps `reader` so that an I/O error or a checksum mismatch rejects with `STORE_DAMAGED`. */
export async function createVerifiedReader(reader: PageReader): Promise<VerifiedReader> {
  const { path, bytes, close } = reader;
  const checksummer = await createChecksummer();
  function throwReadError(cause: unknown): never {
    throw createCorruptionError(path, `it cannot be read (${getErrorMessage(cause)})`, cause);
  }

  async function* readPages(pages: readonly number[], pageOffset = 0): AsyncIterable<Uint8Array[]> {
    for (let start = 0; start < pages.length; start += PAGES_PER_READ) {
      const batch = pages.slice(start, start + PAGES_PER_READ);
      const storedPages = await reader
        .readPages(batch.map((page) => pageOffset + page))
        .catch(throwReadError);
      yield batch.map((page, index) => {
        const content = checksummer.verifyChecksum(storedPages[index], page);
        if (content) return content;
        throw createCorruptionError(path, `page ${page} is missing or fails its checksum`);
      });
    }
  }

  const manifest = decodeManifest(await reader.readManifest().catch(throwReadError), checksummer, path);
  const tagged: VerifiedReader | undefined = manifest.tagged && {
    path,
    manifest: manifest.tagged,
    readPages: (pages) => readPages(pages, getPageCount(manifest)),
  };
  return { path, bytes, close, manifest, tagged, readPages };
}
