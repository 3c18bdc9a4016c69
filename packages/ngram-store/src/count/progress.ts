/** The argument of `onProgress`. */
export interface Progress {
  phase: "reading" | "sorting" | "writing";
  /** The number of tokens read so far. While an import is reading, it is the number of rows. */
  tokens: number;
  /** The completed fraction of the build, from 0 to 1. Undefined while reading a stream of unknown length. */
  fraction: number | undefined;
  /** The estimated remaining time. */
  secondsLeft: number | undefined;
}

/** The typical fraction of a build's time at which each phase starts. Tags and appends repeat sorting and writing. */
const PHASE_STARTS = {
  count: { untagged: [0, 0.35, 0.68, 1], tagged: [0, 0.8, 0.85, 0.9, 0.95, 1] },
  append: {
    untagged: [0, 0.1, 0.2, 0.3, 0.7, 1],
    tagged: [0, 0.3, 0.33, 0.36, 0.39, 0.42, 0.58, 0.71, 0.87, 1],
  },
  import: { untagged: [0, 0.6, 0.85, 1], tagged: [] },
  merge: { untagged: [0, 0.6, 1], tagged: [0, 0.3, 0.5, 0.8, 1] },
};

/** Returns the total size of `inputs`, or `undefined` if that of any input is unknown. */
export function sumInputBytes(inputs: readonly { bytes?: number }[]): number | undefined {
  if (inputs.some(({ bytes }) => bytes === undefined)) return undefined;
  return inputs.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
}

/** Converts the work done in each phase to {@link Progress} reports. */
export class ProgressMeter {
  tokenCount = 0;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  #phaseStarts: number[] = [];
  #phase: Progress["phase"] = "reading";
  #phaseIndex = -1;
  #phaseStartTime = 0;
  #completedWork = 0;
  #totalWork: number | undefined;

  constructor(onProgress?: (progress: Progress) => void) {
    this.#onProgress = onProgress;
  }

  /** Selects the sequence of phases. It must be called before `beginPhase`. */
  planPhases(kind: keyof typeof PHASE_STARTS, hasTags = false): void {
    this.#phaseStarts = PHASE_STARTS[kind][hasTags ? "tagged" : "untagged"];
  }

  /** `totalWork` is the sum of the amounts that `addWork` will receive in this phase, if that is known. */
  beginPhase(phase: Progress["phase"], totalWork: number | undefined): void {
    this.#phase = phase;
    this.#phaseIndex++;
    this.#phaseStartTime = performance.now();
    this.#totalWork = totalWork;
    this.#completedWork = 0;
    this.addWork(0);
  }

  addWork(amount: number): void {
    this.#completedWork += amount;
    const [start, end] = this.#phaseStarts.slice(this.#phaseIndex);
    const gain = (end - start) * Math.min(1, this.#completedWork / (this.#totalWork ?? Infinity) || 0);
    const fraction = this.#totalWork === undefined ? undefined : start + gain;
    // The estimate uses the rate of this phase only: decompression can slow reading without slowing the other phases.
    const seconds = (performance.now() - this.#phaseStartTime) / 1000;
    const secondsLeft = gain ? (seconds / gain) * (1 - start - gain) : undefined;
    this.#onProgress?.({ phase: this.#phase, tokens: this.tokenCount, fraction, secondsLeft });
  }
}
