import { globSync } from "node:fs";
import { defineConfig } from "vitest/config";

// Workspace packages resolve to their TypeScript source in the tests, and in the threads and processes that they start.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --conditions=@tallygram/source`;

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node strips the types, so the modules run as they do in production.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    coverage: {
      include: ["{packages,apps,tools}/*/src/**/*.ts", "tools/build/*.ts"],
      exclude: ["**/generated/**", "**/*.d.ts"],
      autoAttachSubprocess: true,
      reporter: ["text", "html", "json-summary"],
      thresholds: Object.fromEntries(
        globSync("{packages,apps,tools}/*").map((path) => [`${path}/**`, { lines: 90 }]),
      ),
    },
  },
});
