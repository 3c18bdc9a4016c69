// Usage: setup.ts [TASK]
// This runs before anything is installed, so it imports only Node's modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT_DIRECTORY, readManifest } from "./workspace.ts";

/** Runs a shell command in `root`, and exits with status 2 if it fails. Prints its output only in that case. */
function runCommand(command: string, root: string): void {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    shell: true,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    // A global install from git would otherwise make the nested install global too.
    env: { ...process.env, npm_config_global: "false", CI: "true", TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}tallygram: \`${command}\` exited with status ${status}.`);
  process.exit(2);
}

/** Returns whether pnpm's record of the installed packages is the last document of the lockfile. */
function isInstalled(root: string): boolean {
  const installed = join(root, "node_modules/.pnpm/lock.yaml");
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  return existsSync(installed) && lockfile.endsWith(readFileSync(installed, "utf8"));
}

/** Installs the dependencies if the lockfile has changed, then runs `task` of turbo.json, which caches its outputs. */
export function setUpWorkspace(task: string, root: string = ROOT_DIRECTORY): void {
  if (!isInstalled(root)) {
    console.error("tallygram: installing and building, which takes about a minute");
    runCommand(`npm exec --yes -- ${readManifest(root).packageManager} install --frozen-lockfile`, root);
  }
  runCommand(`turbo run ${task} --output-logs=errors-only`, root);
}

if (import.meta.main) setUpWorkspace(process.argv[2]);
