import { writeFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { main } from "../../cli/src/main.ts";

/** Replaces `Workspace.runCli` without starting a process, which would take most of the tests' time. */
export async function runCliInProcess(args, { stdoutPath, successStatuses = [0] } = {}) {
  const chunks = [];
  using _write = vi.spyOn(process.stdout, "write").mockImplementation((chunk) => {
    chunks.push(Buffer.from(chunk));
    return true;
  });
  // `main` adds an error listener on each call.
  using _on = vi.spyOn(process.stdout, "on").mockReturnThis();
  using consoleError = vi.spyOn(console, "error").mockImplementation(() => {});
  const status = await main(["node", "tallygram", ...args]);
  process.exitCode = undefined;
  const errors = consoleError.mock.calls.join("\n");
  expect(successStatuses, errors).toContain(status);
  const output = Buffer.concat(chunks);
  if (stdoutPath) writeFileSync(stdoutPath, output);
  return { status, errors, output: stdoutPath ? "" : `${output}`, seconds: 0.001 };
}
