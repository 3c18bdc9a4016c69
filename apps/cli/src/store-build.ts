// The flags and the progress display of the commands that write a store.

import type { BuildOptions, Progress } from "@tallygram/ngram-store/internal";
import { BUILD_OPTIONS } from "@tallygram/ngram-store/spec";
import { InvalidArgumentError } from "commander";
import { createRequiredPathFlag, type Flags, JSON_OUTPUT, replaceOptionNames } from "./command.ts";
import { formatInteger, printWarning } from "./output.ts";
import { formatDuration, StatusLine } from "./progress.ts";
import { runWithAbortOnSignal } from "./signals.ts";

function parseByteSize(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmgt])(?:i?b)?$/i.exec(text) ?? [];
  if (!unit) throw new InvalidArgumentError("Expected a size with a unit, such as 500M or 2G.");
  return Math.round(Number(amount) * 1024 ** (1 + "kmgt".indexOf(unit.toLowerCase())));
}

const { append, minCount, memory, threads } = BUILD_OPTIONS;
export const BUILD_FLAGS = {
  store: { ...createRequiredPathFlag("a new or empty directory"), placeholder: "directory" },
  append,
  minCount,
  memory: {
    ...memory,
    description: `${memory.description} (default: ${memory.default / 2 ** 30}G)`,
    default: undefined,
    placeholder: "size",
    parse: parseByteSize,
  },
  threads,
  json: JSON_OUTPUT,
};

function formatProgress({ phase, tokens, fraction, secondsLeft }: Progress, inputUnit: string): string {
  const doneText = fraction === undefined ? "" : `, ${Math.floor(100 * fraction)}% done`;
  const timeText = secondsLeft === undefined ? "" : `, about ${formatDuration(secondsLeft)} left`;
  return `${phase}: ${formatInteger(tokens)} ${phase === "reading" ? inputUnit : "tokens"}${doneText}${timeText}`;
}

/** Runs `build` with a status line, and aborts it on Ctrl-C. Warnings name the command's `flags`. */
export function runBuildWithProgress<Result>(
  inputUnit: "tokens" | "n-grams",
  flags: Flags,
  build: (hooks: Pick<BuildOptions, "signal" | "onProgress" | "onWarning">) => Promise<Result>,
): Promise<Result> {
  return runWithAbortOnSignal(async (signal) => {
    using statusLine = new StatusLine();
    return await build({
      signal,
      onProgress: (progress) => statusLine.update(() => formatProgress(progress, inputUnit)),
      onWarning(message) {
        statusLine.clear();
        printWarning(replaceOptionNames(message, flags));
      },
    });
  });
}
