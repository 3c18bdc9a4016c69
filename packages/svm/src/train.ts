import { throwError, validateValue } from "@tallygram/core/internal";
import { setGlobals } from "@tallygram/numeric";
import { type DualProblem, solveDual, type TrainingReport } from "./ascent.ts";
import { concatBatches, type Examples } from "./examples.ts";
import { loadSolveKernel } from "./kernel.ts";
import { type Layout, UnstructuredLayout } from "./layout.ts";
import { LinearModel } from "./model.ts";
import { RowStore } from "./row-store.ts";
import { isClassSpecificKind, isJointKind, resolveSettings, type Settings } from "./settings.ts";
import { EXAMPLES, LOSSES, type Loss, TRAIN_OPTIONS, type TrainOptions } from "./spec.ts";
import { resolveStructure } from "./structure.ts";
import { StructuredLayout } from "./structured-layout.ts";

/** The result of `train`. */
export interface TrainResult {
  model: LinearModel;
  report: TrainingReport;
}

/** The change in a row's margin, through the free weights, per unit of its dual variable. */
const FREE_CURVATURE = 0.3;
/** Scales the curvature that sets the damping. A smoother loss needs less damping. */
const CURVATURE_BY_LOSS: Record<Loss, number> = { l1: 1.25, l2: 1, logistic: 0.25 };

/** Whether `settings` need a {@link StructuredLayout}, which takes all examples in one batch. */
function isStructured({ kind, sums }: Settings): boolean {
  return isClassSpecificKind(kind) || sums !== undefined;
}

/** Returns LIBLINEAR's class order: that of first occurrence, except that 1 precedes -1. */
function orderLabels(labels: Iterable<number>): number[] {
  const list = [...labels];
  return list.length === 2 && list[0] === -1 && list[1] === 1 ? [1, -1] : list;
}

function validateLabels(labels: number[], { kind, classWeights = {} }: Settings): void {
  if (labels.length < 2) {
    const cause = labels.length > 0 ? `Every example has the label ${labels[0]}` : "There are no examples";
    throwError(`${cause}. Training needs two or more classes.`, "BAD_INPUT");
  }
  if (kind === "binary" && labels.length > 2)
    throwError(`\`kind\` binary needs two classes, and the examples have ${labels.length}. Use ova or k.`);
  for (const label of Object.keys(classWeights).map(Number))
    if (!labels.includes(label))
      throwError(`Class ${label} has a class weight, but no example has that label.`);
}

/** Examples loaded into a kernel. They can be solved for a sequence of values of C, with warm starts. */
export class Problem {
  readonly store: RowStore;
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #names: Examples["names"];
  /** The solver's arrays, which follow the rows in the kernel's memory. */
  readonly #arrays: Pick<DualProblem, "weights" | "center"> & { duals: Uint8Array; costs: Float64Array };
  /** The last solution, for a warm start: one for each class, or one for a joint problem. */
  readonly #solutions: { weights: Float32Array; duals: Uint8Array }[] = [];

  /** Copies `batches` into a new kernel. If `settings` are structured, there must be only one batch. */
  static async load(batches: Examples[] | AsyncIterable<Examples>, settings: Settings): Promise<Problem> {
    const store = new RowStore(await loadSolveKernel());
    let layout: Layout = new UnstructuredLayout(settings.bias === true);
    let names: Examples["names"];
    for await (const batch of batches) {
      names = batch.names;
      if (isStructured(settings)) {
        // A class with class-specific features can be predicted even if no example has its label.
        const declaredLabels = Object.keys(settings.classFeatures ?? {}).map(Number);
        const labels = orderLabels(new Set([...batch.labels, ...declaredLabels]));
        for (const label of labels) store.getClassIndex(label);
        const structure = resolveStructure(batch, labels, settings);
        layout = new StructuredLayout(batch, structure, labels.length, settings.bias);
      }
      layout.writeRows(batch, store);
    }
    validateLabels([...store.classByLabel.keys()], settings);
    return new Problem(store, layout, names, settings);
  }

