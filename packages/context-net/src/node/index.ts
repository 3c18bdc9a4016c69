export type { NetOptions, NetProgress } from "../spec.ts";
export { trainNet } from "./train.ts";
