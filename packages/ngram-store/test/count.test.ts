import { getEventListeners } from "node:events";
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { Level } from "level";
import { describe, expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import {
  computeReferenceCounts,
  exportText,
  findMismatches,
  generateSentences,
  joinSentences,
} from "../../../test/support/reference-counts.ts";
import {
  count,
  countInto,
  importCounts,
  mergeStores,
  openDatabase,
  openStore,
  writePack,
} from "../src/index.ts";

const tempDirectory = createTempDirectory();

async function runWithStore(path, callback) {
  await using index = await openStore(path);
  return await callback(index);
}

async function createStore(paths, options = {}) {
  const directory = tempDirectory.path();
  await count(paths, directory, { tokenized: true, threads: 1, ...options });
  return directory;
}

const countAndExport = async (paths, options?) => runWithStore(await createStore(paths, options), exportText);

test("equals the reference count for any order, minCount, memory and threads", async () => {
  const corpus = fc.record({
    seed: fc.nat(),
    sentences: fc.constantFrom(1, 30, 3000),
    words: fc.constantFrom(2, 40, 100_000),
  });
  const options = fc.record({
    order: fc.integer({ min: 1, max: 5 }),
    minCount: fc.constantFrom(1, 1, 2, 70),
    memory: fc.constantFrom(1, 2 ** 21, 2 ** 31),
    threads: fc.integer({ min: 1, max: 3 }),
  });
  const property = fc.asyncProperty(corpus, options, async (shape, settings) => {
    const sentences = generateSentences(shape);
    const expected = computeReferenceCounts(sentences, settings.order, new Array(5).fill(settings.minCount));
    expect(
      findMismatches(
        await countAndExport([tempDirectory.file(joinSentences(sentences))], settings),
        expected,
      ),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test("a vocabulary above 2^16 words has the same counts from compressed files and on several threads", async () => {
  const sentences = generateSentences({ seed: 4, sentences: 90_000, words: 1e9 });
  const [first, second] = [sentences.slice(0, 45_000), sentences.slice(45_000)].map(joinSentences);
  const compressed = [first, second].map((text, part) =>
    tempDirectory.file(gzipSync(text), `part${part}.gz`),
  );
  const exported = await countAndExport([tempDirectory.file(first + second)], { order: 3 });
  expect(findMismatches(exported, computeReferenceCounts(sentences, 3))).toEqual([]);
  expect((await countAndExport(compressed, { order: 3, threads: 2, memory: 2 ** 26 })) === exported).toBe(
    true,
  );
});

test("prose is tokenized and normalized, and so are queries", async () => {
  const path = tempDirectory.file("\ufeffIt’s 1984. It's\r\nnot 2001.");
  const getCounts = async (options) =>
    runWithStore(await createStore([path], { tokenized: false, ...options }), async (index) => [
      ...(await index.counts(["<s> IT’S", "<s> It's", "1984 . </s>", "It's not"])),
    ]);
  expect(await getCounts({})).toEqual([2, 2, 2, 1]);
  expect(await getCounts({ keepCase: true, keepDigits: true })).toEqual([0, 2, 1, 1]);
});

test("tokenized text is not normalized, and its sentence markers are not duplicated", async () => {
  const sentences = [["__proto__", "É", "e\u0301", "😀", "a\u00a0b", "x".repeat(40_000)], ["*"]];
  const path = tempDirectory.file(`${sentences[0].join(" ")}\n\n<s> * </s>\n`);
  expect(findMismatches(await countAndExport([path]), computeReferenceCounts(sentences))).toEqual([]);
});

test("empty input makes an empty store, and an empty pack", async () => {
  const pack = tempDirectory.path();
  await runWithStore(await createStore([tempDirectory.file("")]), (index) => writePack(index, pack));
  await runWithStore(pack, async (index) => {
    await index.verify();
    expect([await exportText(index), ...(await index.counts(["a"]))]).toEqual(["", 0]);
    expect(await index.match([null, null], 3)).toEqual({ count: 0, matches: [] });
  });
});

test("a 50 MB line is one sentence", async () => {
  const repeats = 2_500_000;
  const directory = await createStore([tempDirectory.file("alphabet bet gammas ".repeat(repeats))], {
    threads: 2,
  });
  const counts = await runWithStore(directory, (index) =>
    index.counts(["<s>", "bet", "gammas alphabet bet gammas alphabet"]),
  );
  expect([...counts]).toEqual([1, repeats, repeats - 2]);
});

test("progress increases to 1, and the remaining time falls to 0", async () => {
  const reports: { fraction: number; secondsLeft: number }[] = [];
  await createStore([tempDirectory.file("a b c\n")], { onProgress: (progress) => reports.push(progress) });
  const fractions = reports.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toMatchObject({
    fraction: expect.closeTo(1),
    secondsLeft: expect.closeTo(0),
    tokens: 5,
  });
});

describe("data integrity", () => {
  const text = tempDirectory.file(joinSentences(generateSentences({ seed: 5, sentences: 3000, words: 500 })));
  const getErrorCode = (promise) =>
    promise.then(
      () => "no error",
      (error) => error.code,
    );

  test("count rejects an existing store, an unrelated directory and a file", async () => {
    const store = await createStore([text]);
    const before = await runWithStore(store, exportText);
    const unrelated = tempDirectory.file("user data", "unrelated/LOG");
    expect(await getErrorCode(count([text], store))).toBe("STORE_EXISTS");
    expect(await getErrorCode(count([text], tempDirectory.path("unrelated")))).toBe("STORE_EXISTS");
    expect(await getErrorCode(count([text], unrelated))).toBe("STORE_EXISTS");
    expect(await runWithStore(store, exportText)).toBe(before);
    expect([readFileSync(unrelated, "utf8"), readdirSync(tempDirectory.path("unrelated"))]).toEqual([
      "user data",
      ["LOG"],
    ]);
  });

  test("pack reoffsets a pack, but no other file", async () => {
    const pack = tempDirectory.path();
    const other = tempDirectory.file("user data");
    await runWithStore(await createStore([text]), async (index) => {
      await writePack(index, pack);
      await writePack(index, pack, { minCount: 5 });
      expect(await getErrorCode(writePack(index, other))).toBe("STORE_EXISTS");
      expect(await getErrorCode(writePack(index, pack, { minCount: [3, 2] }))).toBe("BAD_ARGUMENT");
    });
    expect(await runWithStore(pack, (index) => index.manifest.minCounts)).toEqual([5, 5, 5, 5, 5]);
    expect(readFileSync(other, "utf8")).toBe("user data");
  });

  test("a count that fails or is aborted leaves no directory", async () => {
    const directory = tempDirectory.path();
    expect(await getErrorCode(count([text, tempDirectory.file(Buffer.from([0xff]))], directory))).toBe(
      "BAD_INPUT",
    );
    const controller = new AbortController();
    const onProgress = ({ phase }) => phase === "sorting" && controller.abort();
    await expect(count([text], directory, { signal: controller.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    expect(existsSync(directory)).toBe(false);
  });

  test("openStore rejects a missing path, an unrelated directory and a text file", async () => {
    expect(await getErrorCode(openStore(tempDirectory.path()))).toBe("STORE_MISSING");
    expect(await getErrorCode(openStore(tempDirectory.root))).toBe("NOT_A_STORE");
    expect(await getErrorCode(openStore(text))).toBe("NOT_A_STORE");
  });

  test("a flipped bit anywhere in a pack is detected", async () => {
    const pack = tempDirectory.path();
    await runWithStore(await createStore([text]), (index) => writePack(index, pack));
    const bytes = readFileSync(pack);
    const offsets = Array.from({ length: 40 }, (_, step) => [
      16 + Math.floor((step * bytes.length) / 40),
      bytes.length - 1 - step,
    ]);
    for (const offset of offsets.flat()) {
      writeFileSync(pack, bytes.with(offset, bytes[offset] ^ 1));
      expect(await getErrorCode(runWithStore(pack, (index) => index.verify()))).toBe("STORE_DAMAGED");
    }
    writeFileSync(pack, bytes.subarray(0, 5000));
    expect(await getErrorCode(openStore(pack))).toBe("STORE_DAMAGED");
  });

  test.each([
    ["modified", (path) => writeFileSync(path, readFileSync(path).fill(7, 20_000, 20_010))],
    ["truncated", (path) => truncateSync(path, 20_000)],
  ])("a database file that is %s is detected", async (_name, corruptFile) => {
    const store = await createStore([text]);
    corruptFile(join(store, readdirSync(store).find((name) => name.endsWith(".sst")) as string));
    expect(await getErrorCode(runWithStore(store, exportText))).toBe("STORE_DAMAGED");
  });
});

test("a finished count leaves no listener on its signal", async () => {
  const { signal } = new AbortController();
  await createStore([tempDirectory.file("a b\n")], { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a memory limit below the fixed cost gives one warning", async () => {
  const warnings = [];
  await createStore([tempDirectory.file("a b\n")], {
    memory: 1,
    onWarning: (message) => warnings.push(message),
  });
  expect(warnings).toEqual([expect.stringContaining("over the memory limit")]);
});

test("countInto rejects a database that is not empty", async () => {
  await using db = new Level(tempDirectory.path());
  await db.put("key", "value");
  await expect(countInto([], db)).rejects.toMatchObject({ code: "STORE_EXISTS" });
});

test("a modified marker file is reported with the store's path", async () => {
  const path = await createStore([]);
  writeFileSync(join(path, "TALLYGRAM"), "other");
  await expect(openStore(path)).rejects.toMatchObject({ code: "STORE_DAMAGED", path });
});

test.each([
  ["`paths` must be an array", (directory) => count("text.txt", directory)],
  ["`directory` must be a string", () => count([])],
  ["`order` must be an integer >= 1 and <= 5; received 6", (directory) => count([], directory, { order: 6 })],
  ["`tagged` must be a boolean or", (directory) => count([], directory, { tagged: "yes" })],
  ["Unknown option `mincount`", (directory) => count([], directory, { mincount: 2 })],
  [
    "`vocabulary` must be an iterable",
    (directory) => importCounts([], directory, { vocabulary: "words.txt" }),
  ],
  [
    "`years[1]` must be an integer >= 2000",
    (directory) => importCounts([], directory, { years: [2000, 1990] }),
  ],
  ["`paths` is empty", (directory) => mergeStores([], directory)],
  ["`db` must be an abstract-level database", (directory) => openDatabase(directory)],
  ["`store` must be an open store", (directory) => writePack("counts", directory)],
])("an invalid argument is rejected before any write: %s", async (message, call) => {
  const directory = tempDirectory.path();
  await expect(call(directory)).rejects.toMatchObject({
    code: "BAD_ARGUMENT",
    message: expect.stringContaining(message),
  });
  expect(existsSync(directory)).toBe(false);
});
