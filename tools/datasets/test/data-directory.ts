import { crc32 } from "node:zlib";
import { BUNDLED_DATA_DIRECTORY, readTsvRows } from "@tallygram/datasets";
import { createTempDirectory } from "../../../test/support/files.ts";

const XZ_CHUNK_BYTES = 2 ** 16;

const encodeUint32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const encodeVarint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encodeVarint(value >> 7)]);
const padToFourBytes = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)]);
const appendCrc = (bytes) => Buffer.concat([bytes, encodeUint32(crc32(bytes))]);

/** Returns an xz file with `text` in uncompressed LZMA2 chunks, because Node has no xz encoder. */
function encodeXz(text) {
  const data = Buffer.from(text);
  const parts = [appendCrc(Buffer.of(2, 0, 0x21, 1, 8, 0, 0, 0))];
  for (let offset = 0; offset < data.length; offset += XZ_CHUNK_BYTES) {
    const chunk = data.subarray(offset, offset + XZ_CHUNK_BYTES);
    parts.push(Buffer.of(offset === 0 ? 1 : 2, (chunk.length - 1) >> 8, chunk.length - 1), chunk);
  }
  const block = Buffer.concat([...parts, Buffer.of(0)]);
  const index = appendCrc(
    padToFourBytes(Buffer.of(0, 1, ...encodeVarint(block.length), ...encodeVarint(data.length))),
  );
  const streamFlags = Buffer.of(0, 0);
  const footer = Buffer.concat([encodeUint32(index.length / 4 - 1), streamFlags]);
  const header = [Buffer.from("\xfd7zXZ\0", "latin1"), appendCrc(streamFlags)];
  return Buffer.concat([
    ...header,
    padToFourBytes(block),
    index,
    encodeUint32(crc32(footer)),
    footer,
    Buffer.from("YZ"),
  ]);
}

const tempDirectory = createTempDirectory();
let directoryCount = 0;

/** Creates a data directory from contents by relative path, and returns its path. `.xz` files are encoded. */
export function createDataDirectory(contentsByPath) {
  const name = `data-${directoryCount++}`;
  for (const [path, content] of Object.entries(contentsByPath))
    tempDirectory.file(path.endsWith(".xz") ? encodeXz(content) : content, `${name}/${path}`);
  return tempDirectory.path(name);
}

/** Formats a CoNLL-U sentence. Each word is `form lemma upos xpos head deprel [entity brackets]`. */
export function formatSentence(comments, ...words) {
  const lines = words.map((word, index) => {
    const [form, lemma, upos, xpos, head, deprel, entity] = word.split(" ");
    return [
      index + 1,
      form,
      lemma,
      upos,
      xpos,
      "_",
      head,
      deprel,
      "_",
      entity ? `Entity=${entity}` : "_",
    ].join("\t");
  });
  return `${[...comments.map((comment) => `# ${comment}`), ...lines].join("\n")}\n\n`;
}

/** "The cook made soup ." and "She ate it .", in which "it" refers to the soup. */
export const COREFERENCE_DOCUMENT =
  formatSentence(
    ["newdoc id = kitchen"],
    "The the DET DT 2 det (1-person",
    "cook cook NOUN NN 3 nsubj 1)",
    "made make VERB VBD 0 root",
    "soup soup NOUN NN 3 obj (2-substance)",
    ". . PUNCT . 3 punct",
  ) +
  formatSentence(
    [],
    "She she PRON PRP 2 nsubj (1-person)",
    "ate eat VERB VBD 0 root",
    "it it PRON PRP 2 obj (2-substance)",
    ". . PUNCT . 2 punct",
  );

/**
 * Returns corpus files that have "it" at each location in the bundled labels,
 * followed by `getSuffix(isReferential)`.
 */
export async function createLabeledCorpusFiles(getSuffix) {
  const [, ...rows] = await readTsvRows(BUNDLED_DATA_DIRECTORY, "model-labelled-it.tsv");
  const linesByPath = new Map();
  for (const [file, lineNumber, offset, label] of rows) {
    const lines = linesByPath.getOrInsert(`corpus/general/${file}.txt.xz`, []);
    const prefix = (lines[lineNumber - 1] ?? "").slice(0, Math.max(0, offset - 1)).padEnd(offset);
    lines[lineNumber - 1] = `${prefix}it ${getSuffix(label === "yes")}`;
  }
  return Object.fromEntries(linesByPath.entries().map(([path, lines]) => [path, lines.join("\n")]));
}
