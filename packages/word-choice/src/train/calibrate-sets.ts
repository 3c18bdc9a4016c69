// Selects each confusion set's margin. Every possible error is simulated at every held-out occurrence, and the
// corrections, weighted by `ERROR_RATE`, are compared with the false alarms on the unmodified text.
import { ERROR_RATE, findBestAlternative } from "../channel-model.ts";
import type { ConfusionMatrix } from "../model-data.ts";
import { type HeldOutData, sampleOccurrences } from "./held-out-data.ts";

/** The calibration result of one confusion set. */
export interface Calibration {
  /** The set's rule id. */
  id: string;
  /** The number of held-out occurrences that were used. */
  occurrences: number;
  /** The additional log odds that a finding needs, or null if the set is too imprecise for `proofread`. */
  margin: number | null;
  /** The fraction of simulated errors that are corrected at that margin. */
  recall: number;
  /** The false alarms per 1,000 occurrences at that margin. */
  falseAlarms: number;
}

const MARGINS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 4];
const MAX_OCCURRENCES = 60_000;
const MIN_OCCURRENCES = 20;
const MIN_RECALL = 0.1;

/** The outcomes of one set. Errors and corrections are weighted by the confusion matrix. */
class OutcomeCounter {
  occurrences = 0;
  errors = 0;
  /** For each of `MARGINS`. */
  readonly corrections = new Float64Array(MARGINS.length);
  readonly falseAlarms = new Float64Array(MARGINS.length);

  /** Counts the outcome of observing each member in a gap where `intended` is correct. */
  addGap(scores: Float64Array, matrix: ConfusionMatrix, intended: number): void {
    this.occurrences++;
    for (let observed = 0; observed < scores.length; observed++) {
      const isError = observed !== intended;
      const weight = isError ? matrix[intended * scores.length + observed] : 1;
      if (weight === 0) continue;
      const { alternative, odds } = findBestAlternative(scores, matrix, observed);
      if (isError) this.errors += weight;
      if (isError && alternative !== intended) continue;
      const counts = isError ? this.corrections : this.falseAlarms;
      for (let index = 0; index < MARGINS.length && Math.log(ERROR_RATE * odds) > MARGINS[index]; index++)
        counts[index] += weight;
    }
  }
}

/** Sets the `margin` of each set of `data.model`, and returns the results. */
export async function calibrateSets(data: HeldOutData): Promise<Calibration[]> {
  const { model, source, encoded, groups, seed } = data;
  const [scorer] = model.data.scorers;
  const samples = groups
    .filter(({ setIndex }) => "blends" in scorer || scorer.superlms[setIndex])
    .map((gaps) => sampleOccurrences(gaps, MAX_OCCURRENCES, seed + 1));
  const counters = model.sets.map(() => new OutcomeCounter());
  await model.decideEach(source, encoded, samples, ({ gapIndex, scores }, { setIndex, observed }) =>
    counters[setIndex].addGap(scores, model.sets[setIndex].slips, observed[gapIndex]),
  );
  return model.sets.map((set, setIndex) => {
    const { occurrences, errors, corrections, falseAlarms } = counters[setIndex];
    // At most one false alarm per correction. One more is allowed, because held-out text has real errors too.
    const preciseIndex = corrections.findIndex(
      (count, index) => ERROR_RATE * count >= falseAlarms[index] - 1,
    );
    const index = preciseIndex < 0 ? MARGINS.length - 1 : preciseIndex;
    const recall = corrections[index] / errors || 0;
    set.margin =
      preciseIndex >= 0 && occurrences >= MIN_OCCURRENCES && recall >= MIN_RECALL ? MARGINS[index] : null;
    const falseAlarmRate = (1000 * falseAlarms[index]) / occurrences || 0;
    return { id: set.id, occurrences, margin: set.margin, recall, falseAlarms: falseAlarmRate };
  });
}
