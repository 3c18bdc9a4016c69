import { type InferOptions, STRING, schema, THREADS } from "@tallygram/core/internal/schema";

/** The maximum length of a text in a request, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 200_000;

/** The options of `serve`. */
export const SERVE_OPTIONS = {
  port: schema.integer("the TCP port; 0 selects a free one", { minimum: 0, maximum: 65_535, default: 8081 }),
  host: schema.string("the address to listen on; there is no authentication", { default: "127.0.0.1" }),
  origins: schema.array(STRING, "the origins that may send cross-origin requests, or *"),
  store: schema.string("a store directory or a pack (default: embedded English)"),
  model: schema.string("a word-choice model file (default: shipped English)"),
  threads: { ...THREADS, description: "the number of threads (default: one for each core, up to 4)" },
  queue: schema.integer("the maximum number of running and queued requests", { minimum: 0, default: 256 }),
  seconds: schema.number("the request timeout in seconds", { exclusiveMinimum: 0, default: 30 }),
};
/** The options of `serve`, as {@link SERVE_OPTIONS} describes them. */
export type ServeOptions = InferOptions<typeof SERVE_OPTIONS>;
