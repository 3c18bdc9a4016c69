// The types in this file are the format of results.json.

import type { Timing } from "./measure.ts";

/** An accuracy measure, with its 95% confidence interval `[low, high]`. */
export interface Score {
  value: number;
  low: number;
  high: number;
  /** The number of test items. */
  items: number;
  /** The p-value of McNemar's test against the table's `reference` row. */
  p?: number;
  lowerIsBetter?: boolean;
}

/**
 * A table cell. `null` was not measured, because a peer or a data set is missing, and `""` does not apply.
 * A suite can yield `undefined` or a short row instead of `null`: see {@link fillMissingCells}.
 */
export type Cell = Score | string | number | null | undefined;

/** Column titles and rows. The first cell of a row is its name. */
export interface Grid {
  columns: string[];
  rows: Cell[][];
}

/** A paper's results for the same experiment. */
export interface Published extends Grid {
  /** The citation. */
  source: string;
  /** How the paper's data differ from the benchmark's. */
  differences: string;
  /** The columns whose test set is the same as the benchmark's. */
  sameTests?: string[];
}

/** The results of one experiment. The title, row name and column of a {@link Score} form its key in a baseline. */
export interface Table extends Grid {
  title: string;
  /** How the values were measured. */
  method: string;
  /** The name of the row that McNemar's test compares the other rows with. */
  reference?: string;
  published?: Published;
  /**
   * Plots each row as a line. `at` has the x coordinate of each column after the first;
   * `x` and `y` are axis labels.
   */
  curves?: { at: number[]; x: string; y: string; isLinear?: boolean };
}

/** The tables and the duration of one suite. */
export interface SuiteResult {
  suite: string;
  tables: Table[];
  seconds: number;
  /** The reason why the suite did not start or did not finish. */
  skipped?: string;
}

/** The results of one run of `bench`. */
export interface Results {
  date: string;
  machine: { cpu: string; cores: number; memoryBytes: number; node: string };
  /** `given` if the run had a data directory. */
  data: "sample" | "given";
  suites: SuiteResult[];
}

export function isScore(cell: Cell): cell is Score {
  return typeof cell === "object" && cell !== null;
}

/** Returns `table` with `null` for each cell that is `undefined` or past the end of its row. */
export function fillMissingCells(table: Table): Table {
  return { ...table, rows: table.rows.map((row) => table.columns.map((_, index) => row[index] ?? null)) };
}

/** Returns a row with the time and peak memory of each of `runs`. `rowTitle` heads the column of their names. */
export function buildTimingGrid(rowTitle: string, runs: Record<string, Timing>): Grid {
  const rows = Object.entries(runs).map(([name, run]) => [name, run.seconds, run.peakMegabytes]);
  return { columns: [rowTitle, "Seconds", "Peak MB"], rows };
}

/** Splits `line` at each `|`, and trims the cells. */
export const splitCells = (line: string): string[] => line.split("|").map((cell) => cell.trim());

/** Returns the quotient, or `undefined` if either operand was not measured. */
export function computeRatio(numerator?: number, denominator?: number): number | undefined {
  return numerator === undefined || denominator === undefined ? undefined : numerator / denominator;
}

/** Formats a number with three significant digits, or as an integer if it is one or is at least 1,000. */
export function formatCell(cell: Cell): string {
  if (isScore(cell)) return cell.value === 0 ? "0" : cell.value.toPrecision(3);
  if (typeof cell !== "number") return cell ?? "skipped";
  const isRounded = Number.isInteger(cell) || Math.abs(cell) >= 1000;
  return isRounded ? Math.round(cell).toLocaleString("en") : cell.toPrecision(3);
}

/** Formats a table's title and cells as aligned plain text. */
export function formatTable({ title, columns, rows }: Table): string {
  const cells = [columns, ...rows].map((row) => row.map(formatCell));
  const widths = columns.map((_, index) => Math.max(...cells.map((row) => row[index].length)));
  const padCell = (cell: string, index: number): string =>
    index === 0 ? cell.padEnd(widths[index]) : cell.padStart(widths[index]);
  return [title, ...cells.map((row) => `  ${row.map(padCell).join("  ")}`), ""].join("\n");
}
