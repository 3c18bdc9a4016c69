import { Counter } from "../counter.ts";
import { assertSameLength } from "./classification.ts";

/** Counts how often each of `labels` occurs in each of `clusters`. */
export function buildContingencyTable<Cluster, Label>(
  clusters: ArrayLike<Cluster>,
  labels: ArrayLike<Label>,
): Map<Cluster, Counter<Label>> {
  assertSameLength(clusters, labels);
  const table = new Map<Cluster, Counter<Label>>();
  for (let index = 0; index < clusters.length; index++)
    table.getOrInsertComputed(clusters[index], () => new Counter<Label>()).add(labels[index]);
  return table;
}

/**
 * Returns the fraction of items whose label is the most frequent one of their cluster.
 * @throws {TallygramError} `BAD_ARGUMENT` if `clusters` and `labels` differ in length.
 */
export function manyToOne(clusters: ArrayLike<unknown>, labels: ArrayLike<unknown>): number {
  const rows = [...buildContingencyTable(clusters, labels).values()];
  return rows.reduce((sum, row) => sum + row.getCount(row.getKeysByCount()[0]), 0) / labels.length;
}

/**
 * Returns the harmonic mean of homogeneity and completeness (Rosenberg and Hirschberg 2007).
 * @throws {TallygramError} `BAD_ARGUMENT` if `clusters` and `labels` differ in length.
 */
export function vMeasure(clusters: ArrayLike<unknown>, labels: ArrayLike<unknown>): number {
  const computeEntropy = (counts: Iterable<number>): number =>
    [...counts].reduce((sum, count) => sum - (count / labels.length) * Math.log(count / labels.length), 0);
  const jointEntropy = computeEntropy(
    [...buildContingencyTable(clusters, labels).values()].flatMap((row) => [...row.values()]),
  );
  const entropySum =
    computeEntropy(new Counter(Array.from(clusters)).values()) +
    computeEntropy(new Counter(Array.from(labels)).values());
  return entropySum === 0 ? 1 : (2 * (entropySum - jointEntropy)) / entropySum;
}
