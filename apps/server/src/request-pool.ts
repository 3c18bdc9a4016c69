import { WorkerPool } from "@tallygram/io/workers";
import type * as handlers from "./handlers.ts";
import { createHttpError } from "./http-error.ts";
import type { ResourcePaths } from "./resources.ts";

interface RequestPoolLimits {
  threadCount: number;
  /** The maximum number of requests that are running or queued. */
  maxPendingCount: number;
  /** The timeout of a request, which includes its time in the queue. */
  timeoutSeconds: number;
}

/** Worker threads with a bounded request queue. The threads start on the first request. */
export class RequestPool {
  readonly #paths: ResourcePaths;
  readonly #limits: RequestPoolLimits;
  #workers: WorkerPool<typeof handlers> | undefined;
  #pendingCount = 0;

  constructor(paths: ResourcePaths, limits: RequestPoolLimits) {
    this.#paths = paths;
    this.#limits = limits;
  }

  /** Runs the handler `name` and returns its result as JSON. Throws a 503 error on a full queue or a timeout. */
  async run(
    name: handlers.HandlerName,
    body: unknown,
    timeoutSeconds = this.#limits.timeoutSeconds,
  ): Promise<string> {
    const { threadCount, maxPendingCount } = this.#limits;
    if (this.#pendingCount >= maxPendingCount)
      throw createHttpError(503, `The request queue is full (limit ${maxPendingCount}). Retry later.`);
    this.#workers ??= new WorkerPool(import.meta.resolve("#handlers"), threadCount);
    const timeout = new AbortController();
    using _timer = setTimeout(() => timeout.abort(), 1000 * timeoutSeconds);
    this.#pendingCount++;
    try {
      return await this.#workers.run("handleRequest", { name, body, paths: this.#paths }, [], timeout.signal);
    } catch (error) {
      if (!timeout.signal.aborted) throw error;
      throw createHttpError(503, `The request timed out after ${timeoutSeconds} seconds. Send less text.`);
    } finally {
      this.#pendingCount--;
    }
  }

  async close(): Promise<void> {
    await this.#workers?.close();
  }
}
