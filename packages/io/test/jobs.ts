// The functions that workers.test.ts runs in threads.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { throwParseError } from "@tallygram/core/internal";

export async function echo({ value, delay = 0 }) {
  await setTimeout(delay);
  return { value, threadId };
}

export const measureBlock = async ({ block }) => block.bytes.length;
export const readFile = (path) => readFileSync(path);
export const rejectLine = (line) => throwParseError("a.txt", line, "invalid.");
export const crash = () => null.property;

export function spin() {
  for (;;);
}
