import type { Transferable } from "node:worker_threads";
import { assertThreadCount, TallygramError } from "@tallygram/core/internal";
import { Tinypool } from "tinypool";
import { mapConcurrentOrdered } from "./map-concurrent.ts";
import type { WorkerResponse } from "./worker.ts";

/** A pool of threads that run the functions which one module exports. `Jobs` is the type of that module. */
export class WorkerPool<Jobs extends Record<keyof Jobs, (job: never) => unknown>> {
  readonly threads: number;
  readonly #moduleUrl: string;
  readonly #pool: Tinypool;

  /** @throws {TallygramError} `BAD_ARGUMENT` if `threads` is out of range. */
  constructor(moduleUrl: string, threads: number) {
    assertThreadCount(threads);
    this.#moduleUrl = moduleUrl;
    this.threads = threads;
    this.#pool = new Tinypool({
      filename: import.meta.resolve("#worker"),
      minThreads: threads,
      maxThreads: threads,
      // Inherited flags such as --input-type can prevent a worker from starting.
      execArgv: [],
      // A small young generation is collected often, which frees the buffers of finished jobs early.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
  }

  /** Calls the export `name` with `job` in a thread. If `signal` aborts during the call, the thread is replaced. */
  async run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
    transferList: Transferable[] = [],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const request = { module: this.#moduleUrl, name, job };
    const response: WorkerResponse = await this.#pool.run(request, {
      transferList: transferList as never,
      signal,
    });
    if ("result" in response) return response.result as Awaited<ReturnType<Jobs[Name]>>;
    const { code, message, ...location } = response.error;
    // `message` already starts with the location.
    throw Object.assign(new TallygramError(code, message), location);
  }

  /** Runs `task` on each of `items`, with enough concurrency to occupy every thread, and yields the results in order. */
  mapOrdered<Item, Result>(
    items: Iterable<Item> | AsyncIterable<Item>,
    task: (item: Item) => Promise<Result>,
  ): AsyncIterable<Result> {
    return mapConcurrentOrdered(items, task, 3 * this.threads);
  }

  /** Terminates the threads. */
  close(): Promise<void> {
    return this.#pool.destroy();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
