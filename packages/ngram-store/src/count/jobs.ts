// The functions that worker threads run.
export { runParseJob } from "../rows/parse-job.ts";
export { runSortRowsJob } from "../rows/sort-rows-job.ts";
export { runMergeJob } from "./merge-job.ts";
export { runSortJob } from "./sort-job.ts";
export { runTokenizeJob } from "./tokenize-job.ts";
