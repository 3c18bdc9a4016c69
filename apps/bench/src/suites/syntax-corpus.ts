import { buildTimingGrid, type Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

/** Measures the time and memory of parsing and tagging the complete corpus. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const runs = {
    "parse, one sentence": await workspace.runCli(["parse", "The children didn't eat their soup."]),
    "parse, the corpus": await workspace.rebuild("corpus.conllu", (path) => workspace.parseCorpus(path)),
    "count --tagged, the corpus": await workspace.rebuildStore(
      "tagged-store",
      workspace.corpusDirectory,
      "--tagged",
    ),
  };
  yield { title: "Whole commands", method: "On all cores.", ...buildTimingGrid("Command", runs) };
}
