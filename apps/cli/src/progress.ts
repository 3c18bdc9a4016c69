const TERMINAL_INTERVAL_MS = 200;
const MIN_LOG_INTERVAL_MS = 2000;
const ERASE_LINE = "\r\x1b[K";

export function formatDuration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A throttled status line on standard error. A terminal redraws it; a log gets new lines at growing intervals. */
export class StatusLine implements Disposable {
  readonly #startTime = performance.now();
  #lastUpdateTime = this.#startTime;

  update(getText: () => string): void {
    const now = performance.now();
    const { isTTY } = process.stderr;
    const interval = isTTY
      ? TERMINAL_INTERVAL_MS
      : Math.max(MIN_LOG_INTERVAL_MS, (now - this.#startTime) / 20);
    if (now - this.#lastUpdateTime < interval) return;
    this.#lastUpdateTime = now;
    process.stderr.write(isTTY ? ERASE_LINE + getText() : `${getText()}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE);
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}

/** Runs `job`, and shows `label` with the completed fraction and the estimated remaining time. */
export async function runWithProgress<Result>(
  label: string,
  job: (onProgress: (progress: { fraction: number }) => void) => Promise<Result>,
): Promise<Result> {
  using statusLine = new StatusLine();
  // The rate is measured from the first report, to exclude the time spent loading a model.
  let firstReport: { time: number; fraction: number } | undefined;
  return await job(({ fraction }) => {
    firstReport ??= { time: performance.now(), fraction };
    const elapsedSeconds = (performance.now() - firstReport.time) / 1000;
    const secondsLeft = (elapsedSeconds * (1 - fraction)) / (fraction - firstReport.fraction);
    if (secondsLeft > 0 && Number.isFinite(secondsLeft))
      statusLine.update(
        () => `${label}: ${Math.floor(100 * fraction)}% done, about ${formatDuration(secondsLeft)} left`,
      );
  });
}