  private constructor(store: RowStore, layout: Layout, names: Examples["names"], settings: Settings) {
    this.store = store;
    this.#layout = layout;
    this.#names = names;
    this.#settings = settings;
    const { kernel, rowCount } = store;
    const classCount = store.classByLabel.size;
    const isJoint = isJointKind(settings.kind);
    const weightCount = layout.countWeights(isJoint ? classCount : 1);
    const listBytes = isJoint ? 2 + 6 * classCount : 4;
    const addresses = {
      rows: store.allocate(4 * rowCount),
      activeRows: store.allocate(4 * rowCount),
      weights: store.allocate(8 * weightCount),
      duals: store.allocate(rowCount * listBytes),
      costs: store.allocate(8 * classCount),
      gradients: store.allocate(8 * classCount),
      masses: store.allocate(8 * classCount),
      scores: store.allocate(8 * (classCount + 12)),
    };
    const centerAddress = store.allocate(4 * weightCount);
    const loss = LOSSES.indexOf(settings.loss);
    setGlobals(kernel, { ...addresses, rowCount, classCount, listBytes, loss });
    const { buffer } = kernel.memory;
    new Uint32Array(buffer, addresses.rows).set(store.addresses.subarray(0, rowCount));
    this.#arrays = {
      weights: new Float64Array(buffer, addresses.weights, weightCount),
      center: new Float32Array(buffer, centerAddress, weightCount),
      duals: new Uint8Array(buffer, addresses.duals, rowCount * listBytes),
      costs: new Float64Array(buffer, addresses.costs, classCount),
    };
  }

  /** Solves `positiveClass` against the rest, or all classes jointly if it is undefined. */
  #runSolver(C: number, shouldSave: boolean, positiveClass?: number): TrainingReport {
    const { kernel, rowCount, classByLabel, totalSquaredNorm } = this.store;
    const { weights, center, duals, costs } = this.#arrays;
    const { classWeights, loss, tolerance, maxPasses, seed } = this.#settings;
    const { freeEntryCount, freeWeightCount } = this.#layout;
    const isJoint = positiveClass === undefined;
    for (const [label, classIndex] of classByLabel) {
      // As in LIBLINEAR, one-versus-all with more than two classes does not weight the negative examples.
      const isWeighted = isJoint || costs.length === 2 || classIndex === positiveClass;
      costs[classIndex] = C * (isWeighted ? (classWeights?.[label] ?? 1) : 1);
    }
    const previous = this.#solutions[positiveClass ?? 0];
    if (previous) {
      weights.set(previous.weights);
      duals.set(previous.duals);
    } else if (!isJoint) for (const array of [weights, center, duals]) array.fill(0);

    const freeStep = FREE_CURVATURE / C;
    const hasSegments = Number(freeEntryCount !== undefined);
    setGlobals(kernel, { positiveClass, hasSegments, freeBytes: 8 * (freeEntryCount ?? 0), freeStep });
    kernel.seedShuffle(seed);
    const problem: DualProblem = {
      kernel,
      isJoint,
      weights,
      center,
      freeStart: weights.length - freeWeightCount,
      freeStep,
      curvature: ((isJoint ? 2 : 1) * CURVATURE_BY_LOSS[loss] * C * totalSquaredNorm) / rowCount,
      isWarmStart: previous !== undefined,
      negligibleObjective: freeEntryCount ? 1e-9 * C : 0,
    };
    const report = solveDual(problem, tolerance, maxPasses);
    if (shouldSave)
      this.#solutions[positiveClass ?? 0] = { weights: Float32Array.from(weights), duals: duals.slice() };
    return report;
  }

  /**
   * Trains a model with cost `C`.
   * @param shouldSave Saves the solution for another call. Otherwise the model may be a view of the kernel's memory.
   */
  solve(C: number, shouldSave = false): TrainResult {
    const { weights } = this.#arrays;
    const layout = this.#layout;
    const { kind, loss, bias } = this.#settings;
    const labels = orderLabels(this.store.classByLabel.keys());
    const metadata = { kind, loss, labels, hasBias: Boolean(bias), names: this.#names };
    if (isJointKind(kind)) {
      const report = this.#runSolver(C, shouldSave);
      const matrix = layout.buildMatrix(shouldSave ? weights.slice() : weights, labels.length);
      // If `orderLabels` swapped -1 and 1, the two columns are swapped to match.
      if (this.store.getClassIndex(labels[0]) !== 0)
        for (let offset = 0; offset < matrix.length; offset += 2)
          matrix.subarray(offset, offset + 2).reverse();
      return { model: new LinearModel({ ...metadata, matrix }), report };
    }

    const columnCount = labels.length === 2 ? 1 : labels.length;
    const matrix = new Float64Array((layout.featureCount + 1) * columnCount);
    const report: TrainingReport = { objective: 0, gap: 0, converged: true, passes: 0 };
    for (let column = 0; column < columnCount; column++) {
      const classReport = this.#runSolver(C, shouldSave, this.store.getClassIndex(labels[column]));
      const values = layout.buildMatrix(weights, 1);
      for (let row = 0; row < values.length; row++) matrix[row * columnCount + column] = values[row];
      report.objective += classReport.objective;
      report.gap = Math.max(report.gap, classReport.gap);
      report.converged &&= classReport.converged;
      report.passes += classReport.passes / columnCount;
    }
    return { model: new LinearModel({ ...metadata, matrix }), report };
  }
}

const isStream = (value: unknown): value is AsyncIterable<Examples> => Symbol.asyncIterator in Object(value);

/** Implements `train`, which index.ts documents. */
export async function train(
  examples: Examples | AsyncIterable<Examples>,
  options: TrainOptions = {},
): Promise<TrainResult> {
  const settings = resolveSettings(options, TRAIN_OPTIONS);
  const input = isStream(examples) && isStructured(settings) ? await concatBatches(examples) : examples;
  if (!isStream(input)) validateValue("examples", input, EXAMPLES);
  const problem = await Problem.load(isStream(input) ? input : [input], settings);
  return problem.solve(settings.C);
}
