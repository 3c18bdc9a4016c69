import { JOINT_SOLVER, LOSS_BY_SOLVER, TRAILER, type Trailer } from "./liblinear-format.ts";
import type { LinearModel } from "./model.ts";
import { isJointKind } from "./settings.ts";

const encoder = new TextEncoder();
const [SPACE, NEWLINE, MINUS, ZERO, LETTER_E] = encoder.encode(" \n-0e");
const CHUNK_BYTES = 1 << 18;
const PRECISION = 9;
const POWERS_OF_TEN = Float64Array.from({ length: 100 }, (_, exponent) => Number(`1e${exponent}`));

/** Writes `value` as `digitCount` decimal digits at `offset`, and returns the offset after them. */
function writeInteger(bytes: Uint8Array, offset: number, value: number, digitCount: number): number {
  for (let index = digitCount - 1, remaining = value; index >= 0; index--) {
    const quotient = (remaining / 10) | 0;
    bytes[offset + index] = ZERO + remaining - 10 * quotient;
    remaining = quotient;
  }
  return offset + digitCount;
}

/** Writes `weight` as in 123456789e-10, and returns its end offset. `String` is too slow for millions of weights. */
function writeWeight(bytes: Uint8Array, start: number, weight: number): number {
  const magnitude = Math.abs(weight);
  if (magnitude === 0) return writeInteger(bytes, start, 0, 1);
  if (!(magnitude > 1e-80 && magnitude < 1e8))
    return start + encoder.encodeInto(`${weight}`, bytes.subarray(start)).written;
  let exponent = 1;
  while (magnitude * POWERS_OF_TEN[exponent] < 10 ** (PRECISION - 1)) exponent++;
  const significand = Math.min(Math.round(magnitude * POWERS_OF_TEN[exponent]), 10 ** PRECISION - 1);
  let offset = start;
  if (weight < 0) bytes[offset++] = MINUS;
  offset = writeInteger(bytes, offset, significand, PRECISION);
  bytes[offset++] = LETTER_E;
  bytes[offset++] = MINUS;
  return writeInteger(bytes, offset, exponent, exponent < 10 ? 1 : 2);
}

function* encodeWeights(weights: Float64Array, columnCount: number): Iterable<Uint8Array> {
  for (let index = 0; index < weights.length;) {
    const bytes = new Uint8Array(CHUNK_BYTES + 32);
    let offset = 0;
    while (index < weights.length && offset < CHUNK_BYTES) {
      offset = writeWeight(bytes, offset, weights[index++]);
      bytes[offset++] = SPACE;
      if (index % columnCount === 0) bytes[offset++] = NEWLINE;
    }
    yield bytes.subarray(0, offset);
  }
}

/**
 * Yields the bytes of `model` in LIBLINEAR's format, in chunks.
 * @param isZeroBased Whether feature indices start from 0. It is implied if the model uses feature 0 or feature names.
 */
export function* encodeModel(model: LinearModel, isZeroBased?: boolean): Iterable<Uint8Array> {
  const { kind, loss, labels, hasBias, names, calibration } = model.data;
  const { columnCount } = model;
  let { matrix } = model.data;
  // With two classes LIBLINEAR uses only the sign of the first column's score, so the columns must sum to zero.
  if (columnCount === 2) matrix = matrix.map((weight, index, weights) => (weight - weights[index ^ 1]) / 2);
  const zeroBased =
    isZeroBased || names !== undefined || matrix.subarray(columnCount, 2 * columnCount).some(Boolean);
  const featureCount = Math.max(0, model.featureCount - (zeroBased ? 0 : 1));
  const solver = isJointKind(kind) ? JOINT_SOLVER : [...LOSS_BY_SOLVER].find((pair) => pair[1] === loss)?.[0];
  yield encoder.encode(`solver_type ${solver}\nnr_class ${labels.length}\nlabel ${labels.join(" ")}\n`);
  yield encoder.encode(`nr_feature ${featureCount}\nbias ${hasBias ? 1 : -1}\nw\n`);
  yield* encodeWeights(matrix.subarray(matrix.length - featureCount * columnCount), columnCount);
  if (hasBias) yield* encodeWeights(matrix.subarray(0, columnCount), columnCount);
  const trailer: Trailer = { format: TRAILER.version, zeroBased, names, calibration };
  if (zeroBased || calibration) yield encoder.encode(`${TRAILER.prefix}${JSON.stringify(trailer)}\n`);
}
