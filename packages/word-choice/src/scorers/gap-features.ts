// Computes the inputs of every trained scorer: a gap's pattern counts and the network's log-probabilities.
import type { ContextNet } from "@tallygram/context-net";
import { type CountSource, type EncodedText, SPANS } from "@tallygram/core/internal";
import { computeLogSumExp } from "@tallygram/numeric";
import type { Decision } from "../decision.ts";
import { encodeCandidates, type Gaps, normalizeWord } from "../gaps.ts";
import { countPatterns } from "../pattern-counts.ts";
import { createLanguageModelScorer } from "./language-model-score.ts";

/** Gaps in a text. `encoded` has the word ids of `source`. */
export interface GapBatch<Group extends Gaps = Gaps> {
  source: CountSource;
  encoded: EncodedText;
  groups: readonly Group[];
  /** Whether to compute `lmScores`. */
  usesLm?: boolean;
}

/** The properties of a list of candidates in one count source and one network. */
export interface CandidateSet {
  wordIds: number[][];
  /** The log of each candidate's fraction of the candidates' total count. */
  logPriors: Float64Array;
  /** The network's outputs for the candidates, if it was trained to compare them. */
  targetIds: number[] | undefined;
  /** The log of the rarest candidate's count in the network's training text. */
  minLogFrequency: number;
}

/** The features of one gap. The arrays are reused after the callback that receives them returns. */
export interface GapFeatures extends Pick<Decision, "gapIndex" | "countTable" | "tableOffset"> {
  candidateSet: CandidateSet;
  /** The network's log-probabilities, or `logPriors` if there are no `targetIds`. */
  baseScores: Float64Array;
  /** A language model's log-probabilities. */
  lmScores?: Float64Array;
}

/** Normalizes `scores` to log-probabilities in place, and returns the same array. */
export function applyLogSoftmax(scores: Float64Array): Float64Array {
  const logTotal = computeLogSumExp(scores);
  for (let index = 0; index < scores.length; index++) scores[index] -= logTotal;
  return scores;
}

/** Returns the network's scores for each group, as a matrix with a row for each gap and a column for each candidate. */
function computeNetScores(net: ContextNet, batch: GapBatch, sets: CandidateSet[]): Float32Array[] {
  const { encoded, groups } = batch;
  const codes = encoded.encodeWith(net);
  const scores = groups.map(
    ({ positions }, group) => new Float32Array(positions.length * (sets[group].targetIds?.length ?? 0)),
  );
  // A word can be in several sets. A linked list of the gaps at each position lets them share one forward pass.
  const nodeCount = groups.reduce((sum, { positions }) => sum + positions.length, 1);
  const [nodeGroups, nodeGaps, nextNodes] = Array.from({ length: 3 }, () => new Uint32Array(nodeCount));
  const firstNodes = new Uint32Array(codes.length);
  let freeNode = 1;
  groups.forEach(({ positions }, group) => {
    for (let gapIndex = 0; sets[group].targetIds && gapIndex < positions.length; gapIndex++, freeNode++) {
      nodeGroups[freeNode] = group;
      nodeGaps[freeNode] = gapIndex;
      nextNodes[freeNode] = firstNodes[positions[gapIndex]];
      firstNodes[positions[gapIndex]] = freeNode;
    }
  });
  for (let position = 0; position < codes.length; position++)
    for (let node = firstNodes[position], previousWidth = 0; node > 0; node = nextNodes[node]) {
      const group = nodeGroups[node];
      const width = groups[group].widths[nodeGaps[node]];
      if (width !== previousWidth) net.readGap(codes, position, width);
      previousWidth = width;
      const targetIds = sets[group].targetIds as number[];
      for (let index = 0; index < targetIds.length; index++)
        scores[group][nodeGaps[node] * targetIds.length + index] = net.getScore(targetIds[index]);
    }
  return scores;
}

