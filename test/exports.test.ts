// Pins the names that each entry exports. After an intended change, run `npm test -- exports --update`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { listPublishedPackages } from "../tools/build/workspace.ts";

test("each entry exports the pinned names", async () => {
  const sections = [];
  for (const { directory, manifest } of listPublishedPackages())
    for (const [subpath, { "@tallygram/source": source }] of Object.entries(manifest.exports)) {
      if (!source || subpath.includes("internal")) continue;
      const names = Object.keys(await import(pathToFileURL(join(directory, source)).href));
      sections.push([manifest.name + subpath.slice(1), ...names].join("\n  "));
    }
  await expect(`${sections.join("\n")}\n`).toMatchFileSnapshot("./exports.txt");
});
