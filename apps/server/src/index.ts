import { availableParallelism } from "node:os";
import { join } from "node:path";
import cors from "@fastify/cors";
import staticFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import { TallygramError, validateOptions } from "@tallygram/core/internal";
import fastify, { type FastifyError, type FastifyReply } from "fastify";
import { assertAccess, isOriginAllowed } from "./access.ts";
import { buildRouteSchema, ENDPOINTS, type Endpoint, type EndpointName } from "./endpoints.ts";
import { addLanguageToolRoutes, VERSION } from "./languagetool/routes.ts";
import { RequestPool } from "./request-pool.ts";
import { SERVE_OPTIONS, type ServeOptions } from "./spec.ts";

export type { ServeOptions };

/** A running server. */
export interface Server extends AsyncDisposable {
  /** The address that it listens on, such as `http://127.0.0.1:8081`. */
  url: string;
  /** Completes the pending requests, and then stops the server and its threads. */
  close(): Promise<void>;
}

/** Enough for the longest text with every character percent-encoded. */
const MAX_BODY_BYTES = 2 ** 21;
const RECEIVE_TIMEOUT_MS = 30_000;
const STARTUP_TIMEOUT_SECONDS = 600;
const CLIENT_ERROR_CODES = ["BAD_ARGUMENT", "BAD_INPUT", "LIMIT_EXCEEDED"];
const SECURITY_HEADERS = {
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
};

function sendError(error: FastifyError, _request: unknown, reply: FastifyReply): FastifyReply {
  const isClientError = error instanceof TallygramError && CLIENT_ERROR_CODES.includes(error.code);
  const isTooLong = error.validation?.some(({ keyword }) => keyword === "maxLength");
  const status = isTooLong ? 413 : (error.statusCode ?? (isClientError ? 400 : 500));
  if (status !== 500) return reply.code(status).send({ error: error.message });
  // The message may quote the user's text, so only the stack frames are logged.
  const stackFrames = error.stack?.replace(error.message, "").match(/^ +at .*/gm) ?? [];
  console.error([`tallygram: ${error.name} ${error.code ?? ""}`, ...stackFrames].join("\n"));
  return reply.code(status).send({ error: "Internal server error." });
}

/**
 * Starts an HTTP server with LanguageTool's API, a JSON endpoint for each task, and the playground.
 * @param options The address, the allowed origins, the paths of the store and the model, and the request limits.
 * @returns The server, once every thread has loaded the counts and the model.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid option or an address that cannot be bound, and the errors
 * of `openStore` and `readModel`.
 */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  validateOptions(options, SERVE_OPTIONS);
  const { port = SERVE_OPTIONS.port.default, host = SERVE_OPTIONS.host.default, origins = [] } = options;
  const { queue = SERVE_OPTIONS.queue.default, seconds = SERVE_OPTIONS.seconds.default } = options;
  const { threads: threadCount = Math.min(availableParallelism(), 4) } = options;
  const paths = { store: options.store, model: options.model };
  const defaultPool = new RequestPool(paths, {
    threadCount,
    maxPendingCount: Math.max(queue, threadCount),
    timeoutSeconds: seconds,
  });
  const languageModelPool = new RequestPool(paths, {
    threadCount: 1,
    maxPendingCount: Math.ceil(queue / 16),
    timeoutSeconds: 4 * seconds,
  });

  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: RECEIVE_TIMEOUT_MS,
    ajv: { customOptions: { removeAdditional: false } },
  });
  app.setErrorHandler(sendError);
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    assertAccess(request.headers, host, origins);
  });
  let isClosing = false;
  app.addHook("onSend", async (_, reply) => {
    // A keep-alive connection would delay the shutdown.
    if (isClosing) reply.header("connection", "close");
  });
  await app.register(cors, { origin: (origin, done) => done(null, isOriginAllowed(origin, origins)) });
  await app.register(swagger, { openapi: { info: { title: "Tallygram", version: VERSION } } });
  await app.register(staticFiles, { root: join(import.meta.dirname, "../public"), wildcard: false });
  await app.register((scope) => addLanguageToolRoutes(scope, defaultPool, paths.model !== undefined));
  for (const [name, endpoint] of Object.entries(ENDPOINTS) as [EndpointName, Endpoint][]) {
    const pool = endpoint.usesLanguageModel ? languageModelPool : defaultPool;
    app.post(`/api/${name}`, { schema: buildRouteSchema(endpoint) }, async ({ body }, reply) =>
      reply.type("application/json").send(await pool.run(name, body)),
    );
  }
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());

  async function close(): Promise<void> {
    isClosing = true;
    await app.close();
    await Promise.all([defaultPool.close(), languageModelPool.close()]);
  }
  try {
    // Each thread loads its resources now, so an invalid store fails the startup and no request waits for them.
    const warmUp = () =>
      defaultPool.run("check", { text: "She is keen on a big red car." }, STARTUP_TIMEOUT_SECONDS);
    await Promise.all(Array.from({ length: threadCount }, warmUp));
    const url = await app.listen({ port, host }).catch((cause) => {
      throw new TallygramError("BAD_ARGUMENT", `${cause.message}. Change \`port\` or \`host\`.`, { cause });
    });
    return { url, close, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}
