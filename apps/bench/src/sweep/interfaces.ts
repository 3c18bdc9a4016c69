import { fileURLToPath } from "node:url";
import { readResidentMegabytes, runProcess, type Timing, timeCall } from "../measure.ts";
import { startServer } from "../server-process.ts";
import type { Workspace } from "../workspace.ts";
import { FEATURES } from "./features.ts";
import type { TagsByForm } from "./inputs.ts";

const LIBRARY_SCRIPT_PATH = fileURLToPath(import.meta.resolve("#sweep/call-library"));
const CONNECTION_COUNT = 4;

/** Times the feature `name` on each of `inputs`, which are lists of lines. */
type Timer = (workspace: Workspace, name: string, inputs: string[][], tags: TagsByForm) => Promise<Timing[]>;

/** Returns a timer that writes each input to a file, and processes it in a new process of the library or the CLI. */
function createProcessTimer(kind: "library" | "command"): Timer {
  return async (workspace, name, inputs, tags) => {
    const entries = Object.entries(tags).map((entry) => entry.flat().join("\t"));
    const dictionaryPath = await workspace.writeLines("sweep.tags", entries);
    const args = FEATURES[name].command
      .split(" ")
      .map((arg) => (arg === "DICTIONARY" ? dictionaryPath : arg));
    // `check` reads a document with blank lines between paragraphs. The other commands read one item per line.
    const separator = name === "check" ? "\n\n" : "\n";
    const stdoutPath = workspace.getPath("sweep.out");
    return Array.fromAsync(inputs, async (lines) => {
      const inputPath = await workspace.writeFile("sweep.txt", `${lines.join(separator)}\n`);
      return kind === "library"
        ? runProcess([process.execPath, LIBRARY_SCRIPT_PATH, name, inputPath, dictionaryPath])
        : workspace.runCli([...args, inputPath], { stdoutPath, successStatuses: [0, 1] });
    });
  };
}

/** The timer of each interface. */
export const TIMERS: Record<string, Timer> = {
  library: createProcessTimer("library"),
  command: createProcessTimer("command"),
  async server(workspace, name, inputs, tags) {
    const { command, buildBodies = (lines) => lines.map((text) => ({ text })) } = FEATURES[name];
    await using server = await startServer(workspace.options.cli);
    return await Array.fromAsync(inputs, async (lines) => {
      const bodies = buildBodies(lines, tags).map((body) => JSON.stringify(body));
      const { seconds } = await timeCall(() =>
        server.postAll(`/api/${command.split(" ")[0]}`, "application/json", bodies, CONNECTION_COUNT),
      );
      return { seconds, peakMegabytes: readResidentMegabytes(server.pid, "peak") };
    });
  },
};
