import { once } from "node:events";
import { SERVE_OPTIONS } from "@tallygram/server/spec";
import { createModelFlag, defineCommand, STORE } from "../command.ts";
import { print } from "../output.ts";

const FLAGS = {
  port: SERVE_OPTIONS.port,
  host: { ...SERVE_OPTIONS.host, placeholder: "address" },
  origins: { ...SERVE_OPTIONS.origins, name: "--allow-origin" },
  model: createModelFlag("word-choice"),
  store: STORE,
  threads: SERVE_OPTIONS.threads,
};

export default defineCommand(FLAGS, async (options) => {
  const stopSignal = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  // Imported here so that `serve --help` does not load Fastify.
  const { serve } = await import("@tallygram/server");
  await using server = await serve(options);
  await print(`Listening on ${server.url}\n`);
  await stopSignal;
});
