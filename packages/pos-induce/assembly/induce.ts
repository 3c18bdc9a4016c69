export { allocate } from "@tallygram/numeric/assembly/heap";
export { assignPoints } from "./k-means";
export { computeMeanLogAffinity, updatePairs } from "./scode";
