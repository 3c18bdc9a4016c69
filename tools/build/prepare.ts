// Supports `npm install git+URL`. npm does not read pnpm workspaces, so this builds the packages and copies them to
// where the root's `bin` resolves them. The root package.json lists their third-party dependencies.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setUpWorkspace } from "./setup.ts";
import { listPublishedPackages, ROOT_DIRECTORY } from "./workspace.ts";

/** Replaces `root`/dist with a node_modules directory that has the published files of each package. */
export function copyPackages(root: string): void {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const { directory, manifest } of listPublishedPackages(root))
    for (const name of ["package.json", ...(manifest.files ?? [])])
      cpSync(join(directory, name), join(root, "dist/node_modules", manifest.name, name), {
        recursive: true,
      });
}

// `pnpm pack` and `pnpm publish` run the prepare script too, and need no copies.
if (import.meta.main && !process.env.npm_config_user_agent?.startsWith("pnpm")) {
  setUpWorkspace("build");
  copyPackages(ROOT_DIRECTORY);
}
