import { closeSync, openSync, readSync } from "node:fs";

/** Fills `target` from byte `offset` of a file, and closes it, so a merge of thousands of runs needs one descriptor. */
export function readFileRange(path: string, target: NodeJS.ArrayBufferView, offset: number): void {
  const descriptor = openSync(path, "r");
  try {
    if (readSync(descriptor, target, 0, target.byteLength, offset) < target.byteLength)
      throw new Error(`The temporary file ${path} was truncated during the build.`);
  } finally {
    closeSync(descriptor);
  }
}