/** Extracts the features of gaps, with a network that was trained on `sets`. */
export class GapFeatureExtractor {
  readonly sets: readonly (readonly string[])[];
  readonly #net: ContextNet | undefined;
  readonly #setsByMember = new Map<string, number[]>();
  readonly #candidateSets = new WeakMap<CountSource, WeakMap<readonly string[], CandidateSet>>();

  constructor(sets: readonly (readonly string[])[], net: ContextNet | undefined) {
    this.sets = sets;
    this.#net = net;
    for (const [setIndex, members] of sets.entries())
      for (const member of members) this.#setsByMember.getOrInsert(member, []).push(setIndex);
  }

  /** Returns the index of the first set that contains all `candidates`, or -1. */
  findSetIndex(candidates: readonly string[]): number {
    const [first, ...rest] = candidates.map((word) => this.#setsByMember.get(normalizeWord(word)) ?? []);
    return first.find((setIndex) => rest.every((setIndices) => setIndices.includes(setIndex))) ?? -1;
  }

  async #buildCandidateSet(source: CountSource, candidates: readonly string[]): Promise<CandidateSet> {
    const net = this.findSetIndex(candidates) < 0 ? undefined : this.#net;
    const logPriors = applyLogSoftmax((await source.counts(candidates)).map((count) => Math.log(count + 1)));
    const targetIds = net && candidates.map((candidate) => net.getTargetId(candidate) as number);
    const minLogFrequency = net && targetIds ? Math.min(...targetIds.map((id) => net.priors[id])) : 0;
    return { wordIds: encodeCandidates(candidates, source), logPriors, targetIds, minLogFrequency };
  }

  /** Calls `createCallback` for each group of `batch`, and passes the features of each of its gaps to the result. */
  async extract<Group extends Gaps>(
    batch: GapBatch<Group>,
    createCallback: (gaps: Group, candidateSet: CandidateSet) => (features: GapFeatures) => void,
  ): Promise<void> {
    const { source, encoded, groups } = batch;
    const cache = this.#candidateSets.getOrInsertComputed(source, () => new WeakMap());
    for (const { candidates } of groups)
      if (!cache.has(candidates)) cache.set(candidates, await this.#buildCandidateSet(source, candidates));
    const candidateSets = groups.map(({ candidates }) => cache.get(candidates) as CandidateSet);
    const computeLmScores = batch.usesLm ? await createLanguageModelScorer(source, encoded) : undefined;
    const netScores = this.#net ? computeNetScores(this.#net, batch, candidateSets) : [];

    for (const [group, gaps] of groups.entries()) {
      const { positions, widths, counted, filter } = gaps;
      const candidateSet = candidateSets[group];
      const baseScores = candidateSet.logPriors.slice();
      const width = baseScores.length;
      const loadNetScores = (gapIndex: number): Float64Array => {
        for (let index = 0; index < width; index++)
          baseScores[index] = netScores[group][gapIndex * width + index];
        return baseScores;
      };
      const gapIndices: number[] = [];
      for (let index = 0; index < positions.length; index++)
        if (!filter || !candidateSet.targetIds || filter(loadNetScores(index), index)) gapIndices.push(index);
      if (gapIndices.length === 0) continue;

      const onFeatures = createCallback(gaps, candidateSet);
      const selectRows = (column: number[]): number[] => gapIndices.map((gapIndex) => column[gapIndex]);
      const windows = encoded.buildWindows(selectRows(positions), selectRows(widths));
      await countPatterns(source, windows, candidateSet.wordIds, (windowIndex, countTable, tableOffset) => {
        const gapIndex = gapIndices[windowIndex];
        for (let span = 0; counted && span < SPANS.length; span++) {
          const cell = tableOffset + span * width + counted[gapIndex];
          countTable[cell] = Math.max(0, countTable[cell] - 1);
        }
        if (candidateSet.targetIds) applyLogSoftmax(loadNetScores(gapIndex));
        const lmScores = computeLmScores && applyLogSoftmax(computeLmScores(gaps, gapIndex));
        onFeatures({ gapIndex, candidateSet, baseScores, lmScores, countTable, tableOffset });
      });
    }
  }
}
