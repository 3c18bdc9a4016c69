import { countWords } from "@tallygram/datasets";
import { computeQuantile, readResidentMegabytes, timeCall } from "../measure.ts";
import type { Cell, Table } from "../results.ts";
import { startServer } from "../server-process.ts";
import type { Workspace } from "../workspace.ts";

const CONNECTION_COUNT = 16;
const ROUND_COUNT = 5;
const REQUESTS_PER_ROUND = 20_000;
const MIN_WORD_COUNT = 20;

/** Measures the throughput, latency and memory of the server's LanguageTool endpoint under sustained load. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const paragraphs = (await workspace.readTestText())
    .split("\n\n")
    .filter((text) => countWords(text) >= MIN_WORD_COUNT);
  const bodies = paragraphs.map((text) => `${new URLSearchParams({ language: "en-US", text })}`);
  const requestCount = workspace.scaleCount(REQUESTS_PER_ROUND);
  const rows: Cell[][] = [];
  await using server = await startServer(workspace.options.cli);
  for (let sentCount = 0; sentCount < ROUND_COUNT * requestCount; sentCount += requestCount) {
    const batch = Array.from(
      { length: requestCount },
      (_, index) => bodies[(sentCount + index) % bodies.length],
    );
    const { result: latencies, seconds } = await timeCall(() =>
      server.postAll("/v2/check", "application/x-www-form-urlencoded", batch, CONNECTION_COUNT),
    );
    const quantiles = [0.5, 0.99].map((fraction) => computeQuantile(latencies, fraction));
    const megabytes = readResidentMegabytes(server.pid, "current");
    rows.push([sentCount + requestCount, requestCount / seconds, ...quantiles, megabytes]);
  }
  const meanWordCount = Math.round(countWords(paragraphs.join(" ")) / paragraphs.length);
  yield {
    title: "The server",
    method: `Held-out paragraphs, of ${meanWordCount} words on average, sent to /v2/check on ${CONNECTION_COUNT} connections. The client runs on the same cores.`,
    columns: ["Requests so far", "A second", "Median ms", "99th percentile ms", "Resident MB"],
    rows,
  };
}
