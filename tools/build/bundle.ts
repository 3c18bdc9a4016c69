// Bundles the current package's source into dist/. A command starts sooner with a few large modules than with a
// hundred small ones. Shared chunks are written directly in dist/, so "../" from a file of src/ keeps its meaning.
import { globSync, readFileSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { readManifest } from "./workspace.ts";

const exportedModules = Object.values(readManifest(".").exports ?? {}).map(
  (conditions) => conditions["@tallygram/source"].match(/src\/(.*)\.ts/)?.[1] as string,
);
// Worker threads and child processes load these by URL.
const resolvedModules = globSync("src/**/*.ts").flatMap((path) =>
  Array.from(readFileSync(path, "utf8").matchAll(/import\.meta\.resolve\("#(.*?)"\)/g), ([, name]) => name),
);

rmSync("dist", { recursive: true, force: true });
await build({
  input: Object.fromEntries([...exportedModules, ...resolvedModules].map((name) => [name, `src/${name}.ts`])),
  external: /^(?![./]|src\/|[a-z]:[\\/])/i,
  platform: "neutral",
  // `mapInWorkers` finds a task by its function name.
  output: { dir: "dist", keepNames: true, comments: false },
});
