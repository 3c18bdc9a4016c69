import { schema } from "@tallygram/core/internal/schema";
import { defineCommand, STORE } from "../command.ts";
import { print } from "../output.ts";
import { openCounts, SCAN_CACHE_BYTES } from "../store.ts";

const FLAGS = { tagged: schema.boolean("print the tagged n-grams, each word as word/TAG"), store: STORE };

export default defineCommand(FLAGS, async ({ tagged, store }) => {
  await using counts = await openCounts(store, SCAN_CACHE_BYTES);
  const index = tagged ? (await counts.tagged()).index : counts;
  for await (const lines of index.exportLines()) await print(lines);
});
