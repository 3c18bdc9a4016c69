// Writes static files that any web host can serve to a directory, by default dist/.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH_PACK } from "@tallygram/english";
import { ENGLISH_MODEL } from "@tallygram/word-choice/node";
import { build } from "esbuild";

const outputDirectory = process.argv[2] ?? join(import.meta.dirname, "dist");
await build({
  entryPoints: [join(import.meta.dirname, "main.js")],
  outdir: outputDirectory,
  // These read files, and are imported only if the caller passes no counts or model.
  external: ["node:*", "@tallygram/english"],
  // With `node --conditions=@tallygram/source`, bundle the packages' source and not their build output.
  conditions: import.meta.resolve("@tallygram/english").endsWith(".ts") ? ["@tallygram/source"] : undefined,
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
});
copyFileSync(join(import.meta.dirname, "index.html"), join(outputDirectory, "index.html"));
copyFileSync(ENGLISH_PACK, join(outputDirectory, "english.pack"));
copyFileSync(ENGLISH_MODEL, join(outputDirectory, "english.model"));
