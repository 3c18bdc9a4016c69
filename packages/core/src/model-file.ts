// A model file is the magic string, a checksum of the rest, the length of a JSON header, the header, and then the
// bytes of each typed array. Every part is padded to a multiple of eight bytes.
import xxhash from "xxhash-wasm";
import { throwError } from "./errors.ts";

const MAGIC = new TextEncoder().encode("Tallygram model\n");
const CHECKSUM_OFFSET = MAGIC.length;
const HEADER_LENGTH_OFFSET = CHECKSUM_OFFSET + 4;
const HEADER_OFFSET = HEADER_LENGTH_OFFSET + 4;
/** The hasher keeps a copy of its largest input, so it gets the file in chunks of this size. */
const HASH_CHUNK_BYTES = 1 << 15;
const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Int16Array,
  Uint16Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** The task and format version of a model file. */
export interface ModelFormat {
  task: string;
  /** The version that this release writes. */
  version: number;
  /** For each older version, a function that converts its data to that of the next version. */
  migrate?: Readonly<Record<number, (data: never) => object | Promise<object>>>;
}

/** Represents a typed array in the header. `at` is its byte offset from the first array. */
interface ArrayReference {
  $array: keyof typeof ARRAY_TYPES;
  at: number;
  length: number;
}

const padLength = (byteLength: number): number => 8 * Math.ceil(byteLength / 8);

async function computeChecksum(bytes: Uint8Array): Promise<number> {
  const hash = (await xxhash()).create32();
  for (let offset = HEADER_LENGTH_OFFSET; offset < bytes.length; offset += HASH_CHUNK_BYTES)
    hash.update(bytes.subarray(offset, offset + HASH_CHUNK_BYTES));
  return hash.digest();
}

/** Serializes `model`, which is JSON data in which any value may be a typed array. */
export async function encodeModelFile({ task, version }: ModelFormat, model: object): Promise<Uint8Array> {
  const arraysByOffset: [number, Uint8Array][] = [];
  let arraysLength = 0;
  const json = JSON.stringify({ task, version, model }, (_, value) => {
    const type = Object.entries(ARRAY_TYPES).find(([, ArrayType]) => value instanceof ArrayType)?.[0];
    if (!type) return value;
    arraysByOffset.push([arraysLength, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)]);
    const reference = { $array: type, at: arraysLength, length: value.length };
    arraysLength += padLength(value.byteLength);
    return reference;
  });
  const header = new TextEncoder().encode(json);
  const arraysOffset = HEADER_OFFSET + padLength(header.length);
  const bytes = new Uint8Array(arraysOffset + arraysLength);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(HEADER_LENGTH_OFFSET, header.length, true);
  bytes.set(header, HEADER_OFFSET);
  for (const [offset, array] of arraysByOffset) bytes.set(array, arraysOffset + offset);
  view.setUint32(CHECKSUM_OFFSET, await computeChecksum(bytes), true);
  return bytes;
}

/**
 * Deserializes `file` and migrates its data to `format.version`. The typed arrays are views of `file`.
 * @throws {TallygramError} `BAD_MODEL` at `path`, if the file is corrupt or has another task or an unreadable version.
 */
export async function decodeModelFile<Data>(
  format: ModelFormat,
  file: Uint8Array,
  path?: string,
): Promise<Data> {
  const throwModelError = (message: string): never => throwError(message, "BAD_MODEL", { path });
  if (!MAGIC.every((byte, index) => byte === file[index]))
    throwModelError(`The file is not a model. Expected a model for ${format.task}.`);
  const bytes = file.byteOffset % 8 === 0 ? file : new Uint8Array(file);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (
    bytes.length < HEADER_OFFSET ||
    view.getUint32(CHECKSUM_OFFSET, true) !== (await computeChecksum(bytes))
  )
    throwModelError(
      "The model is damaged: its checksum does not match. Restore it from a copy, or train it again.",
    );

  const headerLength = view.getUint32(HEADER_LENGTH_OFFSET, true);
  const arraysOffset = bytes.byteOffset + HEADER_OFFSET + padLength(headerLength);
  const createView = ({ $array, at: offset, length }: ArrayReference): ArrayBufferView =>
    new ARRAY_TYPES[$array](bytes.buffer as ArrayBuffer, arraysOffset + offset, length);
  const json = new TextDecoder().decode(bytes.subarray(HEADER_OFFSET, HEADER_OFFSET + headerLength));
  const header = JSON.parse(json, (_, value) => (value?.$array ? createView(value) : value));
  if (header.task !== format.task)
    throwModelError(`The file is a model for ${header.task}, not ${format.task}.`);

  const versions = `The model has format version ${header.version}; this release uses version ${format.version}`;
  if (header.version > format.version) throwModelError(`${versions}. Upgrade Tallygram.`);
  let data = header.model;
  for (let version = header.version; version !== format.version; version++) {
    const migrate =
      format.migrate?.[version] ?? throwModelError(`${versions} and cannot convert it. Train it again.`);
    data = await migrate(data as never);
  }
  return data;
}
