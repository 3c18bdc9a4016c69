import { Counter } from "@tallygram/core/internal";
import { buildClassTable, CLASS_COUNT, COST_SCALE, type EditCosts, RARE_CLASS } from "../aligner.ts";
import type { WordPair } from "../spec.ts";
import { MAX_LETTERS } from "../spelling.ts";

const ITERATION_COUNT = 6;
const SMOOTHING = 0.01;
const EMPTY_CLASS = 0;
/** The edit with no letter on either side, which ends a sequence. */
const STOP_EDIT = 0;
/** A factor for each letter in the forward table, which prevents underflow on long words. */
const LETTER_SCALE = 8;

/** Receives a transition into a cell of the forward table: its source cell, its edit, and its scaled probability. */
type TransitionCallback = (sourceCell: number, edit: number, weight: number) => void;

/**
 * The memoryless stochastic transducer of Ristad and Yianilos (1998). The probability of a pair is the sum, over all
 * edit sequences that generate it, of the product of the edits' probabilities. The constructor fits them by EM.
 */
export class Transducer {
  /** The most frequent letters. */
  readonly alphabet: string;
  /** The probability of each edit, at `foreignClass * CLASS_COUNT + englishClass`. */
  probabilities: Float64Array = new Float64Array(CLASS_COUNT * CLASS_COUNT);
  readonly #classes: Uint8Array;
  readonly #forward = new Float64Array((MAX_LETTERS + 1) ** 2);

  constructor(cognates: readonly WordPair[]) {
    const letters = new Counter(cognates.flat().join("")).getKeysByCount();
    this.alphabet = letters.slice(0, CLASS_COUNT - 2).join("");
    this.#classes = buildClassTable(this.alphabet);
    const counts = this.probabilities.map((_, edit) => (edit % (CLASS_COUNT + 1) === 0 ? CLASS_COUNT : 1));
    for (let iteration = 0; ; iteration++) {
      const total = counts.reduce((sum, count) => sum + count);
      this.probabilities = counts.map((count) => count / total);
      if (iteration === ITERATION_COUNT) break;
      counts.fill(SMOOTHING);
      for (const [foreign, english] of cognates) this.#addExpectedCounts(foreign, english, counts);
    }
  }

  #forEachTransition(foreign: string, english: string, cell: number, callback: TransitionCallback): void {
    const { probabilities } = this;
    const width = english.length + 1;
    const row = Math.floor(cell / width);
    const column = cell % width;
    const deletion = row > 0 ? CLASS_COUNT * this.#classes[foreign.charCodeAt(row - 1)] : EMPTY_CLASS;
    const insertion = column > 0 ? this.#classes[english.charCodeAt(column - 1)] : EMPTY_CLASS;
    if (deletion) callback(cell - width, deletion, LETTER_SCALE * probabilities[deletion]);
    if (insertion) callback(cell - 1, insertion, LETTER_SCALE * probabilities[insertion]);
    const edit = deletion + insertion;
    if (deletion && insertion) callback(cell - width - 1, edit, LETTER_SCALE ** 2 * probabilities[edit]);
  }

  /** Fills the forward table, and returns the index of its last cell. */
  #runForward(foreign: string, english: string): number {
    const forward = this.#forward;
    const lastCell = (foreign.length + 1) * (english.length + 1) - 1;
    forward.fill(0, 0, lastCell + 1)[0] = 1;
    let cell = 1;
    const addTransition: TransitionCallback = (sourceCell, _, weight) => {
      forward[cell] += forward[sourceCell] * weight;
    };
    for (; cell <= lastCell; cell++) this.#forEachTransition(foreign, english, cell, addTransition);
    return lastCell;
  }

  /** The E step for one pair, by the forward-backward algorithm. */
  #addExpectedCounts(foreign: string, english: string, counts: Float64Array): void {
    const forward = this.#forward;
    let cell = this.#runForward(foreign, english);
    if (!(forward[cell] > 1e-300)) return;
    const backward = new Float64Array(cell + 1);
    backward[cell] = 1 / forward[cell];
    const addTransition: TransitionCallback = (sourceCell, edit, weight) => {
      backward[sourceCell] += weight * backward[cell];
      counts[edit] += forward[sourceCell] * weight * backward[cell];
    };
    for (; cell > 0; cell--) this.#forEachTransition(foreign, english, cell, addTransition);
    counts[STOP_EDIT]++;
  }

  computeLogProbability(foreign: string, english: string): number {
    const scaled = Math.max(this.#forward[this.#runForward(foreign, english)], Number.MIN_VALUE);
    const logScale = (foreign.length + english.length) * Math.log(LETTER_SCALE);
    return Math.log(scaled) + Math.log(this.probabilities[STOP_EDIT]) - logScale;
  }

  /**
   * Returns cost(a, b) = log(P(a) · P(b) / P(a, b)), clamped to [-4, 6] and multiplied by `COST_SCALE`. A frequent edit
   * has a negative cost.
   */
  computeEditCosts(): EditCosts {
    const foreignMarginals = new Float64Array(CLASS_COUNT);
    const englishMarginals = new Float64Array(CLASS_COUNT);
    for (const [edit, probability] of this.probabilities.entries()) {
      foreignMarginals[Math.floor(edit / CLASS_COUNT)] += probability;
      englishMarginals[edit % CLASS_COUNT] += probability;
    }
    foreignMarginals[EMPTY_CLASS] = englishMarginals[EMPTY_CLASS] = 1;
    const editCosts = Int16Array.from(this.probabilities, (probability, edit) => {
      const independent =
        foreignMarginals[Math.floor(edit / CLASS_COUNT)] * englishMarginals[edit % CLASS_COUNT];
      return Math.round(COST_SCALE * Math.max(-4, Math.min(6, Math.log(independent / probability))));
    });
    const diagonalStride = CLASS_COUNT + 1;
    const matchCosts = new Int16Array(CLASS_COUNT).map((_, id) =>
      Math.min(editCosts[id * diagonalStride], -COST_SCALE),
    );
    // Two different rare letters share a class, but are not similar.
    editCosts[RARE_CLASS * diagonalStride] = 2 * COST_SCALE;
    return { letters: this.alphabet, changed: editCosts, kept: matchCosts };
  }
}
