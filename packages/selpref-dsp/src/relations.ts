import type { Relation } from "./spec.ts";

export type WordClass = "noun" | "verb" | "adjective";

/** Returns the context of a noun that is in `relation` to `head`. Contexts of other forms are only noun features. */
export function formatContext(relation: Relation, head: string): string {
  return `${relation}:${head}`;
}

/** The context of every occurrence of a noun, so its counts are the noun frequencies. Stored in counts files. */
export const ANY_CONTEXT = "anywhere";
