import { createRandom } from "@tallygram/core/internal";
import { ExampleBuilder } from "@tallygram/svm";

/** Generates noisy dense rows in which each class tends to have high values in its own block of features. */
export function generateProblem({ seed = 1, rowCount = 60, classCount = 3, blockSize = 3, scale = 1 } = {}) {
  const random = createRandom(seed);
  const labels = Array.from({ length: rowCount }, (_, row) =>
    row < classCount ? row : Math.floor(classCount * random()),
  );
  const matrix = labels.map((label) =>
    Array.from({ length: classCount * blockSize }, (_, feature) => {
      const signal = Math.floor(feature / blockSize) === label ? 0.3 + 0.2 * (feature % blockSize) : 0;
      return random() < 0.2 ? 0 : Math.fround(scale * (signal + 1.5 * random() - 0.5));
    }),
  );
  const builder = new ExampleBuilder();
  for (const [row, label] of labels.entries()) builder.add(label, matrix[row]);
  const blocks = Array.from({ length: classCount }, (_, label) =>
    Array.from({ length: blockSize }, (_, index) => label * blockSize + index),
  );
  return { labels, matrix, blocks, examples: builder.build() };
}

export const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/**
 * Returns the minimum of a convex function by the ellipsoid method, which shares no code with the solver.
 * `evaluate` returns the value and a subgradient at a point.
 */
export function findMinimum(dimension, evaluate, radius = 100) {
  let point = new Array(dimension).fill(0);
  let shape = point.map((_, row) => point.map((_, column) => (row === column ? radius ** 2 : 0)));
  let minimum = Number.POSITIVE_INFINITY;
  for (let step = 0; step < 60 * dimension ** 2; step++) {
    const [value, gradient] = evaluate(point);
    minimum = Math.min(minimum, value);
    const direction = shape.map((row) => dot(row, gradient));
    const errorBound = Math.sqrt(dot(direction, gradient));
    if (!(errorBound > 1e-7 * minimum)) break;
    const unit = direction.map((entry) => entry / errorBound);
    point = point.map((entry, index) => entry - unit[index] / (dimension + 1));
    const growth = dimension ** 2 / (dimension ** 2 - 1);
    shape = shape.map((row, i) =>
      row.map((entry, j) => growth * (entry - (2 * unit[i] * unit[j]) / (dimension + 1))),
    );
  }
  return minimum;
}
