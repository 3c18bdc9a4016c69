import { join } from "node:path";
import { throwError } from "@tallygram/core/internal";
import { createPathFlag, createPathListFlag, defineCommand } from "../command.ts";

const FLAGS = {
  data: createPathFlag("the data sets; see docs/data.md (default: a sample from npm)", "directory"),
  baseline: createPathFlag("exit with status 1 if a score is below that in this accuracy.json"),
  writeImprove: createPathFlag("the M2 files of Write & Improve, for the repairs suite", "directory"),
  out: {
    ...createPathFlag("where to write results.json and report.html", "directory"),
    default: "bench-results",
  },
  work: createPathFlag("cache the stores and the peers' models here, for later runs", "directory"),
  peer: {
    ...createPathListFlag("a peer that is not on the PATH; see docs/benchmarks.md"),
    placeholder: "name=path...",
  },
};

function parsePeer(argument: string): [name: string, path: string] {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  if (!path) throwError(`--peer must be NAME=PATH, after any suites; received ${argument}.`);
  return [name, path];
}

/** The benchmarks are an optional peer dependency, because their corpora take 26 MB. */
function importBench(): Promise<typeof import("@tallygram/bench")> {
  try {
    import.meta.resolve("@tallygram/bench");
  } catch {
    throwError("bench requires the package @tallygram/bench. Install it beside @tallygram/cli.");
  }
  return import("@tallygram/bench");
}

export default defineCommand(FLAGS, async ({ peer = [], ...options }, suites: string[]) => {
  const { out = FLAGS.out.default } = options;
  const { bench, formatTable } = await importBench();
  const { losses } = await bench({
    ...options,
    out,
    suites,
    peers: Object.fromEntries(peer.map(parsePeer)),
    cli: join(import.meta.dirname, "../../bin/tallygram.js"),
    log: (message) => console.error(message),
    onTable: (table) => console.log(formatTable(table)),
  });
  console.error(`Wrote results.json and report.html in ${out}.`);
  for (const regression of losses) console.error(`Accuracy regression in ${regression}`);
  if (losses.length > 0) process.exitCode = 1;
});
