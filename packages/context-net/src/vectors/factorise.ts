// Truncated singular value decomposition A ≈ U S V', by orthogonal iteration on A'A
// (Golub and Van Loan, Matrix Computations, 8.2.4).

import { createRandom } from "@tallygram/core/internal";
import { validateOptions, validateValue } from "@tallygram/core/internal/schema";
import { toUnitLength } from "@tallygram/numeric";
import { type Matrix, MatrixRuntime, padToTile } from "@tallygram/numeric/matrix";
import { FACTOR_OPTIONS, type FactorOptions, WIDTH } from "../spec.ts";

/** The nonzero entries of one row, as parallel arrays. */
export interface SparseRow {
  columns: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** The result of `factorise`. The matrices are row-major, with `width` columns. */
export interface Factors {
  /** For each input row, its row of U S^power, scaled to norm 1. */
  rows: Float32Array;
  /** V S^(power - 1), with one row per input column. An input row times this has the direction of its `rows`. */
  columns: Float32Array;
  /** For each input row, the norm of that product. */
  lengths: Float32Array;
}

const ITERATIONS = 7;

/**
 * Orthonormalizes the `width` columns of `matrix` by modified Gram-Schmidt, and returns their residual norms.
 * `transposed` is a temporary buffer with one padded row for each column.
 */
function orthonormalize(
  runtime: MatrixRuntime,
  matrix: Float32Array,
  width: number,
  transposed: Matrix,
): number[] {
  const { kernel } = runtime;
  const rowCount = matrix.length / width;
  const norms: number[] = [];
  for (let column = 0; column < width; column++) {
    const address = transposed.getAddress(column);
    const vector = runtime.view(address, rowCount);
    for (let row = 0; row < rowCount; row++) vector[row] = matrix[row * width + column];
    for (let previous = transposed.address; previous < address; previous += transposed.stride)
      kernel.addScaled(address, previous, transposed.width, -kernel.dot(address, previous, transposed.width));
    norms.push(toUnitLength(vector));
    // Beyond the rank of the matrix, the residual is only rounding error.
    if (norms[column] < 1e-5 * norms[0]) vector.fill(0);
    for (let row = 0; row < rowCount; row++) matrix[row * width + column] = vector[row];
  }
  return norms;
}

/**
 * Computes the truncated SVD of a sparse matrix, after scaling each row to norm 1.
 * @param matrix The rows, whose column indices must be less than `columnCount`.
 * @param width The number of components, a multiple of 32.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid `width` or option.
 */
export async function factorise(
  matrix: Iterable<SparseRow>,
  columnCount: number,
  width: number,
  options: FactorOptions = {},
): Promise<Factors> {
  validateValue("width", width, WIDTH);
  validateOptions(options, FACTOR_OPTIONS);
  const { seed = 1, basisRows, power = FACTOR_OPTIONS.power.default } = options;
  const runtime = await MatrixRuntime.create();
  const { kernel } = runtime;
  const size = columnCount * width;
  const basis = runtime.allocateMatrix(columnCount, width);
  const product = runtime.allocate(size);
  const transposed = runtime.allocateMatrix(width, padToTile(columnCount));
  const projection = runtime.allocate(width);
  const termRanges: [start: number, end: number][] = [];
  const norms: number[] = [];
  for (const { columns, values } of matrix) {
    const normalized = Float32Array.from(values);
    norms.push(toUnitLength(normalized));
    const start = runtime.allocate(2 * normalized.length);
    let end = start;
    for (let index = 0; index < normalized.length; index++)
      end = runtime.writeTerm(end, basis, columns[index], normalized[index]);
    termRanges.push([start, end]);
  }

  const random = createRandom(seed);
  const columns = runtime.view(basis.address, size);
  for (let index = 0; index < size; index++) columns[index] = random() - 0.5;
  let eigenvalues: number[] = [];
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    kernel.fill(product, size, 0);
    for (const [start, end] of termRanges.slice(0, basisRows)) {
      kernel.multiplyRow(projection, start, end, basis.address, width);
      kernel.addOuterProduct(product, start, end, projection, width);
    }
    columns.set(runtime.view(product, size));
    eigenvalues = orthonormalize(runtime, columns, width, transposed);
  }

  const scales = eigenvalues.map((value) => (value > 0 ? value ** ((power - 1) / 2) : 0));
  for (let index = 0; index < size; index++) columns[index] *= scales[index % width];
  const rows = new Float32Array(termRanges.length * width);
  for (const [row, [start, end]] of termRanges.entries()) {
    kernel.multiplyRow(projection, start, end, basis.address, width);
    norms[row] *= toUnitLength(runtime.view(projection, width));
    rows.set(runtime.view(projection, width), row * width);
  }
  return { rows, columns: columns.slice(), lengths: Float32Array.from(norms) };
}
