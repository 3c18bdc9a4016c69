// Each lint check of imports must be able to fail.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.ts";
import { createTempDirectory } from "./support/files.ts";

const temp = createTempDirectory();

/** Runs `tool` on a workspace of `files`, and returns its output. */
function runLinter(tool: string, args: string[], files: Record<string, string>): string {
  for (const [name, content] of Object.entries(files)) temp.file(content, `${tool}/${name}`);
  const result = spawnSync(`${ROOT}node_modules/.bin/${tool}`, args, {
    cwd: temp.path(tool),
    encoding: "utf8",
  });
  expect(result.status).toBe(1);
  return result.stdout;
}

test("Biome finds undeclared, deep, circular and Node-only imports", () => {
  const report = runLinter("biome", ["lint", "--vcs-enabled=false", "--reporter=github"], {
    "biome.json": readFileSync(`${ROOT}biome.json`, "utf8"),
    "package.json": "{}",
    "packages/a/package.json": '{ "dependencies": { "@tallygram/b": "*" }, "devDependencies": { "c": "*" } }',
    "packages/a/src/undeclared.ts": 'export * from "@tallygram/ngram-store";',
    "packages/a/src/for-tests.ts": 'export * from "c";',
    "packages/a/src/deep.ts": 'export * from "@tallygram/b/dist/index.js";',
    "packages/a/src/relative.ts": 'export * from "../../b/src/index.ts";',
    "packages/a/src/cycle-a.ts": 'export * from "./cycle-b.ts";',
    "packages/a/src/cycle-b.ts": 'export * from "./cycle-a.ts";',
    "packages/a/src/type-cycle.ts": 'export type * from "./type-cycle-b.ts";',
    "packages/a/src/type-cycle-b.ts": 'export type * from "./type-cycle.ts";',
    "packages/a/assembly/kernel.ts": 'export * from "../../b/assembly/format";',
    "packages/a/src/portable.ts": 'export * from "node:fs";',
    "packages/a/src/node/allowed.ts": 'export * from "node:fs";\nexport * from "@tallygram/b";',
  });
  const matches = [...report.matchAll(/title=lint\/\w+\/(\w+),file=.*?([\w-]+)\.ts/g)];
  expect(Object.fromEntries(matches.map(([, rule, file]) => [file, rule]))).toEqual({
    undeclared: "noUndeclaredDependencies",
    "for-tests": "noUndeclaredDependencies",
    deep: "noRestrictedImports",
    relative: "noRestrictedImports",
    "cycle-a": "noImportCycles",
    "type-cycle": "noImportCycles",
    "cycle-b": "noImportCycles",
    "type-cycle-b": "noImportCycles",
    kernel: "noRestrictedImports",
    portable: "noNodejsModules",
  });
});

test("Knip finds unused files, exports and dependencies", () => {
  const report = runLinter("knip", ["--no-progress", "--config", `${ROOT}knip.json`], {
    "package.json": '{ "workspaces": ["packages/*"] }',
    "packages/a/package.json": '{ "name": "a", "dependencies": { "unused-package": "*" } }',
    "packages/a/src/index.ts": 'export { used } from "./names.ts";',
    "packages/a/src/names.ts": "export const used = 1;\nexport const unusedExport = 2;",
    "packages/a/src/unused-file.ts": "export {};",
  });
  for (const name of ["unused-package", "unusedExport", "unused-file"]) expect(report).toContain(name);
});
