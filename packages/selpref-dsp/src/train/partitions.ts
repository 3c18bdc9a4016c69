import { cluster } from "@tallygram/context-net/vectors";
import { toUnitLength } from "@tallygram/numeric";
import { BACKOFF_PARTITION } from "../data.ts";
import { type NounSpace, VECTOR_WIDTH } from "./noun-space.ts";

/** A head with at least this many positives is alone in its partition. */
const MIN_SINGLETON_POSITIVES = 40;
const POSITIVES_PER_CLUSTER = 150;
/**
 * A small corpus has only rare heads. To avoid merging them all, it gets one cluster per two heads, up to this many.
 */
const SMALL_CORPUS_CLUSTER_COUNT = 100;
/** A head with fewer noun vectors is in the back-off partition. */
const MIN_VECTOR_COUNT = 3;

/**
 * Returns the partition of each head (Bergsma 2010, section 6.3.2). Rare heads are clustered by their nouns' centroid.
 * @param positives The positive nouns of each head.
 */
export async function assignPartitions(
  positives: number[][],
  space: NounSpace,
  seed: number,
): Promise<Uint32Array> {
  const getVectorRows = (head: number): number[] =>
    positives[head].map((noun) => space.rowsByNoun[noun]).filter((row) => row >= 0);
  const rareHeads = [...positives.keys()].filter(
    (head) =>
      positives[head].length < MIN_SINGLETON_POSITIVES && getVectorRows(head).length >= MIN_VECTOR_COUNT,
  );
  const centroids = new Float32Array(rareHeads.length * VECTOR_WIDTH);
  const mean = new Float32Array(VECTOR_WIDTH);
  const { vectors } = space;
  for (const [point, head] of rareHeads.entries()) {
    const centroid = centroids.subarray(point * VECTOR_WIDTH, (point + 1) * VECTOR_WIDTH);
    for (const row of getVectorRows(head))
      for (let index = 0; index < VECTOR_WIDTH; index++)
        centroid[index] += vectors[row * VECTOR_WIDTH + index];
    toUnitLength(centroid);
    for (let index = 0; index < VECTOR_WIDTH; index++) mean[index] += centroid[index] / rareHeads.length;
  }
  // Without centering, the component that all heads share would dominate their differences.
  for (let index = 0; index < centroids.length; index++) centroids[index] -= mean[index % VECTOR_WIDTH];
  const positiveCount = rareHeads.reduce((sum, head) => sum + positives[head].length, 0);
  const minClusterCount = Math.min(rareHeads.length / 2, SMALL_CORPUS_CLUSTER_COUNT);
  const clusterCount = Math.ceil(Math.max(positiveCount / POSITIVES_PER_CLUSTER, minClusterCount));
  const clusters = await cluster(centroids, VECTOR_WIDTH, clusterCount, seed);

  let nextPartition = BACKOFF_PARTITION + 1;
  const partitions = Uint32Array.from(positives, ({ length }) =>
    length >= MIN_SINGLETON_POSITIVES ? nextPartition++ : BACKOFF_PARTITION,
  );
  for (const [point, head] of rareHeads.entries()) partitions[head] = nextPartition + clusters[point];
  return partitions;
}
