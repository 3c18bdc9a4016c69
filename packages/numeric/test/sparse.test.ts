import { createRandom } from "@tallygram/core/internal";
import { expect, test } from "vitest";
import {
  addSparseRow,
  buildCountRows,
  computeRowTotals,
  dotSparseRow,
  getCountAt,
  PairTable,
  SparseMatrixBuilder,
  transpose,
} from "../src/index.ts";

const SIZE = 80;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Returns a dense matrix of small integers, about half of them 0. Row 0 is empty. */
function generateMatrix() {
  const random = createRandom(1);
  return Array.from({ length: SIZE }, (_, row) =>
    Array.from({ length: SIZE }, () => (row > 0 && random() < 0.5 ? Math.ceil(9 * random()) : 0)),
  );
}

test("a PairTable that grows, and the rows built from it, equal the dense matrix", () => {
  const dense = generateMatrix();
  const table = new PairTable();
  for (const [row, counts] of dense.entries())
    for (const [column, count] of counts.entries())
      for (let added = 0; added < count; added++) table.add(row, column, 1);
  const mapCells = (getCount) => dense.map((counts, row) => counts.map((_, column) => getCount(row, column)));
  expect(mapCells((row, column) => table.getCount(row, column))).toEqual(dense);

  const rows = buildCountRows(SIZE, (visit) => table.forEach(visit));
  expect([...computeRowTotals(rows)]).toEqual(dense.map(sum));
  const transposed = transpose(rows, SIZE);
  expect(mapCells((row, column) => getCountAt(transposed, column, row))).toEqual(dense);
  expect(getCountAt(transposed, SIZE + 1, 1)).toBe(0);
});

test("buildCountRows keeps the input order within a row", () => {
  const rows = buildCountRows(3, (visit) => {
    visit(2, 9, 1);
    visit(0, 5, 2);
    visit(2, 4, 3);
  });
  expect(rows).toEqual({
    starts: Uint32Array.of(0, 1, 1, 3),
    columns: Uint32Array.of(5, 9, 4),
    counts: Uint32Array.of(2, 1, 3),
  });
});

test("sparse row products equal the dense ones after the builder grows", () => {
  const dense = generateMatrix();
  const matrix = new SparseMatrixBuilder(Float32Array);
  for (const [row, values] of dense.entries()) {
    for (const [column, value] of values.entries()) if (value !== 0) matrix.addEntry(column, value);
    expect(matrix.endRow()).toBe(row);
  }
  const vector = Float64Array.from({ length: SIZE }, (_, index) => index);
  for (const [row, values] of dense.entries()) {
    expect(dotSparseRow(matrix, row, vector)).toBe(sum(values.map((value, column) => value * column)));
    const target = vector.slice();
    addSparseRow(matrix, row, 2, target);
    expect([...target]).toEqual(values.map((value, column) => column + 2 * value));
  }
});
