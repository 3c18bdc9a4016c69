import {
  type InferOptions,
  schema,
  Vocabulary,
  validateOptions,
  validateValue,
} from "@tallygram/core/internal";
import { loadQueryKernel } from "./kernel.ts";
import { PAGE_BYTES } from "./manifest.ts";
import { NgramIndex } from "./ngram-index.ts";
import { createPackReader } from "./pack.ts";
import type { PageReader } from "./storage.ts";
import { Trie } from "./trie.ts";
import { createPageRange, createVerifiedReader, type VerifiedReader } from "./verified-reader.ts";

const OPEN_OPTIONS = {
  /** The size limit of the page cache. Default: 1 GB. At most 3 GB is used. */
  cacheBytes: schema.custom<number>("a number >= 0", (value) => typeof value === "number" && value >= 0),
  /** Another index of the same text, which supplies the tagged counts. */
  taggedFrom: schema.object<NgramIndex>("an open store or pack", "tagged"),
};

/** The options of the functions that open a store or a pack. */
export type OpenOptions = InferOptions<typeof OPEN_OPTIONS>;

async function readVocabulary({ manifest, readPages }: VerifiedReader): Promise<Vocabulary> {
  const bytes = new Uint8Array(manifest.vocabularyPages * PAGE_BYTES);
  let length = 0;
  for await (const pages of readPages(createPageRange(0, manifest.vocabularyPages)))
    for (const page of pages) {
      bytes.set(page, length);
      length += page.length;
    }
  return Vocabulary.fromBytes(bytes.subarray(0, length), manifest.normalisation);
}

async function createIndex(reader: VerifiedReader, options: OpenOptions): Promise<NgramIndex> {
  const { cacheBytes = 2 ** 30, taggedFrom } = options;
  const [kernel, vocabulary] = await Promise.all([loadQueryKernel(), readVocabulary(reader)]);
  const taggedManifest = taggedFrom ? taggedFrom.taggedManifest : reader.manifest.tagged;
  const openTagged = async (): Promise<NgramIndex> =>
    taggedFrom ? (await taggedFrom.tagged()).index : createIndex(reader.tagged as VerifiedReader, options);
  return new NgramIndex(new Trie(kernel, reader, cacheBytes), vocabulary, taggedManifest, openTagged);
}

/** Opens an index on any storage. The index owns `pageReader`, which is also closed if opening fails. */
export async function openIndex(pageReader: PageReader, options: OpenOptions = {}): Promise<NgramIndex> {
  try {
    validateOptions(options, OPEN_OPTIONS);
    return await createIndex(await createVerifiedReader(pageReader), options);
  } catch (error) {
    await pageReader.close?.();
    throw error;
  }
}

/**
 * Opens a pack that is in memory, such as one that a browser has fetched.
 * @param bytes The content of a pack file. It is not copied.
 * @throws {TallygramError} `NOT_A_STORE` if it is not a pack; `STORE_DAMAGED` if it is corrupt; `STORE_VERSION` if its
 * format is newer than this release; `BAD_ARGUMENT` for an invalid argument or option.
 */
export async function openPack(bytes: Uint8Array, options?: OpenOptions): Promise<NgramIndex> {
  validateValue("bytes", bytes, schema.object<Uint8Array>("a Uint8Array", "subarray"));
  const read = (offset: number, length: number): Uint8Array => bytes.subarray(offset, offset + length);
  return openIndex(createPackReader("<pack>", bytes.length, read), options);
}
