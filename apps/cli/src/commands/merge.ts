import { mergeStores } from "@tallygram/ngram-store";
import { defineCommand } from "../command.ts";
import { BUILD_FLAGS, runBuildWithProgress } from "../store-build.ts";
import { printStoreSummary } from "../store-summary.ts";

export default defineCommand(BUILD_FLAGS, async ({ store, json, ...options }, paths: string[]) => {
  await runBuildWithProgress("n-grams", BUILD_FLAGS, (hooks) =>
    mergeStores(paths, store, { ...options, ...hooks }),
  );
  await printStoreSummary(store, json);
});
