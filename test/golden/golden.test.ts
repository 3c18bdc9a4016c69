// Compares the CLI's and the server's outputs with those in `expected/`, which release 34c3248 wrote.
// TALLYGRAM_BIN selects another binary. `-t "^order"` selects one command, and `-u` rewrites its snapshots.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COMMAND_CASES, type CommandCase, REQUEST_CASES } from "./cases.ts";

const CLI_PATH = resolve(
  process.env.TALLYGRAM_BIN ?? join(import.meta.dirname, "../../apps/cli/bin/tallygram.js"),
);
const TIMEOUT_MS = 300_000;
/** A longer output is recorded as a prefix of this length and a hash. */
const MAX_OUTPUT_LENGTH = 8000;

let workingDirectory: string;
let server: { child: ChildProcessWithoutNullStreams; url: Promise<string> } | undefined;

beforeAll(() => {
  workingDirectory = mkdtempSync(join(tmpdir(), "tallygram-golden-"));
  cpSync(join(import.meta.dirname, "inputs"), workingDirectory, { recursive: true });
});

afterAll(async () => {
  if (server?.child.kill()) await once(server.child, "close");
  rmSync(workingDirectory, { recursive: true, force: true });
});

function splitArguments(command: string): string[] {
  return Array.from(command.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
}

function runCli(args: string[], input?: Buffer) {
  return spawnSync(process.execPath, [CLI_PATH, ...args], {
    cwd: workingDirectory,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

/** Returns the SHA-256 of a file. RocksDB's files are not reproducible, so a store's export is hashed. */
function hashOutputFile(name: string): string {
  const path = join(workingDirectory, name);
  if (!existsSync(path)) return "missing";
  const isStore = statSync(path).isDirectory();
  return hash("sha256", isStore ? runCli(["export", "--store", name]).stdout : readFileSync(path));
}

function truncateOutput(output: string): string {
  if (output.length <= MAX_OUTPUT_LENGTH) return output;
  return `${output.slice(0, MAX_OUTPUT_LENGTH / 4)}\n[truncated; sha256 ${hash("sha256", output)}]\n`;
}

/** Masks the size of a store on disk, which depends on the version of RocksDB. */
function maskStoreSize(output: string): string {
  return output.replace(/^(bytes +).*|("bytes":)\d+/m, "$1$2<size>");
}

const results = new Map<CommandCase, { snapshot: string; stderr: string }>();

/** Runs a case at most once, after the cases that write its inputs. */
function runCase(testCase: CommandCase): { snapshot: string; stderr: string } {
  const cached = results.get(testCase);
  if (cached) return cached;
  const { command, stdin, writes = [] } = testCase;
  const args = splitArguments(command);
  for (const other of COMMAND_CASES)
    if (other !== testCase && other.writes?.some((name) => args.includes(name))) runCase(other);

  const input = stdin === undefined ? undefined : readFileSync(join(workingDirectory, stdin));
  const { status, stdout, stderr } = runCli(args, input);
  const writesStore = writes.some((name) => name.endsWith(".store"));
  const snapshot = [
    `$ tallygram ${command}`,
    `exit status: ${status}`,
    ...writes.map((name) => `sha256 ${name}: ${hashOutputFile(name)}`),
    truncateOutput(writesStore ? maskStoreSize(stdout) : stdout),
  ].join("\n");
  results.set(testCase, { snapshot, stderr });
  return { snapshot, stderr };
}

/** Returns a snapshot path from the title's first words and its hash, so that adding a case renames no file. */
function getSnapshotPath(title: string): string {
  const prefix = title.match(/[a-z][a-z\d]*/g)?.slice(0, 3);
  return `./expected/${prefix?.join("-")}-${hash("sha256", title).slice(0, 6)}.txt`;
}

/** Starts `tallygram serve` on the first call, and returns its URL. */
function getServerUrl(): Promise<string> {
  if (!server) {
    const child = spawn(process.execPath, [CLI_PATH, "serve", "--port", "0", "--threads", "1"]);
    child.stderr.pipe(process.stderr);
    const url = new Promise<string>((resolveUrl, reject) => {
      child.stdout.once("data", (line) => resolveUrl(`${line}`.replace(/.*(http\S+)\s*/, "$1")));
      child.once("exit", (status) => reject(new Error(`tallygram serve exited with status ${status}.`)));
    });
    server = { child, url };
  }
  return server.url;
}

for (const testCase of COMMAND_CASES) {
  test(testCase.command, { timeout: TIMEOUT_MS }, async () => {
    const { snapshot, stderr } = runCase(testCase);
    await expect(snapshot, stderr).toMatchFileSnapshot(getSnapshotPath(testCase.command));
  });
}

for (const [path, body] of REQUEST_CASES) {
  const title = `serve ${path} ${JSON.stringify(body)}`;
  test(title, { timeout: TIMEOUT_MS }, async () => {
    const response = await fetch(`${await getServerUrl()}${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", connection: "close" },
      body: JSON.stringify(body),
    });
    const text = (await response.text()).replace(/"version":"[^"]*"/, '"version":"<version>"');
    const snapshot = `${title}\nstatus: ${response.status}\n${response.ok ? `${text}\n` : ""}`;
    await expect(snapshot).toMatchFileSnapshot(getSnapshotPath(title));
  });
}
