import { threadId } from "node:worker_threads";
import { TallygramError } from "@tallygram/core";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { batchBySize, mapBlocksInWorkers, mapInWorkers } from "../src/index.ts";
import { mapConcurrentOrdered } from "../src/map-concurrent.ts";
import { WorkerPool } from "../src/worker-pool.ts";
import { echo, measureBlock } from "./jobs.ts";

const temp = createTempDirectory();
const JOBS_URL = new URL("./jobs.ts", import.meta.url).href;

test("a pool yields results in the order of the jobs, from several threads", async () => {
  await using pool = new WorkerPool(JOBS_URL, 2);
  const delays = [60, 0, 30, 0, 10];
  const results = await Array.fromAsync(
    pool.mapOrdered(delays.entries(), ([value, delay]) => pool.run("echo", { value, delay })),
  );
  expect(results.map(({ value }) => value)).toEqual([0, 1, 2, 3, 4]);
  expect(new Set(results.map((result) => result.threadId)).size).toBe(2);
});

test("an error keeps its class, code and location across threads", async () => {
  await using pool = new WorkerPool(JOBS_URL, 1);
  const error = await pool.run("rejectLine", 3).catch((reason) => reason);
  expect(error).toBeInstanceOf(TallygramError);
  expect(error).toMatchObject({ code: "BAD_INPUT", path: "a.txt", line: 3, message: "a.txt:3: invalid." });
  const path = temp.path("missing");
  await expect(pool.run("readFile", path)).rejects.toMatchObject({ code: "FILE_ACCESS", path });
  await expect(pool.run("crash")).rejects.toThrow(TypeError);
});

test("a pool recovers from an aborted job that never returns", async () => {
  await using pool = new WorkerPool(JOBS_URL, 1);
  await pool.run("echo", {});
  await expect(pool.run("spin", undefined, [], AbortSignal.timeout(50))).rejects.toThrow(/abort/);
  expect(await pool.run("echo", { value: 1 })).toMatchObject({ value: 1 });
});

test("mapInWorkers starts threads only when the sizes add up to 1", async () => {
  const jobs = [{ value: 0 }, { value: 1 }, { value: 2 }];
  const results = await Array.fromAsync(
    mapInWorkers(jobs, echo, { module: JOBS_URL, threads: 2, getSize: () => 0.4 }),
  );
  expect(results.map((result) => [result.value, result.threadId === threadId])).toEqual([
    [0, true],
    [1, true],
    [2, false],
  ]);
});

test("mapBlocksInWorkers visits each file of a directory and reports progress", async () => {
  temp.file("abc", "texts/a.txt");
  temp.file('{"text":"a"}', "texts/b.jsonl");
  const fractions = [];
  const onProgress = ({ fraction }) => fractions.push(fraction);
  expect(
    await Array.fromAsync(mapBlocksInWorkers([temp.path("texts")], measureBlock, JOBS_URL, { onProgress })),
  ).toEqual([3, 1]);
  expect(fractions).toEqual([3 / 15, 1]);
});

test("mapConcurrentOrdered limits its lookahead, and throws a rejection in order", async () => {
  const started = [];
  const task = async (item) => (started.push(item) === 2 ? Promise.reject(new Error("second")) : item);
  const results = mapConcurrentOrdered([..."abcdef"], task, 2)[Symbol.asyncIterator]();
  expect((await results.next()).value).toBe("a");
  expect(started).toEqual([..."abc"]);
  await expect(results.next()).rejects.toThrow("second");
});

test("a batch ends with the item that reaches the size", async () => {
  expect(await Array.fromAsync(batchBySize([1, 2, 5, 1], (size) => size, 3))).toEqual([[1, 2], [5], [1]]);
});
