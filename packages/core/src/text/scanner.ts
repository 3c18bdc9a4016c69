/** Iterates over the tokens of a text without allocating. Offsets are in UTF-16 code units. */
export interface Scanner {
  readonly start: number;
  readonly end: number;
  readonly opensSentence: boolean;
  /** Advances to the next token. Returns false at the end of the text. */
  next(): boolean;
}
