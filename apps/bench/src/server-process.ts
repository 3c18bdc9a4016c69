import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text as readStreamText } from "node:stream/consumers";

/** A `tallygram serve` process on a free port, with an HTTP client for it. Disposal stops the process. */
interface ServerProcess extends AsyncDisposable {
  pid: number | undefined;
  /** Posts each of `bodies` to `path` over concurrent connections. Returns the latencies in milliseconds. */
  postAll(path: string, contentType: string, bodies: string[], connectionCount: number): Promise<number[]>;
}

/** Starts the server, and waits until it prints its URL. */
export async function startServer(cliPath: string): Promise<ServerProcess> {
  const args = [cliPath, "serve", "--port", "0"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const url = /http\S+/.exec(`${await Promise.race([once(child.stdout, "data"), closed])}`)?.[0];
  if (!url) {
    child.kill();
    throw new Error(`${args.join(" ")} did not print a URL.`);
  }
  const agent = new Agent({ keepAlive: true });
  return {
    pid: child.pid,
    async postAll(path, contentType, bodies, connectionCount) {
      const options = { method: "POST", agent, headers: { "content-type": contentType } };
      const pendingBodies = bodies.values();
      const latencies: number[] = [];
      async function postPending(): Promise<void> {
        for (const body of pendingBodies) {
          const startTime = performance.now();
          const [response] = await once(request(url + path, options).end(body), "response");
          if (response.statusCode !== 200)
            throw new Error(
              `POST ${path} returned ${response.statusCode}: ${await readStreamText(response)}`,
            );
          await once(response.resume(), "end");
          latencies.push(performance.now() - startTime);
        }
      }
      await Promise.all(Array.from({ length: connectionCount }, postPending));
      return latencies;
    },
    async [Symbol.asyncDispose]() {
      agent.destroy();
      child.kill();
      await closed;
    },
  };
}
