import { MAX_LETTERS } from "./spelling.ts";

/** Word boundary markers, outside the range of UTF-16 units. */
export const START_MARKER = 0x10000;
export const END_MARKER = 0x10001;
/** The integer cost of one edit, or of one nat. */
export const COST_SCALE = 16;
/** The number of letter classes in a table of edits. Class 0 is the empty string, and class 1 all rare letters. */
export const CLASS_COUNT = 64;
export const RARE_CLASS = 1;

/** The cost of each edit. The property names are part of the model file format. */
export interface EditCosts {
  /** The alphabet that defines the letter classes. */
  letters: string;
  /** The cost of a substitution, insertion or deletion, at `foreignClass * CLASS_COUNT + englishClass`. */
  changed: Int16Array;
  /** The cost of a match, by class. */
  kept: Int16Array;
}

/** The costs of the Levenshtein distance. */
export const UNIT_COSTS: EditCosts = {
  letters: "",
  changed: new Int16Array(CLASS_COUNT * CLASS_COUNT).fill(COST_SCALE),
  kept: new Int16Array(CLASS_COUNT),
};

/** Returns the class of every UTF-16 unit. Each letter of `alphabet` has a separate class. */
export function buildClassTable(alphabet: string): Uint8Array {
  const classes = new Uint8Array(0x10000).fill(RARE_CLASS);
  for (let index = 0; index < alphabet.length; index++) classes[alphabet.charCodeAt(index)] = index + 2;
  return classes;
}

/** Returns the smaller of two small integers, without a branch. */
function computeMinimum(first: number, second: number): number {
  const difference = (first - second) | 0;
  return (second + (difference & (difference >> 31))) | 0;
}

/**
 * Computes the minimum-cost alignment of two words between boundary markers: a sequence of columns, each with a
 * letter of one word or of both. Each call of `align` overwrites the result.
 */
export class Aligner {
  /** The words' units, with the markers. */
  readonly foreign = new Int32Array(MAX_LETTERS + 2);
  readonly english = new Int32Array(MAX_LETTERS + 2);
  /** For each column and for the end, the number of units of the word before it. */
  readonly foreignOffsets = new Int32Array(2 * MAX_LETTERS + 3);
  readonly englishOffsets = new Int32Array(2 * MAX_LETTERS + 3);
  columnCount = 0;
  cost = 0;
  readonly #classes: Uint8Array;
  readonly #editCosts: Int16Array;
  readonly #matchCosts: Int16Array;
  readonly #englishClasses = new Int32Array(MAX_LETTERS + 1);
  readonly #table = new Int32Array((MAX_LETTERS + 1) ** 2);

  constructor(costs: EditCosts) {
    this.#classes = buildClassTable(costs.letters);
    this.#editCosts = costs.changed;
    this.#matchCosts = costs.kept;
  }

  /** Tests whether `column` has the same letter in both words. */
  isMatch(column: number): boolean {
    const { foreignOffsets, englishOffsets } = this;
    return (
      foreignOffsets[column + 1] > foreignOffsets[column] &&
      englishOffsets[column + 1] > englishOffsets[column] &&
      this.foreign[foreignOffsets[column]] === this.english[englishOffsets[column]]
    );
  }

  align(foreignWord: string, englishWord: string): void {
    const { foreign, english } = this;
    const table = this.#table;
    const editCosts = this.#editCosts;
    const englishClasses = this.#englishClasses;
    const height = foreignWord.length + 1;
    const width = englishWord.length + 1;
    foreign[0] = english[0] = START_MARKER;
    foreign[height] = english[width] = END_MARKER;
    for (let column = 1; column < width; column++) {
      english[column] = englishWord.charCodeAt(column - 1);
      englishClasses[column] = this.#classes[english[column]];
      table[column] = table[column - 1] + editCosts[englishClasses[column]];
    }
    for (let row = 1, cell = width; row < height; row++) {
      const letter = foreignWord.charCodeAt(row - 1);
      const costRow = CLASS_COUNT * this.#classes[letter];
      const deletionCost = editCosts[costRow];
      const matchCost = this.#matchCosts[this.#classes[letter]];
      foreign[row] = letter;
      let diagonal = table[cell - width];
      let left = diagonal + deletionCost;
      table[cell++] = left;
      for (let column = 1; column < width; column++) {
        const above = table[cell - width];
        const englishClass = englishClasses[column];
        const substitutionCost = editCosts[costRow + englishClass];
        const matchMask = ((letter ^ english[column]) - 1) >> 31;
        const viaDiagonal = (diagonal + substitutionCost + ((matchCost - substitutionCost) & matchMask)) | 0;
        const viaLeft = (left + editCosts[englishClass]) | 0;
        left = computeMinimum(computeMinimum(viaDiagonal, (above + deletionCost) | 0), viaLeft);
        table[cell++] = left;
        diagonal = above;
      }
    }
    this.cost = table[height * width - 1];
    this.#traceBack(height, width);
  }

  /** Fills the offsets. Ties in cost go to the alignment with its gaps last, where suffixes differ. */
  #traceBack(height: number, width: number): void {
    const { foreignOffsets, englishOffsets } = this;
    const table = this.#table;
    const editCosts = this.#editCosts;
    const lastIndex = height + width;
    let index = lastIndex;
    foreignOffsets[index] = height + 1;
    englishOffsets[index] = width + 1;
    for (let row = height - 1, column = width - 1; ;) {
      foreignOffsets[--index] = row + 1;
      englishOffsets[index] = column + 1;
      if (row + column === 0) break;
      const cell = row * width + column;
      const cost = table[cell];
      if (row > 0 && cost === table[cell - width] + editCosts[CLASS_COUNT * this.#classes[this.foreign[row]]])
        row--;
      else if (column > 0 && cost === table[cell - 1] + editCosts[this.#englishClasses[column]]) column--;
      else {
        row--;
        column--;
      }
    }
    this.columnCount = lastIndex - index + 1;
    for (let column = 1; column <= this.columnCount; column++, index++) {
      foreignOffsets[column] = foreignOffsets[index];
      englishOffsets[column] = englishOffsets[index];
    }
  }
}
