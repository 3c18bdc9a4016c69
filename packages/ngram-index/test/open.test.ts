import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { openPack } from "../src/index.ts";
import { openPackFile } from "../src/node/index.ts";
import { encodePack } from "./reference-pack.ts";

const tempDirectory = createTempDirectory();
const counts = new Map(Object.entries({ a: 2 ** 40, b: 2, "a b": 1 }));
const bytes = await encodePack(counts);
const verifyPack = async (pack) => (await openPack(pack)).verify();

test("close waits for pending queries, and later reads fail", async () => {
  const path = tempDirectory.file(bytes);
  const index = await openPackFile(path, { cacheBytes: 1 });
  expect([index.bytes, index.order, index.ngramsByOrder]).toEqual([bytes.length, 2, [2, 1]]);
  const pendingCounts = index.counts([...counts.keys()]);
  await index.close();
  expect([...(await pendingCounts)]).toEqual([...counts.values()]);
  await expect(index.counts(["a b"])).rejects.toMatchObject({ code: "STORE_DAMAGED", path });
});

test.each([
  ["FILE_ACCESS", tempDirectory.path()],
  ["NOT_A_STORE", tempDirectory.file("text")],
  ["STORE_DAMAGED", tempDirectory.file(bytes.subarray(0, -1))],
  ["STORE_VERSION", tempDirectory.file(await encodePack(counts, { format: 3 }))],
])("openPackFile rejects with %s and the path", async (code, path) => {
  await expect(openPackFile(path)).rejects.toMatchObject({ code, path });
});

test("verify detects a flipped bit at any offset after the magic string", async () => {
  for (let offset = 16; offset < bytes.length; offset++)
    await expect(verifyPack(bytes.with(offset, bytes[offset] ^ 1))).rejects.toMatchObject({
      code: "STORE_DAMAGED",
    });
});

test("verify compares the n-gram totals with the manifest", async () => {
  await expect(verifyPack(await encodePack(counts, { ngrams: [2, 2] }))).rejects.toThrow("totals differ");
});

test("a failure to open the tagged part is not cached", async () => {
  const pack = await encodePack(counts, { taggedCounts: new Map([["a/DT", 7]]) });
  const index = await openPack(pack);
  const offset = pack.indexOf("a/DT");
  pack[offset] ^= 1;
  await expect(index.tagged()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  pack[offset] ^= 1;
  expect((await index.match([{ tag: "DT" }], 1)).count).toBe(7);
});

test.each([
  ["`bytes` must be a Uint8Array", () => openPack("english.pack")],
  ["`cacheBytes` must be a number", () => openPack(bytes, { cacheBytes: "1G" })],
  ["Unknown option `cache`", () => openPack(bytes, { cache: 1 })],
  ["`ngrams` must be an array", (index) => index.counts("a b")],
  ["`ngrams[1]` must be a string", (index) => index.counts(["a", 1])],
  ["`before` must be an array", (index) => index.fill("a", ["b"], [])],
  ["`pattern[0]` must be a word", (index) => index.match([1], 1)],
  ["`top` must be an integer", (index) => index.match(["a"], -1)],
  ["has no tags", (index) => index.match([{ tag: "DT" }], 1)],
])("an invalid argument is rejected: %s", async (message, call) => {
  const expected = { code: "BAD_ARGUMENT", message: expect.stringContaining(message) };
  await expect(call(await openPack(bytes))).rejects.toMatchObject(expected);
});
