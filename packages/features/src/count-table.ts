import { KeyIndex } from "@tallygram/core/internal";

/** The stored form of a {@link QuantizedCountTable}: sorted `keys`, and a row of one-byte `codes` for each. */
export type QuantizedCountTableData = { keys: Uint32Array; codes: Uint8Array };

/** Counts below this are their own codes. Each higher code multiplies the count by `CODE_RATIO`, up to 10^12. */
const EXACT_LIMIT = 64;
const CODE_RATIO = 1.131;
const COUNTS_BY_CODE = Array.from({ length: 256 }, (_, code) =>
  code < EXACT_LIMIT ? code : Math.round(EXACT_LIMIT * CODE_RATIO ** (code - EXACT_LIMIT)),
);

function encodeCount(count: number): number {
  if (count < EXACT_LIMIT) return count;
  return Math.min(255, EXACT_LIMIT + Math.round(Math.log(count / EXACT_LIMIT) / Math.log(CODE_RATIO)));
}

/** Quantizes `rows`, which maps each key to one count or to a fixed number of counts. */
export function quantizeCounts(rows: ReadonlyMap<number, number | number[]>): QuantizedCountTableData {
  const keys = Uint32Array.from(rows.keys()).sort();
  const counts = [...keys].flatMap((key) => rows.get(key) ?? []);
  return { keys, codes: Uint8Array.from(counts, encodeCount) };
}

/** Aggregated counts by hashed key. A model stores them because aggregating them for each prediction would be slow. */
export class QuantizedCountTable {
  readonly data: QuantizedCountTableData;
  readonly #keyIndex: KeyIndex;
  readonly #columnCount: number;

  constructor(data: QuantizedCountTableData) {
    this.data = data;
    this.#keyIndex = new KeyIndex(data.keys);
    this.#columnCount = data.codes.length / data.keys.length;
  }

  /** Returns the count in `column` of the row for `key`, or 0 if there is no such row. */
  getCount(key: number, column = 0): number {
    const row = this.#keyIndex.find(key);
    return row < 0 ? 0 : COUNTS_BY_CODE[this.data.codes[row * this.#columnCount + column]];
  }
}

/** Returns the count table of the model data `reuseFrom`, or else a new one with the result of `countRows`. */
export async function buildCountTable(
  reuseFrom: { sums: QuantizedCountTableData } | undefined,
  countRows: () => Promise<ReadonlyMap<number, number | number[]>>,
): Promise<QuantizedCountTable> {
  return new QuantizedCountTable(reuseFrom?.sums ?? quantizeCounts(await countRows()));
}
