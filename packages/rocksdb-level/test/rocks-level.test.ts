import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { RocksLevel } from "../src/index.ts";

const tempDirectory = createTempDirectory();

test("passes abstract-level's test suite", () => {
  const suite = fileURLToPath(new URL("abstract-level-suite.js", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [suite, tempDirectory.path()], { encoding: "utf8" });
  expect(stdout.split("\n").filter((line) => line.startsWith("not ok"))).toEqual([]);
  expect(Number(/^# pass\s+(\d+)/m.exec(stdout)?.[1])).toBeGreaterThan(4000);
  expect(status).toBe(0);
}, 180_000);

test("read-only instances share a database and cannot write to it", async () => {
  const path = tempDirectory.path();
  const writer = new RocksLevel(path);
  await writer.put("key", "value");
  await writer.close();
  const readers = [1, 2].map(() => new RocksLevel(path, { readOnly: true }));
  expect(await Promise.all(readers.map((db) => db.get("key")))).toEqual(["value", "value"]);
  await expect(readers[0].put("key", "other")).rejects.toThrow();
  await Promise.all(readers.map((db) => db.close()));
});
