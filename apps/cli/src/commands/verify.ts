import { defineCommand, JSON_OUTPUT, STORE } from "../command.ts";
import { print } from "../output.ts";
import { openCounts, SCAN_CACHE_BYTES } from "../store.ts";
import { printStoreSummary } from "../store-summary.ts";

export default defineCommand({ store: STORE, json: JSON_OUTPUT }, async ({ store, json }) => {
  await using counts = await openCounts(store, SCAN_CACHE_BYTES);
  await counts.verify();
  await printStoreSummary(store, json);
  if (!json) await print("Every page is sound.\n");
});
