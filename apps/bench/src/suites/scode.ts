import { createRandom } from "@tallygram/core/internal";
import { readTreebankSplits } from "@tallygram/datasets";
import { sampleSubstitutes, scode } from "@tallygram/pos-induce/internal";
import { buildArgs, runProcess, timeCall } from "../measure.ts";
import type { Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";

const PASS_COUNT = 5;
/** The number of random pairs that estimate the partition function Z. */
const SAMPLE_COUNT = 2_000_000;

/** Returns the embedding of word `id` if `side` is 0, or of substitute `id` if it is 1. */
type VectorGetter = (side: number, id: number) => ArrayLike<number>;

/**
 * Returns the mean of log(p(x, y) / (p(x) p(y))) over the interleaved ids in `pairs`.
 * Z is sampled, not assumed constant.
 */
function estimateLogLikelihood(pairs: Uint32Array, getVector: VectorGetter): number {
  const pairCount = pairs.length / 2;
  const random = createRandom(1);
  const drawPairIndex = (): number => Math.floor(random() * pairCount);
  function computeSquaredDistance(wordPairIndex: number, substitutePairIndex: number): number {
    const word = getVector(0, pairs[2 * wordPairIndex]);
    const substitute = getVector(1, pairs[2 * substitutePairIndex + 1]);
    let sum = 0;
    for (let index = 0; index < word.length; index++) sum += (word[index] - substitute[index]) ** 2;
    return sum;
  }
  let distanceSum = 0;
  for (let index = 0; index < pairCount; index++) distanceSum += computeSquaredDistance(index, index);
  let partitionSum = 0;
  for (let sample = 0; sample < SAMPLE_COUNT; sample++)
    partitionSum += Math.exp(-computeSquaredDistance(drawPairIndex(), drawPairIndex()));
  return -distanceSum / pairCount - Math.log(partitionSum / SAMPLE_COUNT);
}

/**
 * Returns the pairs per second and the log-likelihood of the reference program.
 * A run of 0 passes gives its I/O time.
 */
async function measurePeer(workspace: Workspace, program: string, pairs: Uint32Array): Promise<number[]> {
  const lines = Array.from(pairs, (id, index) => (index % 2 === 0 ? `w${id} ` : `s${id}\n`));
  const stdinPath = await workspace.writeFile("scode.txt", lines.join(""));
  const ioRun = await runProcess([program, "-i", "0"], { stdinPath });
  const command = buildArgs`${program} -i ${PASS_COUNT} -t -1000`;
  const { output, seconds } = await runProcess(command, { stdinPath });
  const vectors: number[][][] = [[], []];
  // Each line has a name such as `0:w12` or `1:s34`, a count, and the vector.
  for (const line of output.trim().split("\n")) {
    const [name, , ...values] = line.trim().split(/\s+/);
    vectors[Number(name[0])][Number(name.slice(3))] = values.map(Number);
  }
  const rate = (PASS_COUNT * pairs.length) / 2 / (seconds - ioRun.seconds);
  return [rate, estimateLogLikelihood(pairs, (side, id) => vectors[side][id])];
}

/** Compares the speed and the likelihood of S-CODE with those of the reference implementation. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const treebank = await readTreebankSplits(workspace.dataDirectory, "ewt", "train");
  const sentences = treebank.map(({ words }) => words.map(({ form }) => form));
  const { samplesPerToken, substituteIds } = await sampleSubstitutes(sentences);
  const vocabulary = new Map<string, number>();
  const wordIds = sentences.flat().map((word) => vocabulary.getOrInsert(word, vocabulary.size));
  const pairs = new Uint32Array(2 * substituteIds.length).map((_, index) =>
    index % 2 === 0 ? wordIds[Math.floor(index / 2 / samplesPerToken)] : substituteIds[index >> 1],
  );
  const { result, seconds } = await timeCall(() => scode(pairs, { passes: PASS_COUNT }));
  function getVector(side: number, id: number): Float32Array {
    const { values, width } = side === 0 ? result.first : result.second;
    return values.subarray(id * width, (id + 1) * width);
  }
  const program = workspace.options.peers.scode;
  yield {
    title: "S-CODE",
    method: `${PASS_COUNT} passes over ${substituteIds.length} pairs of EWT's words and their substitutes, in one thread. The peer's I/O time is subtracted.`,
    columns: ["Program", "Pairs a second", "Log-likelihood above independence"],
    rows: [
      ["Ours", (PASS_COUNT * substituteIds.length) / seconds, estimateLogLikelihood(pairs, getVector)],
      ["scode", ...(program ? await measurePeer(workspace, program, pairs) : [])],
    ],
  };
}
