import type { CountSource, Fingerprint } from "@tallygram/core/internal";

/** Identifies the embedded English counts without opening them. A test compares it with the pack. */
export const EMBEDDED_FINGERPRINT: Fingerprint = { tokens: 117_837_625, ngrams: 10_234_752, minCount: 5 };

/** Returns whether two sets of counts have the same numbers of tokens and n-grams. */
export function isSameFingerprint(first: Fingerprint, second: Fingerprint): boolean {
  return first.tokens === second.tokens && first.ngrams === second.ngrams;
}

/** Opens the embedded English counts. The import is dynamic because they are files, which a browser cannot read. */
export async function loadDefaultCounts(): Promise<CountSource> {
  return (await import("@tallygram/english")).english();
}
