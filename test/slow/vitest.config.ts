import { defineConfig } from "vitest/config";

// These tests run on the built packages, so this file does not set the source condition.
export default defineConfig({
  test: {
    include: ["test/slow/*.spec.ts", "test/golden/*.test.ts"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
