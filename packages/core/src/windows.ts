/** The number of tokens on each side of a gap that a 5-gram can cover. */
export const CONTEXT_RADIUS = 4;

/** A window is the ids of the four tokens before a gap, then the four after it, padded with `NO_WORD`. */
export const WINDOW_SIZE = 2 * CONTEXT_RADIUS;

/** A context pattern: the number of tokens that it covers on each side of the gap. */
export interface Span {
  readonly left: number;
  readonly right: number;
  readonly order: number;
}

/** The 14 patterns of Bergsma (2010, section 3.3), by ascending order and then by left context length. */
export const SPANS: readonly Span[] = [2, 3, 4, 5].flatMap((order) =>
  Array.from({ length: order }, (_, left) => ({ left, right: order - 1 - left, order })),
);

/** The non-zero counts of a batch of windows, as parallel arrays in unspecified order. */
export interface SpanCounts {
  readonly length: number;
  readonly window: Uint32Array;
  /** Indices into `SPANS`. */
  readonly span: Uint8Array;
  /** Indices into the list of fillers. */
  readonly filler: Uint32Array;
  readonly count: Float64Array;
}
