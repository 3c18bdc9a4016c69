import {
  BACKOFF_PARTITION,
  buildIndexMap,
  type RelationData,
  type SelprefData,
  splitList,
  WEIGHT_UNIT,
} from "./data.ts";
import { createLemmatizer } from "./inflections.ts";
import type { Noun } from "./nouns.ts";
import { unpackPairs } from "./packed-pairs.ts";
import type { Relation } from "./spec.ts";

/** The scores of a head and a noun. */
export interface PairScore {
  /** The smoothed mutual information. Higher is more plausible, and above 0 is plausible. */
  score: number;
  /** The SVM's margin, which ignores `count`. Above 0 is plausible. */
  margin: number;
  /** The count of the pair in the training corpus. */
  count: number;
}

/**
 * Fitted to separate held-out pairs from pairs with a shuffled or random noun. The prior's log rate is `priorBias +
 * priorSlope * margin`, `pseudoCount` is its strength, and `threshold` maximizes the F-score.
 */
const SMOOTHING = {
  priorBias: -1.05,
  priorSlope: 2.5,
  pseudoCount: 0.75,
  logCountWeight: 0.2,
  threshold: -1.25,
};

/** The heads, classifiers and counts of one relation. A `head` parameter is an index in `heads`, or -1 if unknown. */
export class Preferences {
  readonly heads: string[];
  readonly data: RelationData;
  readonly #nounVectors: SelprefData["vectors"];
  readonly #indices: Map<string, number>;
  readonly #lemmatize: (form: string) => string;
  readonly #countsByHead = new Map<number, Map<number, number>>();
  readonly #total: number;

  constructor({ relations, inflections, vectors }: SelprefData, relation: Relation) {
    this.data = relations[relation];
    this.heads = splitList(this.data.heads);
    this.#nounVectors = vectors;
    this.#indices = buildIndexMap(this.heads);
    const headClass = relation === "adjective" ? "adjective" : "verb";
    this.#lemmatize = createLemmatizer(inflections[headClass], this.#indices);
    this.#total = this.data.headTotals.reduce((sum, count) => sum + count, 0);
  }

  /** Returns the index of `lemma` in `heads`, or -1. */
  getHeadIndex(lemma: string): number {
    return this.#indices.get(lemma) ?? -1;
  }

  /** Returns the known heads that `text` can be a form of, most probable first: "found" gives "find" and "found". */
  findHeadLemmas(text: string): string[] {
    const [form, ...particles] = text.toLowerCase().split(" ");
    const lemmas = [...new Set([this.#lemmatize(form), form])]
      .map((lemma) => [lemma, ...particles].join(" "))
      .filter((head) => this.#indices.has(head));
    return lemmas.length > 0 || particles.length === 0 ? lemmas : this.findHeadLemmas(form);
  }

  /** Returns the count of each noun of `head`, by noun index. */
  getNounCounts(head: number): Map<number, number> {
    return this.#countsByHead.getOrInsertComputed(head, () => unpackPairs(this.data.pairs, head));
  }

  /** Returns the margin of `noun` under the SVM of the partition of `head`. */
  computeMargin(head: number, noun: Noun): number {
    const { dense, biases, starts, features, weights } = this.data.classifiers;
    const { width, values, scales } = this.#nounVectors;
    const partition = head < 0 ? BACKOFF_PARTITION : this.data.partitions[head];
    let margin = biases[partition];
    if (noun.index >= 0) {
      let sum = 0;
      for (let column = 0; column < width; column++)
        sum += dense.values[partition * width + column] * values[noun.index * width + column];
      margin += sum * dense.scales[partition] * scales[noun.index];
    }
    for (let entry = starts[partition]; entry < starts[partition + 1]; entry++)
      if (noun.features.includes(features[entry])) margin += WEIGHT_UNIT * weights[entry];
    return margin;
  }

  /** Returns the expected count of a pair if heads and nouns were independent. */
  getExpectedCount(head: number, { index }: Noun): number {
    return ((this.data.headTotals[head] ?? 0) * (this.data.nounTotals[index] ?? 1)) / (this.#total || 1);
  }

  /**
   * Models the pair's count as Poisson with the mean rate * expected count. The SVM's margin sets a gamma prior on the
   * rate, and the score is based on the log of the rate's posterior mean, which is a smoothed mutual information.
   */
  scorePair(head: number, noun: Noun): PairScore {
    const { priorBias, priorSlope, pseudoCount, logCountWeight, threshold } = SMOOTHING;
    const margin = this.computeMargin(head, noun);
    const count = this.getNounCounts(head).get(noun.index) ?? 0;
    const priorRate = Math.exp(priorBias + priorSlope * margin);
    const posteriorRate =
      (count + pseudoCount) / (this.getExpectedCount(head, noun) + pseudoCount / priorRate);
    return { score: Math.log(posteriorRate) + logCountWeight * Math.log1p(count) - threshold, margin, count };
  }
}
