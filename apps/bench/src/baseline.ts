// Detects accuracy regressions. A baseline holds no timings, because they depend on the machine.

import { getErrorMessage, TallygramError } from "@tallygram/core/internal";
import { readText } from "@tallygram/io";
import { isScore, type Results, type Score, type Table } from "./results.ts";

/** The content of accuracy.json: score values by suite name, and then by `table | row | column`. */
export type Baseline = Record<string, Record<string, number>>;

const SIGNIFICANT_DIGITS = 4;
/** The fraction by which a score may be worse than its baseline, because rounding differs between machines. */
const RELATIVE_TOLERANCE = 0.002;

function getScoresByName(tables: readonly Table[]): Map<string, Score> {
  const scores = new Map<string, Score>();
  for (const { title, columns, rows } of tables)
    for (const row of rows)
      for (const [columnIndex, cell] of row.entries())
        if (isScore(cell)) scores.set(`${title} | ${row[0]} | ${columns[columnIndex]}`, cell);
  return scores;
}

/** Returns the scores of `results` as a baseline. A suite without scores is omitted. */
export function createBaseline(results: Results): Baseline {
  const baseline: Baseline = {};
  for (const { suite, tables } of results.suites)
    for (const [name, { value }] of getScoresByName(tables)) {
      baseline[suite] ??= {};
      baseline[suite][name] = Number(value.toPrecision(SIGNIFICANT_DIGITS));
    }
  return baseline;
}

/** @throws {TallygramError} `BAD_INPUT` if the file at `path` is not a {@link Baseline} with at least one score. */
export async function readBaseline(path: string): Promise<Baseline> {
  const text = await readText(path);
  try {
    const baseline: Baseline = JSON.parse(text.trim());
    const values = Object.values(baseline).flatMap((scores) => Object.values(scores));
    if (values.length === 0 || !values.every(Number.isFinite)) throw new Error("expected numeric scores");
    return baseline;
  } catch (cause) {
    const message = `${getErrorMessage(cause)}. \`baseline\` must be the accuracy.json of an earlier run.`;
    throw new TallygramError("BAD_INPUT", message, { path, cause });
  }
}

/**
 * Returns a message for each score of `baseline` that is worse or missing in `results`.
 * Suites that did not run are ignored.
 */
export function findRegressions(results: Results, baseline: Baseline): string[] {
  return results.suites.flatMap(({ suite, tables }) => {
    const scores = getScoresByName(tables);
    return Object.entries(baseline[suite] ?? {}).flatMap(([name, expected]) => {
      const score = scores.get(name);
      if (!score) return `${suite}: ${name} was not measured.`;
      const improvement = score.lowerIsBetter ? expected - score.value : score.value - expected;
      if (improvement >= -RELATIVE_TOLERANCE * Math.abs(expected)) return [];
      return `${suite}: ${name} went from ${expected} to ${score.value.toPrecision(SIGNIFICANT_DIGITS)}.`;
    });
  });
}
