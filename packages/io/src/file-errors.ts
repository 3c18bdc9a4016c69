import { getSystemErrorMap } from "node:util";
import { TallygramError } from "@tallygram/core/internal";

/** Converts a failed system call into a `FILE_ACCESS` error at `path`, by default the call's. Returns other errors unchanged. */
export function wrapFileError(error: unknown, path?: string): unknown {
  const { errno, syscall, path: syscallPath } = (error ?? {}) as NodeJS.ErrnoException;
  if (errno === undefined || syscall === undefined) return error;
  path ??= syscallPath;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? `error ${errno}`;
  const message = path === undefined ? `Cannot ${syscall}: ${reason}.` : `${reason}.`;
  return new TallygramError("FILE_ACCESS", message, { cause: error, path });
}
