// Usage: node harper-check.js HARPER_DIRECTORY FILE...
// Prints the number of harper.js lints in each file. It runs as a separate process, so that its start-up time
// and memory are measured in the same way as those of `tallygram check`.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [harperDirectory, ...paths] = process.argv.slice(2);
const importModule = (name: string) => import(pathToFileURL(join(harperDirectory, "dist", name)).href);
const [{ LocalLinter }, { binary }] = await Promise.all(["index.js", "binary.js"].map(importModule));
const linter = new LocalLinter({ binary });
for (const path of paths) {
  const lints: { free(): void }[] = await linter.lint(await readFile(path, "utf8"));
  console.log(lints.length);
  for (const lint of lints) lint.free();
}
