// For `node --import`: appends the URL of each module that the main thread loads to the file named by $LOADS.
import { appendFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  registerHooks({
    load(url, context, nextLoad) {
      appendFileSync(process.env.LOADS, `${url}\n`);
      return nextLoad(url, context);
    },
  });
}
