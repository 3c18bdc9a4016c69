import { schema } from "@tallygram/core/internal";
import type { PageReader, PageWriter } from "@tallygram/ngram-index/internal";
import type { AbstractLevel } from "abstract-level";

/** Any abstract-level database, with any default encodings. */
// biome-ignore lint/suspicious/noExplicitAny: the class is invariant in its type parameters, so no narrower type accepts every database
export type Database = AbstractLevel<any, any, any>;
/** The schema of a `db` argument. */
export const DATABASE = schema.object<Database>("an abstract-level database", "getMany");

const BINARY_ENCODINGS = { keyEncoding: "view", valueEncoding: "view" };
const PAGE_KEY_PREFIX = 0x70;
/** Sorts after every page key, so keys are written in ascending order and the database needs no compaction. */
const MANIFEST_KEY = new TextEncoder().encode("store");

function encodePageKey(page: number): Uint8Array {
  return Uint8Array.of(PAGE_KEY_PREFIX, page >>> 24, page >>> 16, page >>> 8, page);
}

/** Returns a reader of the pages in `db`, which its errors call `path`. It does not close `db`. */
export function createLevelReader(db: Database, path: string): PageReader {
  return {
    path,
    readManifest: () => db.get<Uint8Array, Uint8Array>(MANIFEST_KEY, BINARY_ENCODINGS),
    readPages: (pages) => db.getMany<Uint8Array, Uint8Array>(pages.map(encodePageKey), BINARY_ENCODINGS),
  };
}

/** Returns a writer of pages to `db`. */
export function createLevelWriter(db: Database): PageWriter {
  return {
    writePages: (firstPage, pages) =>
      db.batch(
        pages.map((value, index) => ({ type: "put", key: encodePageKey(firstPage + index), value })),
        BINARY_ENCODINGS,
      ),
    writeManifest: (manifest) => db.put(MANIFEST_KEY, manifest, BINARY_ENCODINGS),
  };
}
