import { CONTEXT_RADIUS, type CountSource, NO_WORD, SPANS, WINDOW_SIZE } from "@tallygram/core/internal";

/** The word ids of each candidate. */
export type Candidates = readonly (readonly number[])[];

/** Small enough to stay in the processor's cache between being written and being read. */
const TABLE_CELL_COUNT = 1 << 15;

/** Candidates that differ only in their first word, so that one call of `source.spans` counts them all. */
interface CandidateGroup {
  /** The words after the first. They are looked up as the start of the right context. */
  suffix: readonly number[];
  /** The first word of each candidate. */
  fillers: Uint32Array;
  /** For each filler, its candidate's index. */
  columns: Int32Array;
  /** For each span around the first word, the corresponding span around the whole candidate, or -1. */
  rows: Int32Array;
}

/** Returns the index in `SPANS` of the pattern with `left` and `right` tokens of context, or -1 if there is none. */
const getSpanIndex = (left: number, right: number): number =>
  right < 0 ? -1 : ((left + right) * (left + right + 1)) / 2 + left - 1;

/** Returns a copy of `windows` with `suffix` inserted at the start of each right context. */
function insertSuffix(windows: Uint32Array, suffix: readonly number[]): Uint32Array {
  const shifted = windows.slice();
  for (let start = CONTEXT_RADIUS; start < windows.length; start += WINDOW_SIZE)
    for (let index = 0; index < CONTEXT_RADIUS; index++)
      shifted[start + index] = suffix[index] ?? windows[start + index - suffix.length];
  return shifted;
}

function groupBySuffix(candidates: Candidates, maxOrder: number): CandidateGroup[] {
  const maxLength = candidates.reduce((max, words) => Math.max(max, words.length), 1);
  const columnsBySuffix = Map.groupBy(candidates.keys(), (column) =>
    candidates[column].length > 1 ? candidates[column].slice(1).join() : "",
  );
  return Array.from(columnsBySuffix.values(), (columns) => {
    const suffix = candidates[columns[0]].slice(1);
    // A pattern's counts are comparable only if the longest candidate also fits in an n-gram with that context.
    const rows = Int32Array.from(SPANS, ({ left, right, order }) =>
      order - suffix.length + maxLength - 1 > maxOrder ? -1 : getSpanIndex(left, right - suffix.length),
    );
    const fillers = Uint32Array.from(columns, (column) => candidates[column][0] ?? NO_WORD);
    return { suffix, fillers, columns: Int32Array.from(columns), rows };
  });
}

/**
 * Counts the 14 patterns of each window with each candidate in the gap, and calls `onCounts` for each window in
 * order. A count is `countTable[tableOffset + span * candidates.length + candidate]`.
 */
export async function countPatterns(
  source: CountSource,
  windows: Uint32Array,
  candidates: Candidates,
  onCounts: (gapIndex: number, countTable: Float64Array, tableOffset: number) => void,
): Promise<void> {
  const width = candidates.length;
  const cellsPerGap = SPANS.length * width;
  const gapCount = windows.length / WINDOW_SIZE;
  const batchSize = Math.min(gapCount, Math.ceil(TABLE_CELL_COUNT / cellsPerGap));
  const table = new Float64Array(batchSize * cellsPerGap);
  const subtokens = candidates.map((words) => words.flatMap((id) => source.getSubtokenIds?.(id) ?? id));
  const groups = groupBySuffix(subtokens, source.order);

  for (let firstGap = 0; firstGap < gapCount; firstGap += batchSize) {
    const batch = windows.subarray(firstGap * WINDOW_SIZE, (firstGap + batchSize) * WINDOW_SIZE);
    table.fill(0);
    for (const { suffix, fillers, rows, columns } of groups) {
      const shifted = suffix.length > 0 ? insertSuffix(batch, suffix) : batch;
      await source.spans(shifted, fillers, ({ length, window, span, filler, count }) => {
        for (let hit = 0; hit < length; hit++) {
          const row = rows[span[hit]];
          if (row >= 0) table[window[hit] * cellsPerGap + row * width + columns[filler[hit]]] = count[hit];
        }
      });
    }
    for (let index = 0; index < batch.length / WINDOW_SIZE; index++)
      onCounts(firstGap + index, table, index * cellsPerGap);
  }
}
