/** Returns a proxy for the async function that `load` imports, so that its module is not loaded at start-up. */
export function loadOnFirstCall<Call extends (...args: never[]) => Promise<unknown>>(
  load: () => Promise<Call>,
): Call {
  return (async (...args) => (await load())(...args)) as Call;
}

/** Returns a function that shares one result of `load` among all callers. A failure is not cached. */
export function cacheLoader<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let cached: Promise<Value> | undefined;
  return () => {
    cached ??= load().catch((error) => {
      cached = undefined;
      throw error;
    });
    return cached;
  };
}
