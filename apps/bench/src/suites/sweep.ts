import { tokensOf } from "@tallygram/core";
import { type Cell, computeRatio, formatCell, type Table } from "../results.ts";
import { FEATURES } from "../sweep/features.ts";
import { type BenchmarkInput, createBenchmarkInput, SINGLE_ITEMS, takeParagraphs } from "../sweep/inputs.ts";
import { TIMERS } from "../sweep/interfaces.ts";
import { timeJobs } from "../sweep/jobs.ts";
import type { Workspace } from "../workspace.ts";

/** The size of the large input, relative to the typical one. */
const SCALE_FACTOR = 10;
const SIZE_NAMES = ["One item", "Typical", "Ten times"];
const TYPICAL_JOB_TOKEN_COUNT = 100_000;
/** The target time to the first result of `check`, which is applied to every feature. */
const TARGET_STARTUP_SECONDS = 0.5;

/**
 * Returns a row for each interface of the feature `name`.
 * Its last cell is the factor by which it misses its targets.
 */
async function measureFeature(workspace: Workspace, input: BenchmarkInput, name: string): Promise<Cell[][]> {
  workspace.options.log(`timing ${name}`);
  const { inputKind, typicalSize, targetRate = 0 } = FEATURES[name];
  const isText = inputKind === "paragraphs";
  const [typicalLines, largeLines] = [1, SCALE_FACTOR].map((factor) => {
    const size = workspace.scaleCount(factor * typicalSize);
    return isText ? takeParagraphs(input.paragraphs, size) : input[inputKind].slice(0, size);
  });
  const inputs = [[SINGLE_ITEMS[inputKind]], typicalLines, largeLines];
  const largeSize = isText ? tokensOf(largeLines.join("\n\n")).length : largeLines.length;
  return Array.fromAsync(Object.entries(TIMERS), async ([interfaceName, timeFeature]) => {
    const timings = await timeFeature(workspace, name, inputs, input.tagDictionary);
    const durations = timings.map(({ seconds }) => seconds);
    const [startupSeconds, , largeSeconds] = durations;
    // The server is already running and gets one request per item,
    // so start-up is not subtracted and no rate target applies.
    const isServer = interfaceName === "server";
    const rate =
      largeSize / (isServer ? largeSeconds : Math.max(largeSeconds - startupSeconds, largeSeconds / 100));
    const distance = Math.max(startupSeconds / TARGET_STARTUP_SECONDS, isServer ? 0 : targetRate / rate);
    const sizeLabel = `${formatCell(largeSize)} ${isText ? "tokens" : "items"}`;
    const megabytes = timings.map(({ peakMegabytes }) => peakMegabytes);
    return [`${name}, ${interfaceName}`, sizeLabel, ...durations, ...megabytes, rate, distance];
  });
}

/** Times every feature through the library, the CLI and the server, and the commands that process whole files. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const tokenCount = workspace.scaleCount(TYPICAL_JOB_TOKEN_COUNT);
  const largeInput = await createBenchmarkInput(SCALE_FACTOR * tokenCount);
  const names = workspace.scaleList(Object.keys(FEATURES));
  const rows = (await Array.fromAsync(names, (name) => measureFeature(workspace, largeInput, name))).flat();
  const sizeColumns = ["s", "MB"].flatMap((unit) => SIZE_NAMES.map((size) => `${size}, ${unit}`));
  yield {
    title: "Every feature through every interface, the furthest from its targets first",
    method:
      "One run of each, on text that was not used for tuning. The library and the command start a new process for each size. " +
      "The server restarts for each feature, and gets one request per item or paragraph on four connections. The rate is for " +
      `the largest input, excluding start-up. The distance is max(time for one item / ${TARGET_STARTUP_SECONDS} s, target rate / rate).`,
    columns: ["Feature", "Largest input", ...sizeColumns, "A second", "Distance"],
    rows: rows.sort((a, b) => Number(b.at(-1)) - Number(a.at(-1))),
  };

  const typicalTimings = await timeJobs(await createBenchmarkInput(tokenCount), workspace);
  const largeTimings = await timeJobs(largeInput, workspace);
  yield {
    title: "Commands on whole files",
    method: `One run of each, on inputs derived from ${formatCell(tokenCount)} tokens of the same text and from ten times as many. The parser trains on a fiftieth of those.`,
    columns: ["Command", "Typical, s", "Ten times, s", "Growth", "Typical, MB", "Ten times, MB"],
    rows: Array.from(typicalTimings, ([command, typical]) => {
      const large = largeTimings.get(command);
      const growth = computeRatio(large?.seconds, typical.seconds);
      return [command, typical.seconds, large?.seconds, growth, typical.peakMegabytes, large?.peakMegabytes];
    }),
  };
}
