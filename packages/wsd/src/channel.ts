// The noisy channel of Yuret and Yatbaz (2010). A context C generates a class S, and the class generates a word W:
//   p(W | C) = sum over S of p(W | S) p(S | C).
// p(W | S) comes from WordNet's counts, and p(W | C) from the substitutes, whose weights sum to 1. This module solves
// for p(S | C).

import { Counter } from "@tallygram/core/internal";
import { addSparseRow, dotSparseRow } from "@tallygram/numeric";
import { SparseRowCache } from "./sparse-row-cache.ts";
import { getSmoothedCount, type Noun, type WeightedNouns } from "./wordnet.ts";

/** The stored form of a `Channel`. */
export interface ChannelData {
  /** For each class, the sum of its senses' smoothed counts. */
  classWeights: number[];
  /** The pseudo-inverse of A'A, where A has a row of p(W | S) for each word. */
  inverse: number[][];
}

const EM_ITERATIONS = 3;
/** The weight of the prior, which is interpolated with the solution after each iteration. */
const PRIOR_WEIGHT = 0.1;

export class Channel {
  /** p(S). */
  readonly prior: Float64Array;
  readonly #data: ChannelData;
  readonly #matrix = new SparseRowCache(({ senses }: Noun) => {
    const row = new Counter<number>();
    for (const sense of senses)
      row.add(sense.classId, getSmoothedCount(sense) / this.#data.classWeights[sense.classId]);
    return row;
  });

  constructor(data: ChannelData) {
    const total = data.classWeights.reduce((sum, weight) => sum + weight);
    this.#data = data;
    this.prior = Float64Array.from(data.classWeights, (weight) => weight / total);
  }

  /** Returns p(`noun` | S) for each class S. */
  getLikelihoods(noun: Noun): Float64Array {
    const row = new Float64Array(this.prior.length);
    addSparseRow(this.#matrix, this.#matrix.getRow(noun), 1, row);
    return row;
  }

  /** Returns the least-squares solution for p(S | C), (A'A)+ A' p. Its entries may be negative. */
  solveLeastSquares({ nouns, weights }: WeightedNouns): Float64Array {
    const projection = new Float64Array(this.prior.length);
    for (const [index, noun] of nouns.entries())
      addSparseRow(this.#matrix, this.#matrix.getRow(noun), weights[index], projection);
    return Float64Array.from(this.#data.inverse, (row) =>
      row.reduce((sum, value, classId) => sum + value * projection[classId], 0),
    );
  }

  /** Returns a distribution p(S | C) that reduces the KL divergence from the substitutes, by EM from the prior. */
  solveNonNegative({ nouns, weights }: WeightedNouns): Float64Array {
    const { prior } = this;
    const matrix = this.#matrix;
    const rows = nouns.map((noun) => matrix.getRow(noun));
    const posterior = prior.slice();
    const factors = new Float64Array(prior.length);
    for (let iteration = 0; iteration < EM_ITERATIONS && nouns.length > 0; iteration++) {
      factors.fill(0);
      for (let index = 0; index < rows.length; index++)
        addSparseRow(
          matrix,
          rows[index],
          weights[index] / dotSparseRow(matrix, rows[index], posterior),
          factors,
        );
      for (let id = 0; id < posterior.length; id++)
        posterior[id] = PRIOR_WEIGHT * prior[id] + (1 - PRIOR_WEIGHT) * posterior[id] * factors[id];
    }
    return posterior;
  }
}
