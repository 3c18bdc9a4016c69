import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The repository root, with a trailing slash. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = `${ROOT}apps/cli/bin/tallygram.js`;

/** Runs the CLI with `args` and the `spawnSync` `options`. The result's `json()` parses its output as JSON Lines. */
export function runCli(args: string[], options = {}) {
  const result = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  const { status, stdout, stderr } = result;
  const parseJsonLines = () =>
    stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json: parseJsonLines };
}
