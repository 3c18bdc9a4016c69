// Usage: lint-packages.ts [--write]
// With --write, an outdated architecture diagram is rewritten instead of reported.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { findLayerViolations, renderDiagram } from "./layers.ts";
import { listPublishedPackages, type Manifest, ROOT_DIRECTORY, readManifest } from "./workspace.ts";

const DIAGRAM_PATH = "docs/architecture.md";

/** An install from git gets only the root's dependencies, so those must equal the packages' third-party ones. */
function checkRootDependencies({ dependencies: rootRanges = {} }: Manifest, manifests: Manifest[]): string[] {
  const required = manifests
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([, range]) => !range.startsWith("workspace:"));
  const missing = required.filter(([name, range]) => rootRanges[name] !== range);
  const unused = Object.keys(rootRanges).filter((rootName) => !required.some(([name]) => name === rootName));
  return [
    ...missing.map(([name, range]) => `The root package.json needs "${name}": "${range}".`),
    ...unused.map((name) => `No package needs ${name}, which the root package.json lists.`),
  ];
}

function checkDiagram(root: string, manifests: Manifest[], shouldWrite: boolean): string[] {
  const actual = readFileSync(join(root, DIAGRAM_PATH), "utf8");
  const expected = actual.replace(/(?<=^```mermaid\n).*?(?=\n```$)/ms, renderDiagram(manifests));
  if (actual === expected) return [];
  if (!shouldWrite) return [`The diagram in ${DIAGRAM_PATH} is outdated. Run \`npm run format\`.`];
  writeFileSync(join(root, DIAGRAM_PATH), expected);
  return [];
}

/** Checks the built packages under `root` with publint, and their dependencies. Returns the error messages. */
export async function lintPackages(root: string, shouldWrite = false): Promise<string[]> {
  const packages = listPublishedPackages(root);
  const manifests = packages.map(({ manifest }) => manifest);
  const violations = manifests.flatMap(findLayerViolations);
  // A graph that violates the layers may have a cycle, which cannot be drawn.
  const errors = violations.length > 0 ? violations : checkDiagram(root, manifests, shouldWrite);
  errors.push(...checkRootDependencies(readManifest(root), manifests));
  for (const { directory, manifest } of packages) {
    const { messages, pkg } = await publint({ pkgDir: directory, pack: false, level: "warning" });
    errors.push(...messages.map((message) => `${manifest.name}: ${formatMessage(message, pkg)}`));
  }
  return errors;
}

if (import.meta.main) {
  const errors = await lintPackages(ROOT_DIRECTORY, process.argv.includes("--write"));
  for (const error of errors) console.error(error);
  process.exitCode = Math.min(errors.length, 1);
}
