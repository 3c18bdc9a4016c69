export { COUNTS, ITEM_CAPACITY, MISSING_PAGES, PARENTS, resumeSearches, searchItems, WORDS } from "./descend";
export { configureStore, findShard, markImported } from "./pages";
export * from "./spans";
export * from "./walk";
