import { throwParseError } from "@tallygram/core/internal";
import { JOINT_SOLVER, LOSS_BY_SOLVER, TRAILER, type Trailer } from "./liblinear-format.ts";
import { LinearModel, type ModelData } from "./model.ts";

/** The content of a LIBLINEAR model file. */
export interface ModelFile {
  model: LinearModel;
  /** Whether the training data's feature indices start from 0. Those of the model file always start from 1. */
  zeroBased: boolean;
}

type Header = Pick<ModelData, "kind" | "loss" | "labels"> &
  Record<"columnCount" | "featureCount" | "bias", number>;
type ErrorThrower = (message: string) => never;

const HEADER_KEYWORD = /^(solver_type|nr_class|label|nr_feature|bias|rho)$/;

function parseHeader(valuesByKeyword: Map<string, string[]>, throwLineError: ErrorThrower): Header {
  function parseNumbers(keyword: string): number[] {
    const numbers = valuesByKeyword.get(keyword)?.map(Number) ?? [];
    const isValid = numbers.length > 0 && numbers.every(Number.isFinite);
    return isValid ? numbers : throwLineError(`the header has no valid ${keyword} line.`);
  }
  const [solver] = valuesByKeyword.get("solver_type") ?? [];
  const loss = LOSS_BY_SOLVER.get(solver) ?? throwLineError(`solver_type ${solver} is not supported.`);
  const labels = parseNumbers("label");
  const [classCount] = parseNumbers("nr_class");
  const [featureCount] = parseNumbers("nr_feature");
  const [bias] = parseNumbers("bias");
  const columnCount = classCount === 2 && solver !== JOINT_SOLVER ? 1 : classCount;
  if (labels.length !== classCount)
    throwLineError(`nr_class is ${classCount}, but the header has ${labels.length} labels.`);
  if (!Number.isInteger(featureCount) || featureCount < 0 || featureCount * columnCount >= 2 ** 29)
    throwLineError(`nr_feature ${featureCount} is out of range.`);
  return { kind: solver === JOINT_SOLVER ? "k" : "ova", loss, labels, columnCount, featureCount, bias };
}

function parseTrailer(json: string, throwLineError: ErrorThrower): Trailer {
  let trailer: Trailer;
  try {
    trailer = JSON.parse(json);
    if (trailer.format === TRAILER.version) return trailer;
  } catch {
    throwLineError("the model's trailer is truncated or corrupt.");
  }
  throwLineError(`the trailer has format ${trailer.format}; expected ${TRAILER.version}. Upgrade Tallygram.`);
}

/**
 * Parses `batches` of the lines of a model file from LIBLINEAR or from `encodeModel`. `path` names it in errors.
 * @throws {TallygramError} `BAD_INPUT` if the file is malformed or truncated.
 */
export async function parseModel(
  batches: AsyncIterable<{ lines: string[] }>,
  path: string,
): Promise<ModelFile> {
  let lineNumber = 0;
  const throwLineError: ErrorThrower = (message) => throwParseError(path, Math.max(1, lineNumber), message);
  const valuesByKeyword = new Map<string, string[]>();
  /** Undefined until the header's last line, `w`, is read. */
  let weights: Float64Array | undefined;
  let weightCount = 0;
  let trailer: Trailer = { format: TRAILER.version, zeroBased: false };
  function parseLine(line: string): void {
    lineNumber++;
    const fields = line.trim().split(/\s+/);
    const [keyword] = fields;
    if (keyword === "") return;
    if (line.startsWith(TRAILER.prefix))
      trailer = parseTrailer(line.slice(TRAILER.prefix.length), throwLineError);
    else if (weights) {
      for (const field of fields) {
        weights[weightCount] = Number(field);
        if (!Number.isFinite(weights[weightCount++]))
          throwLineError(`expected ${weights.length} finite weights; found "${field.slice(0, 40)}".`);
      }
    } else if (keyword === "w") {
      const { columnCount, featureCount, bias } = parseHeader(valuesByKeyword, throwLineError);
      weights = new Float64Array((featureCount + Number(bias >= 0)) * columnCount);
    } else if (HEADER_KEYWORD.test(keyword)) valuesByKeyword.set(keyword, fields.slice(1));
    else throwLineError(`this is not a LIBLINEAR model: "${keyword.slice(0, 40)}" is not a header keyword.`);
  }
  for await (const { lines } of batches) lines.forEach(parseLine);

  if (!weights || weightCount < weights.length)
    throwLineError(`the model is truncated after ${weightCount} weights.`);
  const { columnCount, featureCount, bias, ...metadata } = parseHeader(valuesByKeyword, throwLineError);
  const { zeroBased, names, calibration } = trailer;
  // The file has the intercepts last, and the matrix has them first, followed by feature 0.
  const firstRow = zeroBased ? 1 : 2;
  const matrix = new Float64Array((firstRow + featureCount) * columnCount);
  matrix.set(weights.subarray(0, featureCount * columnCount), firstRow * columnCount);
  matrix.set(weights.subarray(featureCount * columnCount).map((weight) => weight * bias));
  const model = new LinearModel({ ...metadata, hasBias: bias >= 0, matrix, names, calibration });
  return { model, zeroBased };
}
