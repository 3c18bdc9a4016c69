import { writeFile } from "node:fs/promises";
import { english } from "@tallygram/english";
import { readText } from "@tallygram/io";
import type { Examples, Kind, Loss } from "@tallygram/svm/internal";
import { concatBatches, formatLibsvmLines, selectRows, train } from "@tallygram/svm/internal";
import { readExampleBatches, readModel } from "@tallygram/svm/node/internal";
import { PREPOSITIONS } from "@tallygram/word-choice/internal";
import { buildArgs, timeCall } from "../measure.ts";
import { runLiblinear } from "../peers/liblinear.ts";
import { type Cell, computeRatio, formatCell, splitCells, type Table } from "../results.ts";
import { findPrepositionGaps } from "../tasks/gaps.ts";
import { buildCountExamples, buildLexicalExamples } from "../tasks/svm-data.ts";
import { computePrimalObjective } from "../tasks/svm-objective.ts";
import type { Workspace } from "../workspace.ts";

const MAX_DENSE_ROW_COUNT = 100_000;
const MAX_SPARSE_ROW_COUNT = 500_000;
const MIN_TOLERANCE = 1e-7;

/** An objective, and the LIBLINEAR solvers (`-s`) that minimize it. */
type System = [kind: Kind, loss: Loss, solvers: number[]];

const SYSTEMS: System[] = [
  ["binary", "l1", [3]],
  ["binary", "l2", [1, 2]],
  ["binary", "logistic", [0, 7]],
  ["ova", "l1", [3]],
  ["k", "l1", [4]],
];

const readExamples = (path: string): Promise<Examples> => concatBatches(readExampleBatches(path));

async function buildDenseExamples(workspace: Workspace): Promise<Examples> {
  const gaps = findPrepositionGaps(await workspace.readTuningText(), await workspace.openStore());
  const examples = await buildCountExamples(gaps);
  return selectRows(examples, examples.labels.subarray(0, workspace.scaleCount(MAX_DENSE_ROW_COUNT)).keys());
}

async function buildSparseExamples(workspace: Workspace): Promise<Examples> {
  const [largestPath] = await workspace.listCorpusFiles();
  const gaps = findPrepositionGaps(await readText(largestPath), await english());
  return buildLexicalExamples(gaps, workspace.scaleCount(MAX_SPARSE_ROW_COUNT));
}

/**
 * Trains `system` on the file at `dataPath` with LIBLINEAR's fastest solver,
 * and with Tallygram to an equal or lower objective.
 */
async function compareWithLiblinear(
  workspace: Workspace,
  dataPath: string,
  C: number,
  [kind, loss, solvers]: System,
): Promise<Cell[]> {
  const examples = await readExamples(dataPath);
  const modelPath = workspace.getPath("svm.model");
  const readObjective = async (): Promise<number> =>
    computePrimalObjective((await readModel(modelPath)).model, examples, C);
  const { liblinear } = workspace.options.peers;
  const peerRuns = liblinear
    ? await Array.fromAsync(solvers, async (solver) => ({
        ...(await runLiblinear(liblinear, buildArgs`-s ${solver} -c ${C} ${dataPath} ${modelPath}`)),
        objective: await readObjective(),
      }))
    : [];
  const peer = peerRuns.sort((a, b) => a.solveSeconds - b.solveSeconds).at(0);

  for (let tolerance = peer ? 0.009 : 0.001; ; tolerance /= 3) {
    const { result, seconds } = await timeCall(() => train(examples, { kind, loss, C, tolerance }));
    const { converged, objective } = result.report;
    if (peer && converged && objective > peer.objective && tolerance > MIN_TOLERANCE) continue;
    const run = await workspace.runCli(
      buildArgs`svm train ${dataPath} --model ${modelPath} --kind ${kind} --loss ${loss} -C ${C} --tolerance ${tolerance}`,
    );
    return [
      `${kind} ${loss}`,
      tolerance.toExponential(0),
      computeRatio(await readObjective(), peer?.objective)?.toFixed(5),
      ...[seconds, peer?.solveSeconds, computeRatio(peer?.solveSeconds, seconds)],
      ...[run.seconds, peer?.seconds, computeRatio(peer?.seconds, run.seconds)],
      ...[run.peakMegabytes, peer?.peakMegabytes],
    ];
  }
}

/** Compares SVM training with LIBLINEAR on a dense and a sparse preposition problem. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const dataSets = [
    ["dense", "476 log counts for each preposition", buildDenseExamples, 0.001],
    ["sparse", "the words around each preposition", buildSparseExamples, 0.1],
  ] as const;
  for (const [name, description, buildExamples, C] of dataSets) {
    const multiclassPath = await workspace.buildIfMissing(`${name}.svm`, async (path) =>
      writeFile(path, formatLibsvmLines(await buildExamples(workspace), 1)),
    );
    // The binary problem is "in" against the other prepositions.
    const binaryPath = await workspace.buildIfMissing(`${name}-binary.svm`, async (path) => {
      const examples = await readExamples(multiclassPath);
      const labels = examples.labels.map((label) => (label === PREPOSITIONS.indexOf("in") ? 1 : -1));
      await writeFile(path, formatLibsvmLines({ ...examples, labels }));
    });
    const exampleCount = (await readExamples(multiclassPath)).labels.length;
    yield {
      title: `Training on ${name} data beside LIBLINEAR: ${description}, C ${C}`,
      method:
        `${formatCell(exampleCount)} examples, in one thread and one run each. LIBLINEAR uses its faster solver, at its default tolerance. ` +
        "Tallygram's tolerance is divided by 3 until its objective is as low, and its solving time includes loading the rows.",
      columns: splitCells(
        "System | Tolerance | Objective ratio | Solve s | Peer | Speed | Command s | Peer | Speed | MB | Peer",
      ),
      rows: await Array.fromAsync(SYSTEMS, (system) =>
        compareWithLiblinear(workspace, system[0] === "binary" ? binaryPath : multiclassPath, C, system),
      ),
    };
  }
}
