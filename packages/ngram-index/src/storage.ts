/** Reads a store's checksummed manifest and pages from a database or a pack. A missing one is `undefined`. */
export interface PageReader {
  /** The store's path, or a name such as `<pack>`, for errors. */
  readonly path: string;
  /** The size on disk, if it is known. */
  readonly bytes?: number;
  readManifest(): Promise<Uint8Array | undefined>;
  readPages(pages: readonly number[]): Promise<(Uint8Array | undefined)[]>;
  /** Absent if the reader owns no resource. */
  readonly close?: () => Promise<void>;
}

/** Writes a store: its pages in order from page 0, and then the manifest, which makes the store readable. */
export interface PageWriter {
  /** Writes consecutive checksummed pages, numbered from `firstPage`. */
  writePages(firstPage: number, pages: readonly Uint8Array[]): Promise<void>;
  writeManifest(manifest: Uint8Array): Promise<void>;
}
