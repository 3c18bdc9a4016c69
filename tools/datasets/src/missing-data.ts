import { relative, sep } from "node:path";

/** If a missing file in `dataDirectory` caused `error`, returns its path relative to that directory. */
export function findMissingFile(error: unknown, dataDirectory: string): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code, path } = error as NodeJS.ErrnoException;
  return code === "ENOENT" && path?.startsWith(dataDirectory + sep)
    ? relative(dataDirectory, path)
    : findMissingFile(error.cause, dataDirectory);
}

/**
 * Calls `read` on each of `names` in sequence. The result is `undefined` where a file of `dataDirectory` is missing.
 * @throws The first error if every name has a missing file, and any other error of `read`.
 */
export async function readAvailable<Name, Value>(
  dataDirectory: string,
  names: readonly Name[],
  read: (name: Name) => Promise<Value>,
): Promise<(Value | undefined)[]> {
  const missingFileErrors: unknown[] = [];
  const values = await Array.fromAsync(names, (name) =>
    read(name).catch((error) => {
      if (findMissingFile(error, dataDirectory) === undefined) throw error;
      missingFileErrors.push(error);
      return undefined;
    }),
  );
  if (missingFileErrors.length === names.length) throw missingFileErrors[0];
  return values;
}

/** Maps the defined elements of `values` in sequence. An `undefined` element stays `undefined`. */
export function mapAvailable<Value, Result>(
  values: readonly (Value | undefined)[],
  transform: (value: Value) => Result | Promise<Result>,
): Promise<(Result | undefined)[]> {
  return Array.fromAsync(values, (value) => (value === undefined ? undefined : transform(value)));
}
