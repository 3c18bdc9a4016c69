import { SPANS } from "@tallygram/core/internal";

/** From this number of candidates on, bigrams mostly reward the frequent ones (Bergsma 2010, section 3.5.1). */
export const MIN_LARGE_SET_SIZE = 10;

/** The result for one gap. Its arrays are reused after the callback that receives it returns. */
export interface Decision {
  gapIndex: number;
  /** The index of the best candidate. */
  bestIndex: number;
  scores: Float64Array;
  /** Bit `i` is set if the method used the pattern `SPANS[i]`. */
  spanMask: number;
  /** The count of a pattern is `countTable[tableOffset + span * scores.length + candidate]`. */
  countTable: Float64Array;
  tableOffset: number;
}

/** The counts of one context pattern. */
export interface Evidence {
  /** The context, with `_` for the gap. */
  pattern: string;
  /** The count of the pattern with each candidate in the gap. */
  counts: Record<string, number>;
}

/** Returns the decision's patterns, longest first, in which any of `candidates` (indices into `names`) occurs. */
export function collectEvidence(
  { countTable, tableOffset, spanMask }: Decision,
  { left, right }: { left: readonly string[]; right: readonly string[] },
  names: readonly string[],
  candidates: readonly number[],
): Evidence[] {
  const evidence: Evidence[] = [];
  for (let span = SPANS.length - 1; span >= 0; span--) {
    const row = tableOffset + span * names.length;
    if (!(spanMask & (1 << span)) || candidates.every((index) => countTable[row + index] === 0)) continue;
    const tokens = [...left.slice(left.length - SPANS[span].left), "_", ...right.slice(0, SPANS[span].right)];
    const counts = Object.fromEntries(candidates.map((index) => [names[index], countTable[row + index]]));
    evidence.push({ pattern: tokens.join(" "), counts });
  }
  return evidence;
}
