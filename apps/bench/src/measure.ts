import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { throwError } from "@tallygram/core/internal";

export interface Timing {
  seconds: number;
  /** Peak resident memory, or `undefined` on a system without /proc. */
  peakMegabytes?: number;
}

export interface ProcessRun extends Timing {
  /** Standard output, unless it was redirected to a file. */
  output: string;
  /** The time until the first chunk of `output`. */
  firstOutputSeconds?: number;
  /** The time until the last chunk of `output`. */
  lastOutputSeconds?: number;
}

export interface ProcessOptions {
  stdinPath?: string;
  stdoutPath?: string;
  /** Default: `[0]`. */
  successStatuses?: number[];
}

const MEMORY_POLL_INTERVAL_MS = 5;
const MAX_STDERR_LENGTH = 2000;

/** A template tag that builds an argument list. Literal text is split at whitespace, and each value is one argument. */
export function buildArgs(literals: TemplateStringsArray, ...values: (string | number)[]): string[] {
  return literals.flatMap((literal, index) => [
    ...(literal.match(/\S+/g) ?? []),
    ...(index < values.length ? [String(values[index])] : []),
  ]);
}

/** Returns the resident memory of process `pid`, or `undefined` if it has exited or the system has no /proc. */
export function readResidentMegabytes(pid: number | undefined, kind: "peak" | "current"): number | undefined {
  const field = kind === "peak" ? /VmHWM:\s*(\d+)/ : /VmRSS:\s*(\d+)/;
  try {
    return Number(field.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1]) / 1024 || undefined;
  } catch {
    return undefined;
  }
}

/**
 * Runs a program until it exits, and measures its time and memory.
 * @throws {TallygramError} `BAD_INPUT`, with the end of standard error, if the exit status is not in `successStatuses`.
 */
export async function runProcess(
  [program, ...args]: readonly string[],
  { stdinPath, stdoutPath, successStatuses = [0] }: ProcessOptions = {},
): Promise<ProcessRun> {
  await using stdin = stdinPath ? await open(stdinPath, "r") : undefined;
  await using stdout = stdoutPath ? await open(stdoutPath, "w") : undefined;
  const run: ProcessRun = { seconds: 0, output: "" };
  const startTime = performance.now();
  const child = spawn(program, args, { stdio: [stdin?.fd ?? "ignore", stdout?.fd ?? "pipe", "pipe"] });
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
  });
  child.stdout?.setEncoding("utf8").on("data", (chunk) => {
    run.lastOutputSeconds = (performance.now() - startTime) / 1000;
    run.firstOutputSeconds ??= run.lastOutputSeconds;
    run.output += chunk;
  });
  using _timer = setInterval(() => {
    run.peakMegabytes = readResidentMegabytes(child.pid, "peak") ?? run.peakMegabytes;
  }, MEMORY_POLL_INTERVAL_MS);
  const [status, signal] = await once(child, "close");
  run.seconds = (performance.now() - startTime) / 1000;
  if (!successStatuses.includes(status))
    throwError(`${program} exited with status ${status ?? signal}:\n${stderr}`, "BAD_INPUT");
  return run;
}

/**
 * Returns the number in the first capture group of `pattern` in a program's output.
 * @throws {TallygramError} `BAD_INPUT` if `pattern` does not match.
 */
export function parseOutputNumber({ output }: ProcessRun, pattern: RegExp): number {
  const match = pattern.exec(output);
  if (!match) throwError(`The peer's output does not match ${pattern}:\n${output}`, "BAD_INPUT");
  return Number(match[1]);
}

/** Returns the element of rank `floor(fraction * length)` in ascending order. */
export function computeQuantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * values.length)];
}

/** Awaits `measure` `count` times in sequence, and returns the median result. */
export async function measureMedian(count: number, measure: () => Promise<number>): Promise<number> {
  return computeQuantile(await Array.fromAsync({ length: count }, measure), 0.5);
}

/** Awaits `callback`, and returns its result and its duration. */
export async function timeCall<Result>(
  callback: () => Result,
): Promise<{ result: Awaited<Result>; seconds: number }> {
  const startTime = performance.now();
  const result = await callback();
  return { result, seconds: (performance.now() - startTime) / 1000 };
}

/** Returns the median duration of five calls of `callback`, after one warm-up call. */
export async function measureWarmSeconds(callback: () => unknown): Promise<number> {
  await callback();
  return measureMedian(5, async () => (await timeCall(callback)).seconds);
}
