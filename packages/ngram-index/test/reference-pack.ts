// A naive pack encoder that follows docs/formats.md and shares no code with ngram-store's builder. Each node is a long
// block on its own page, so a vocabulary can have at most 31 words. ngram-store's tests cover directories and tails.
import { createChecksummer, createPackWriter, encodeManifest, PAGE_BYTES } from "../src/internal.ts";

const LONG_BLOCK = 0xf0;
const LINK = 0xf2;
const BRANCH = 96;
const NORMALIZATION = { tokenized: false, foldCase: true, foldDigits: false };

const encodeInteger = (value, length) =>
  Array.from({ length }, (_, index) => Math.floor(value / 256 ** index) % 256);

function encodeVarint(value) {
  const length = Math.ceil(value.toString(2).length / 7);
  return encodeInteger((2 * value + 1) * 2 ** (length - 1), length);
}

/** Appends the pages for `rows` (`{ ids, count }`) below `depth`, and returns the offset of their root node. */
function encodeNode(rows, depth, firstKey, pages) {
  const groups = [...Map.groupBy(rows, ({ ids }) => ids[depth])].sort(([a], [b]) => a - b);
  const payloads = groups.map(([, group]) => {
    const count = encodeVarint(group.find(({ ids }) => ids.length === depth + 1)?.count ?? 0);
    const extensions = group.filter(({ ids }) => ids.length > depth + 1);
    if (extensions.length === 0) return count;
    return [...count, LINK, ...encodeInteger(encodeNode(extensions, depth + 1, 0, pages), 5)];
  });
  const keys = groups.map(([id]) => id - firstKey);
  const descriptors = payloads.map(({ length }) => BRANCH + length);
  pages.push(Uint8Array.of(LONG_BLOCK, groups.length, 0, ...keys, ...descriptors, ...payloads.flat()));
  return (pages.length - 1) * PAGE_BYTES;
}

async function writePart(counts, storePages, { hasBackwardShard = false, ...manifestFields }) {
  const words = [...new Set([...counts.keys()].flatMap((ngram) => ngram.split(" ")))];
  words.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  const rows = Array.from(counts, ([ngram, count]) => ({
    ids: ngram.split(" ").map((word) => words.indexOf(word) + 1),
    count,
  }));
  const backwardRows = rows
    .filter(({ ids }) => ids.length <= 2)
    .map(({ ids, count }) => ({ ids: ids.toReversed(), count }));
  const pages = [Buffer.from(`${words.join("\n")}\n`)];
  const shards = (hasBackwardShard ? [false, true] : [false]).map((backward) => {
    const shardPages = [];
    const root = encodeNode(backward ? backwardRows : rows, 0, 1, shardPages);
    pages.push(...shardPages);
    return { backward, firstWord: 1, pages: shardPages.length, root };
  });
  const checksummer = await createChecksummer();
  storePages.push(...pages.map((page, number) => checksummer.appendChecksum(page, number)));
  const order = Math.max(...rows.map(({ ids }) => ids.length));
  const ngrams = Array.from(
    { length: order },
    (_, index) => rows.filter(({ ids }) => ids.length === index + 1).length,
  );
  const minCounts = ngrams.map(() => 1);
  return {
    format: 2,
    order,
    normalisation: NORMALIZATION,
    tokens: 0,
    ngrams,
    minCounts,
    vocabularyPages: 1,
    shards,
    ...manifestFields,
  };
}

/** Encodes a map from n-gram to count. Options other than `taggedCounts` and `hasBackwardShard` override the manifest. */
export async function encodePack(counts, { taggedCounts = undefined, ...options } = {}) {
  const pages = [];
  const manifest = await writePart(counts, pages, options);
  if (taggedCounts) {
    const tags = new Set([...taggedCounts.keys()].flatMap((ngram) => ngram.match(/(?<=\w\/)\S+/g) ?? []));
    const manifestFields = { tags: [...tags], normalisation: { tokenized: true } };
    manifest.tagged = await writePart(taggedCounts, pages, manifestFields);
  }
  const chunks = [];
  const writer = createPackWriter(async (batch) => void chunks.push(...batch));
  await writer.writePages(0, pages);
  await writer.writeManifest(encodeManifest(manifest, await createChecksummer()));
  return Buffer.concat(chunks);
}
