import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { STRING, validateValue } from "@tallygram/core/internal";
import { wrapFileError } from "@tallygram/io";
import type { NgramIndex } from "../ngram-index.ts";
import { type OpenOptions, openIndex } from "../open.ts";
import { createPackReader } from "../pack.ts";

/**
 * Opens the pack file at `path`. Pages are read on demand.
 * @throws {TallygramError} `FILE_ACCESS` if the file cannot be opened, and as `openPack` does.
 */
export async function openPackFile(path: string, options?: OpenOptions): Promise<NgramIndex> {
  validateValue("path", path, STRING);
  let descriptor: number | undefined;
  async function close(): Promise<void> {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  }
  // A synchronous read from the OS page cache takes microseconds, far less than a round trip to the thread pool.
  function read(offset: number, length: number): Uint8Array {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(descriptor as number, buffer, 0, length, offset));
  }
  try {
    descriptor = openSync(path, "r");
    return await openIndex({ ...createPackReader(path, fstatSync(descriptor).size, read), close }, options);
  } catch (error) {
    await close();
    throw wrapFileError(error, path);
  }
}
