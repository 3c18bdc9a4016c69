import { throwError } from "@tallygram/core/internal";
import { applySoftmax } from "@tallygram/numeric";
import { type Features, getNamedEntries, isDense, type SparseRows } from "./examples.ts";
import { isJointKind } from "./settings.ts";
import type { Feature, Kind, Loss } from "./spec.ts";

/** Probabilities are the softmax of `scale * score`. With two classes, `offset` is added to the first logit. */
export interface Calibration {
  scale: number;
  offset: number;
}

/** A model as serializable data. Other packages store it in their model files, so its keys must not change. */
export interface ModelData {
  kind: Kind;
  loss: Loss;
  labels: readonly number[];
  hasBias: boolean;
  /** A row of intercepts, then a row for each feature. A binary model has one column, and others one for each class. */
  matrix: Float64Array;
  /** The name of each feature, by index. */
  names?: readonly string[];
  calibration?: Calibration;
}

/** Returns the probabilities for `scores`. */
export function applyCalibration(scores: Float64Array, { scale, offset }: Calibration): Float64Array {
  return applySoftmax(scores.map((score, index) => scale * score + (index === 0 ? offset : 0)));
}

const computeLogSigmoid = (score: number): number =>
  Math.min(score, 0) - Math.log1p(Math.exp(-Math.abs(score)));

/** A trained linear classifier. Features that it was not trained on have weight 0. */
export class LinearModel {
  readonly data: ModelData;
  /** The label of each class, in the order of scores and probabilities. */
  readonly labels: readonly number[];
  readonly columnCount: number;
  readonly featureCount: number;
  #indexByName: Map<string, number> | undefined;

  constructor(data: ModelData) {
    this.data = data;
    this.labels = data.labels;
    this.columnCount = data.labels.length === 2 && !isJointKind(data.kind) ? 1 : data.labels.length;
    this.featureCount = data.matrix.length / this.columnCount - 1;
  }

  /** Returns the index of `feature`, or `featureCount` for an unknown name. */
  #getFeatureIndex(feature: Feature): number {
    if (typeof feature === "number") return feature;
    this.#indexByName ??= new Map(this.data.names?.map((name, index) => [name, index]));
    return this.#indexByName.get(feature) ?? this.featureCount;
  }

  #addFeature(scores: Float64Array, index: number, value: number): void {
    if (index >= this.featureCount) return;
    const { columnCount } = this;
    const { matrix } = this.data;
    for (let column = 0, offset = (index + 1) * columnCount; column < columnCount; column++)
      scores[column] += value * matrix[offset++];
  }

  /** Sets `scores` to the intercepts. In a binary model, the score of the second class is always 0. */
  #initializeScores(scores: Float64Array = new Float64Array(this.labels.length)): Float64Array {
    for (let column = 0; column < this.columnCount; column++) scores[column] = this.data.matrix[column];
    return scores;
  }

  /**
   * Returns the score of each class for `features`, in the order of `labels`.
   * @throws {TallygramError} `BAD_INPUT` if a feature value is not a number.
   */
  scores(features: Features): Float64Array {
    const scores = this.#initializeScores();
    if (isDense(features))
      for (let index = 0; index < features.length; index++) this.#addFeature(scores, index, features[index]);
    else
      for (const [name, value] of getNamedEntries(features))
        this.#addFeature(scores, this.#getFeatureIndex(name), value);
    if (scores.some(Number.isNaN)) throwError("A value in `features` is not a number.", "BAD_INPUT");
    return scores;
  }

  /** Returns the class scores of `row`, in `output` if that is given. The rows must use the model's feature indices. */
  computeRowScores(rows: SparseRows, row: number, output?: Float64Array): Float64Array {
    const { starts, indices, values } = rows;
    const scores = this.#initializeScores(output);
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      this.#addFeature(scores, indices[entry], values[entry]);
    return scores;
  }

  /** Returns the top-scoring label. As in LIBLINEAR, a tie goes to the second of two, or the first of more. */
  selectLabel(scores: Float64Array): number {
    if (scores.length === 2) return this.labels[scores[0] > scores[1] ? 0 : 1];
    let bestIndex = 0;
    for (let index = 1; index < scores.length; index++)
      if (scores[index] > scores[bestIndex]) bestIndex = index;
    return this.labels[bestIndex];
  }

  /**
   * Returns the predicted label of `features`.
   * @throws {TallygramError} `BAD_INPUT` if a feature value is not a number.
   */
  predict(features: Features): number {
    return this.selectLabel(this.scores(features));
  }

  /** Returns `rows` with named features renumbered to the model's indices. */
  alignFeatures<Rows extends SparseRows>(rows: Rows): Rows {
    if (!rows.names || rows.names === this.data.names) return rows;
    const modelIndices = rows.names.map((name) => this.#getFeatureIndex(name));
    return { ...rows, indices: rows.indices.map((index) => modelIndices[index]), names: this.data.names };
  }

  /** Returns the predicted label of each of `rows`. */
  predictAll(rows: SparseRows): Int32Array {
    const alignedRows = this.alignFeatures(rows);
    const scores = new Float64Array(this.labels.length);
    const labels = new Int32Array(rows.starts.length - 1);
    return labels.map((_, row) => this.selectLabel(this.computeRowScores(alignedRows, row, scores)));
  }

  /**
   * Converts class scores to probabilities.
   * @throws {TallygramError} `BAD_ARGUMENT` unless the model is calibrated or has the logistic loss.
   */
  computeProbabilities(scores: Float64Array): Float64Array {
    const { calibration, loss } = this.data;
    if (calibration) return applyCalibration(scores, calibration);
    if (loss !== "logistic")
      throwError("This model has no probabilities. Calibrate it, or train it with the logistic loss.");
    // One-versus-all gives each class an independent probability, and these are normalized to sum to 1.
    return applySoftmax(this.columnCount === 1 ? scores.slice() : scores.map(computeLogSigmoid));
  }

  /**
   * Returns the probability of each class for `features`, in the order of `labels`.
   * @throws {TallygramError} As `scores` and `computeProbabilities` do.
   */
  probabilities(features: Features): Float64Array {
    return this.computeProbabilities(this.scores(features));
  }

  /**
   * Returns the weight of `feature` for the class `label`. In a binary model, the two classes have opposite weights.
   * @throws {TallygramError} `BAD_ARGUMENT` if the model has no class `label`.
   */
  weight(feature: Feature, label: number = this.labels[0]): number {
    const index = this.#getFeatureIndex(feature);
    return index < this.featureCount ? this.#getMatrixValue(index + 1, label) : 0;
  }

  /** Returns the intercept of the class `label`, as `weight` does for a feature. */
  getIntercept(label: number = this.labels[0]): number {
    return this.#getMatrixValue(0, label);
  }

  #getMatrixValue(row: number, label: number): number {
    const column = this.labels.indexOf(label);
    if (column < 0) throwError(`The model has no class ${label}; its labels are ${this.labels.join(", ")}.`);
    const { matrix } = this.data;
    return column < this.columnCount ? matrix[row * this.columnCount + column] : -matrix[row];
  }
}
