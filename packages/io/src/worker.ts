// The entry point of each thread of a WorkerPool.
import { type ErrorCode, type ErrorLocation, TallygramError } from "@tallygram/core/internal";
import { wrapFileError } from "./file-errors.ts";

/** Calls the export `name` of the module at the URL `module` with `job`. */
export interface WorkerRequest {
  module: string;
  name: string;
  job: unknown;
}

/** Structured cloning drops an error's class and fields, so a {@link TallygramError} is returned as data. */
export type WorkerResponse =
  { result: unknown } | { error: ErrorLocation & { code: ErrorCode; message: string } };

export default async function handleRequest({ module, name, job }: WorkerRequest): Promise<WorkerResponse> {
  try {
    return { result: await (await import(module))[name](job) };
  } catch (cause) {
    const error = wrapFileError(cause);
    if (!(error instanceof TallygramError)) throw error;
    const { code, message, path, line } = error;
    return { error: { code, message, path, line } };
  }
}
