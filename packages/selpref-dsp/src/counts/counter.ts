import { ensureCapacity, NO_NORMALIZATION, Vocabulary, type Word } from "@tallygram/core/internal";
import { buildCountRows, type CountRows, PairTable, transpose } from "@tallygram/numeric";
import { DependencyTree, getLemma, getWordClass, isName } from "./extract.ts";

/**
 * Counts of string pairs. `rows` labels the rows and `names` the columns, both by descending frequency. Stored keys.
 */
export type CooccurrenceTable = CountRows & { rows: string[]; names: string[] };

/** The result of `countPairs`. Its keys are stored in counts files. */
export type PairCounts = {
  /** A row for each context, and a column for each noun. */
  uses: CooccurrenceTable;
  /** A row for each `wordClass:form`, and a column for each lemma. */
  forms: CooccurrenceTable;
};

/** Calls `callback` with each nonzero cell of `row`. A `row` of -1 has none. */
export function forEachInRow(
  { starts, columns, counts }: CountRows,
  row: number,
  callback: (column: number, count: number) => void,
): void {
  for (let entry = starts[row]; entry < starts[row + 1]; entry++) callback(columns[entry], counts[entry]);
}

/** String pairs, serialized for transfer between threads: two vocabularies, and a row id and a column id per pair. */
type PairBatch = { rows: Uint8Array; columns: Uint8Array; ids: Uint32Array };
export type PairBatches = Record<keyof PairCounts, PairBatch>;

class PairBatchBuilder {
  readonly #rows = new Vocabulary(NO_NORMALIZATION);
  readonly #columns = new Vocabulary(NO_NORMALIZATION);
  #ids = new Uint32Array(1024);
  #length = 0;

  add(row: string, column: string): void {
    this.#ids = ensureCapacity(this.#ids, this.#length + 2);
    this.#ids[this.#length++] = this.#rows.getId(row, 0, row.length, true);
    this.#ids[this.#length++] = this.#columns.getId(column, 0, column.length, true);
  }

  build(): PairBatch {
    const ids = this.#ids.slice(0, this.#length);
    return { rows: this.#rows.toBytes(), columns: this.#columns.toBytes(), ids };
  }
}

/** Extracts the (context, noun) pairs and the (form, lemma) pairs of parsed `sentences`. */
export function extractPairBatches(sentences: Iterable<{ words: readonly Word[] }>): PairBatches {
  const contexts = new PairBatchBuilder();
  const forms = new PairBatchBuilder();
  for (const { words } of sentences) {
    for (const { context, noun } of new DependencyTree(words).extractOccurrences())
      contexts.add(context, noun);
    for (const word of words) {
      const wordClass = getWordClass(word);
      if (wordClass && !isName(word)) forms.add(`${wordClass}:${word.form.toLowerCase()}`, getLemma(word));
    }
  }
  return { uses: contexts.build(), forms: forms.build() };
}

/** Less frequent strings are mostly misspellings and parser errors. */
const MIN_STRING_COUNT = 3;

/** Returns the frequent strings of `vocabulary` by descending total, and the rank of each id among them, or -1. */
function rankStrings(vocabulary: Vocabulary, totals: Float64Array): [strings: string[], ranks: Int32Array] {
  const ids = Uint32Array.from(totals.keys())
    .filter((id) => totals[id] >= MIN_STRING_COUNT)
    .sort((a, b) => totals[b] - totals[a] || vocabulary.compare(a, b));
  const ranks = new Int32Array(totals.length).fill(-1);
  for (const [rank, id] of ids.entries()) ranks[id] = rank;
  return [Array.from(ids, (id) => vocabulary.word(id)), ranks];
}

/** Accumulates batches of string pairs into a {@link CooccurrenceTable}. */
export class CooccurrenceCounter {
  readonly #rows = new Vocabulary(NO_NORMALIZATION);
  readonly #columns = new Vocabulary(NO_NORMALIZATION);
  readonly #table = new PairTable();

  addBatch({ rows, columns, ids }: PairBatch): void {
    // These map the batch's ids to this counter's.
    const rowIds = new Uint32Array(ids.length / 2 + 1);
    const columnIds = new Uint32Array(rowIds.length);
    this.#rows.addAll(rows, rowIds);
    this.#columns.addAll(columns, columnIds);
    for (let index = 0; index < ids.length; index += 2)
      this.#table.add(rowIds[ids[index]], columnIds[ids[index + 1]], 1);
  }

  buildTable(): CooccurrenceTable {
    const rowTotals = new Float64Array(this.#rows.size + 1);
    const columnTotals = new Float64Array(this.#columns.size + 1);
    this.#table.forEach((row, column, count) => {
      rowTotals[row] += count;
      columnTotals[column] += count;
    });
    const [rows, rowRanks] = rankStrings(this.#rows, rowTotals);
    const [names, columnRanks] = rankStrings(this.#columns, columnTotals);
    // Building by column and then transposing sorts each row's columns.
    const byColumn = buildCountRows(names.length, (addCell) =>
      this.#table.forEach((row, column, count) => {
        if (rowRanks[row] >= 0 && columnRanks[column] >= 0)
          addCell(columnRanks[column], rowRanks[row], count);
      }),
    );
    return { rows, names, ...transpose(byColumn, rows.length) };
  }
}
