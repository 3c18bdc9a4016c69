export { activeRows, seedShuffle } from "./active-set";
export * from "./binary";
export { classCount, freeBytes, freeStep, hasSegments } from "./class-vectors";
export * from "./multiclass";
export { costs, duals, loss, rowCount, rows, TOTALS, weights } from "./problem";
export * from "./proximal";
