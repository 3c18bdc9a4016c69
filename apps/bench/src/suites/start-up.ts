import { runProcess, type Timing } from "../measure.ts";
import { buildTimingGrid, type Table } from "../results.ts";
import { FEATURES } from "../sweep/features.ts";
import { createBenchmarkInput, SINGLE_ITEMS } from "../sweep/inputs.ts";
import { TIMERS } from "../sweep/interfaces.ts";
import type { Workspace } from "../workspace.ts";

const DICTIONARY_TOKEN_COUNT = 30_000;

/** Measures the time and memory of each command on a single item. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const { tagDictionary } = await createBenchmarkInput(workspace.scaleCount(DICTIONARY_TOKEN_COUNT));
  const runs: Record<string, Timing> = { "Node alone": await runProcess([process.execPath, "--eval", "0"]) };
  for (const [name, { inputKind }] of Object.entries(FEATURES))
    [runs[name]] = await TIMERS.command(workspace, name, [[SINGLE_ITEMS[inputKind]]], tagDictionary);
  const method = "One run of each, from process start to exit.";
  yield { title: "One item through each command", method, ...buildTimingGrid("Command", runs) };
}
