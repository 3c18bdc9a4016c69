import { join } from "node:path";
import { listInputs, readText } from "@tallygram/io";
import { wsdXml } from "@tallygram/wsd";
import { METHODS } from "@tallygram/wsd/spec";
import { SENSES } from "../published/slides.ts";
import type { Table } from "../results.ts";
import { compareAccuracies, type OutcomesBySystem } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

const TEST_SET_NAMES = ["senseval2", "senseval3", "semeval2007"];

/** Measures the accuracy of each word sense disambiguation method on nouns. */
export async function* runSuite({ dataDirectory }: Workspace): AsyncIterable<Table> {
  const directory = join(dataDirectory, "wsd");
  const files = await listInputs([directory]);
  const readMatchingFile = (name: string): Promise<string> =>
    readText(files.find(({ path }) => path.includes(name))?.path ?? join(directory, name));
  const outcomes: OutcomesBySystem = {};
  for (const method of METHODS) {
    const outcomesByTestSet = await Array.fromAsync(TEST_SET_NAMES, async (name) => {
      const lines = (await readMatchingFile(`${name}.gold`)).trim().split(/\r?\n/);
      const goldSenses = new Map(lines.map((line) => line.split(" ")).map(([id, ...senses]) => [id, senses]));
      const { answers, unknown } = await wsdXml(await readMatchingFile(`${name}.data`), { method });
      const isCorrect = answers.map(({ id, sense }) => goldSenses.get(id)?.includes(sense) === true);
      return [...isCorrect, ...unknown.map(() => false)];
    });
    outcomes[method] = [...outcomesByTestSet, outcomesByTestSet.flat()];
  }
  yield {
    title: "Senses of nouns: accuracy (%)",
    method: "Every noun instance. The weights were fitted only on SemCor.",
    columns: ["Method", ...TEST_SET_NAMES, "All"],
    ...compareAccuracies(outcomes, "combined"),
    published: SENSES,
  };
}
