export * from "./binary-search.ts";
export * from "./heap.ts";
export * from "./kernel-loader.ts";
export * from "./pair-table.ts";
export * from "./probability.ts";
export * from "./sparse-rows.ts";
export * from "./vector-table.ts";
