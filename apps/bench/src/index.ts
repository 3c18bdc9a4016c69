export { type BenchOptions, bench } from "./bench.ts";
export { formatTable, type Results, type Table } from "./results.ts";
