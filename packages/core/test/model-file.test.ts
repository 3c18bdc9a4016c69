import { expect, test } from "vitest";
import { decodeModelFile, encodeModelFile } from "../src/model-file.ts";

const FORMAT = { task: "demo", version: 1 };
const DATA = {
  name: "é",
  parts: [{ bytes: Int8Array.of(-1, 2, 3), weights: Float64Array.of(0.1, 2 ** 60) }],
};
const bytes = await encodeModelFile(FORMAT, DATA);

test("data round-trips at any byte alignment", async () => {
  expect(await decodeModelFile(FORMAT, bytes)).toEqual(DATA);
  expect(await decodeModelFile(FORMAT, Uint8Array.of(0, ...bytes).subarray(1))).toEqual(DATA);
});

test("a changed byte or a truncation is detected", async () => {
  for (let offset = 16; offset < bytes.length; offset++)
    await expect(decodeModelFile(FORMAT, bytes.with(offset, bytes[offset] ^ 4))).rejects.toThrow(/damaged/);
  await expect(decodeModelFile(FORMAT, bytes.subarray(0, 18))).rejects.toThrow(/damaged/);
});

test.each([
  [FORMAT, new Uint8Array(40), /not a model/],
  [{ ...FORMAT, task: "other" }, bytes, /for demo, not other/],
  [{ ...FORMAT, version: 0 }, bytes, /Upgrade Tallygram/],
  [{ ...FORMAT, version: 2 }, bytes, /version 1; .* version 2 and cannot convert it\. Train it again/],
])("an unreadable file is rejected with its cause and path (%#)", async (format, file, message) => {
  await expect(decodeModelFile(format, file, "a.model")).rejects.toMatchObject({
    code: "BAD_MODEL",
    path: "a.model",
    message: expect.stringMatching(message),
  });
});

test("an older version passes through each later migration in order", async () => {
  const migrate = {
    0: () => ({}),
    1: ({ name }) => ({ names: [name] }),
    2: async ({ names }) => ({ names, size: 1 }),
  };
  expect(await decodeModelFile({ task: "demo", version: 3, migrate }, bytes)).toEqual({
    names: ["é"],
    size: 1,
  });
});
