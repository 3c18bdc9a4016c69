import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { generateGermanText } from "../../../test/support/german.ts";
import { exportText } from "../../../test/support/reference-counts.ts";
import { readStoreCounts, readStoreSnapshot } from "../../../test/support/stores.ts";
import { buildConllu } from "../../../test/support/treebank.ts";
import { count, importCounts, mergeStores, openStore } from "../src/index.ts";

const tempDirectory = createTempDirectory();
const lines = generateGermanText(24_000).split("\n");
const parts = [lines.slice(0, 15_000), lines.slice(15_000), ["Etwas Neues, 12 Mal."]].map((partLines) =>
  tempDirectory.file(partLines.join("\n")),
);
const treebanks = ["dogs/NOUN/NNS bark/VERB/VBP", "the/DET/DT bark/NOUN/NN", "dogs/NOUN/NNS"].map((words) =>
  tempDirectory.file(buildConllu(words)),
);

async function createStore(paths, options = {}) {
  const directory = tempDirectory.path();
  await count(paths, directory, { threads: 1, ...options });
  return directory;
}

test.each([
  [parts, {}],
  [parts, { order: 1 }],
  [parts, { order: 3, keepCase: true, memory: 1 }],
  [treebanks, { tagged: true }],
])("appending and merging equal a single count (%#)", async (files, options) => {
  const expected = await readStoreSnapshot(await createStore(files, options));
  const appended = tempDirectory.path();
  const merged = tempDirectory.path();
  await count([files[0]], appended, { ...options, append: true, threads: 1 });
  for (const file of files.slice(1))
    await count([file], appended, { append: true, tagged: options.tagged, memory: options.memory });
  expect(await readStoreSnapshot(appended)).toEqual(expected);
  expect(readdirSync(appended).sort()).toEqual(["TALLYGRAM", "WRITER", "generation-2"]);
  await mergeStores(
    [await createStore(files.slice(2), options), await createStore(files.slice(0, 2), options)],
    merged,
    { minCount: 2 },
  );
  expect(await readStoreSnapshot(merged)).toEqual(
    await readStoreSnapshot(await createStore(files, { ...options, minCount: 2 })),
  );
});

test("an open reader is isolated from an append, and a second writer is rejected", async () => {
  const directory = await createStore([parts[0]]);
  const before = await readStoreSnapshot(directory);
  await using reader = await openStore(directory, { cacheBytes: 1 });
  let concurrentResults: Promise<unknown[]>;
  const onProgress = () => {
    concurrentResults ??= Promise.all([
      readStoreSnapshot(directory),
      importCounts([tempDirectory.file("a\t1")], directory, { append: true }).catch(({ message }) => message),
    ]);
  };
  await count([parts[1]], directory, { append: true, onProgress });
  expect(await concurrentResults).toEqual([before, expect.stringContaining("Another count")]);
  expect(await exportText(reader)).toBe(before.lines);
  expect((await readStoreSnapshot(directory)).manifest.tokens).toBeGreaterThan(before.manifest.tokens);
});

test("a failed or incompatible append leaves the store unchanged", async () => {
  const directory = await createStore([parts[2]]);
  const before = [await readStoreSnapshot(directory), readdirSync(directory)];
  await expect(count([parts[2]], directory, { append: true, order: 2 })).rejects.toThrow("has order 5");
  await expect(count([parts[2]], directory, { append: true, keepCase: true })).rejects.toThrow("`keepCase`");
  await expect(
    count([tempDirectory.file(gzipSync(lines.join("\n")).subarray(0, 9000), "truncated.gz")], directory, {
      append: true,
    }),
  ).rejects.toThrow("truncated");
  await expect(
    mergeStores([await createStore([parts[2]], { tokenized: true })], directory, { append: true }),
  ).rejects.toThrow("differ in normalization");
  await expect(
    mergeStores([await createStore([parts[2]], { minCount: 2 })], directory, { append: true }),
  ).rejects.toThrow("pruned at the count 2");
  expect([await readStoreSnapshot(directory), readdirSync(directory)]).toEqual(before);
});

test("JSON Lines has the counts of its documents, and an invalid line is reported by number", async () => {
  const documents = ["One “line”\n\nand no full stop", "Another one. 😀"];
  const toJsonLines = (field) =>
    documents.map((text, id) => `${JSON.stringify({ id, [field]: text })}\r\n\n`).join("");
  const expected = await readStoreCounts(
    await createStore(documents.map((text) => tempDirectory.file(text))),
  );
  expect(
    await readStoreCounts(
      await createStore([tempDirectory.file(gzipSync(toJsonLines("text")), "c4.json.gz")]),
    ),
  ).toEqual(expected);
  expect(
    await readStoreCounts(
      await createStore([tempDirectory.file(toJsonLines("body"))], { textField: "body" }),
    ),
  ).toEqual(expected);
  await expect(createStore([tempDirectory.file(toJsonLines("body"))])).rejects.toThrow(
    ':1: there is no text in the field "text"',
  );
  await expect(createStore([tempDirectory.file(`${toJsonLines("text")}{"text": "cut`)])).rejects.toThrow(
    ":5: the line is not JSON",
  );
});

test("unique counts each sentence once, across files and threads", async () => {
  const paths = [tempDirectory.file(generateGermanText(60_000)), ...parts];
  const distinct = new Set([...generateGermanText(60_000).split("\n"), "Etwas Neues, 12 Mal."]);
  expect(distinct.size).toBeLessThan(59_000);
  expect(await readStoreSnapshot(await createStore(paths, { unique: true, order: 2, threads: 2 }))).toEqual(
    await readStoreSnapshot(await createStore([tempDirectory.file([...distinct].join("\n"))], { order: 2 })),
  );
});

test.each([
  [{}, { tokenized: true }, "was not counted with `tokenized`"],
  [{}, { keepDigits: true }, "was not counted with `keepDigits`"],
  [{}, { tagged: true }, "was not counted with `tagged`"],
  [{ tagged: true }, {}, "`tagged` is required"],
  [{}, { unique: true }, "`unique` cannot detect duplicates"],
])("a store counted with %j rejects an append with %j", async (storeOptions, options, message) => {
  const directory = await createStore([treebanks[0]], storeOptions);
  await expect(count([treebanks[1]], directory, { ...options, append: true, threads: 1 })).rejects.toThrow(
    message,
  );
});
