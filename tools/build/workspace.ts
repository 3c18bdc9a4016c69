import { globSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The fields of a package.json that the build scripts read. */
export interface Manifest {
  name: string;
  private?: boolean;
  packageManager?: string;
  files?: string[];
  exports?: Record<string, Record<string, string>>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface WorkspacePackage {
  directory: string;
  manifest: Manifest;
}

/** The absolute path of the repository. */
export const ROOT_DIRECTORY: string = resolve(import.meta.dirname, "../..");

/** Reads the package.json in `directory`. */
export function readManifest(directory: string): Manifest {
  return JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
}

/** Lists the packages under `root` that are published, sorted by path. */
export function listPublishedPackages(root: string = ROOT_DIRECTORY): WorkspacePackage[] {
  return globSync("{packages,apps,tools}/*/package.json", { cwd: root })
    .sort()
    .map((path) => join(root, dirname(path)))
    .map((directory) => ({ directory, manifest: readManifest(directory) }))
    .filter(({ manifest }) => !manifest.private);
}
