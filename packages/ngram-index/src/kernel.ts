import { createKernelLoader } from "@tallygram/numeric";
import { wasm } from "./generated/query.ts";

type SearchConstant = "COUNTS" | "ITEM_CAPACITY" | "MISSING_PAGES" | "PARENTS" | "WORDS";
type SpanInputConstant = "FILLERS" | "MAX_FILLERS" | "MAX_WINDOWS" | "WINDOWS";
type SpanOutputConstant = "HIT_COUNTS" | "HIT_FILLERS" | "HIT_SPANS" | "HIT_WINDOWS";
type WalkConstant = "ROWS" | "ROWS_FULL" | "WALK_DONE" | "WALK_STATE" | "WALK_STATE_BYTES";
type Constant = SearchConstant | SpanInputConstant | SpanOutputConstant | WalkConstant;

/** The exports of assembly/query.ts, which are documented at their definitions. */
export interface QueryKernel extends Record<Constant, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  configureStore(table: number, keys: number, roots: number, shardCount: number): void;
  markImported(): void;
  findShard(rootKey: number): number;
  searchItems(start: number, end: number): number;
  resumeSearches(): number;
  beginSpans(windowCount: number, fillerCount: number, firstWindow: number, firstFiller: number): void;
  planRound(order: number, maxOrder: number): number;
  collectRound(order: number): number;
  setPatternWord(depth: number, word: number, minCount: number): void;
  beginWalk(shard: number, minOrder: number, maxOrder: number): void;
  resumeWalk(): number;
  drainRows(): number;
}

/** Creates an instance of the query kernel, with its own memory. */
export const loadQueryKernel = createKernelLoader<QueryKernel>(wasm);
