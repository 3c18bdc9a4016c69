import { CONTEXT_RADIUS, NO_WORD, type Vocabulary } from "@tallygram/core/internal";

/** Which of Tallygram's tokens an imported source splits into several. Stored in the manifest. */
export interface Splits {
  /** Whether `it's` is `it 's`. */
  clitics: boolean;
  /** If set, `don't` is `do` followed by this token. */
  negation?: "not" | "n't";
  /** Whether `well-known` is `well - known`. */
  hyphens: boolean;
}

const CLITIC = /^(.+)(['’](?:s|m|re|ve|ll|d))$/i;
const NEGATION = /^(.+)n['’]t$/i;
const FULL_VERB_FORMS = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall" }));
const MAX_SPLIT_TOKENS = 1_000_000;
/** A source splits a class of words if their subtoken is more than this many times as frequent as the unsplit words. */
const MIN_SPLIT_RATIO = 4;
/** The ratio for `not`, which is also an ordinary word. A source that expands `n't` may retain a few contractions. */
const MIN_NOT_RATIO = 100;
/** Words that end in 's, end in n't, or contain a hyphen. */
const UNSPLIT_WORD = /^(?:(.+'s)|(.+n't)|[a-z]+-[a-z-]+)$/gm;

/**
 * Infers the tokenization of English counts. Returns `undefined` if it matches Tallygram's.
 * @param wordChunks The vocabulary, as chunks of text with one word per line.
 */
export function detectSplits(
  getCount: (word: string) => number,
  wordChunks: Iterable<string>,
): Splits | undefined {
  if (getCount("'s") === 0 && getCount("n't") === 0) return undefined;
  const unsplitCounts = { clitic: 0, negated: 0, hyphenated: 0 };
  for (const chunk of wordChunks)
    for (const [word, clitic, negated] of chunk.matchAll(UNSPLIT_WORD))
      unsplitCounts[clitic ? "clitic" : negated ? "negated" : "hyphenated"] += getCount(word);
  const clitics = getCount("'s") > MIN_SPLIT_RATIO * unsplitCounts.clitic;
  const splitsNegation = getCount("n't") > MIN_SPLIT_RATIO * unsplitCounts.negated;
  const expandsNegation = clitics && getCount("not") > MIN_NOT_RATIO * unsplitCounts.negated;
  const negation = splitsNegation ? "n't" : expandsNegation ? "not" : undefined;
  const hyphens = clitics && getCount("-") > MIN_SPLIT_RATIO * unsplitCounts.hyphenated;
  return clitics || negation ? { clitics, negation, hyphens } : undefined;
}

/** Maps query tokens to a source's subtokens. Each token that is split gets a virtual id above the vocabulary's ids. */
export class TokenSplitter {
  readonly #splits: Splits;
  readonly #vocabulary: Vocabulary;
  readonly #virtualIds = new Map<string, number>();
  readonly #subtokenIds: number[][] = [];

  constructor(splits: Splits, vocabulary: Vocabulary) {
    this.#splits = splits;
    this.#vocabulary = vocabulary;
  }

  #splitToken(token: string): string[] {
    const { clitics, negation, hyphens } = this.#splits;
    if (!/.['’-]./.test(token)) return [token];
    const [, stem, clitic] = (clitics && CLITIC.exec(token)) || [];
    if (stem) return [...this.#splitToken(stem), clitic];
    const [, verb] = (negation && NEGATION.exec(token)) || [];
    if (verb && negation) {
      const fullForm = negation === "not" && FULL_VERB_FORMS.get(verb.toLowerCase());
      return [fullForm ? verb[0] + fullForm.slice(1) : verb, negation];
    }
    return hyphens && /^\p{L}+(-\p{L}+)+$/u.test(token) ? token.split(/(-)/) : [token];
  }

  /** Rewrites a space-separated n-gram in the source's tokenization. */
  splitNgram(ngram: string): string {
    return ngram.replace(/[^ ]+/g, (token) => this.#splitToken(token).join(" "));
  }

  /** Returns the virtual id of `token`, or `undefined` if the source does not split it. */
  getId(token: string): number | undefined {
    const subtokens = this.#splitToken(token);
    if (subtokens.length === 1) return undefined;
    if (this.#subtokenIds.length === MAX_SPLIT_TOKENS) return this.#virtualIds.get(token) ?? NO_WORD;
    return this.#virtualIds.getOrInsertComputed(token, () => {
      const ids = subtokens.map((subtoken) => this.#vocabulary.getId(subtoken, 0, subtoken.length, false));
      return this.#vocabulary.size + this.#subtokenIds.push(ids);
    });
  }

  getSubtokenIds(id: number): readonly number[] {
    return id > this.#vocabulary.size ? this.#subtokenIds[id - this.#vocabulary.size - 1] : [id];
  }

  /** Replaces virtual ids with subtoken ids. Each side of a window retains the ids that are nearest to the gap. */
  expandWindows(windows: Uint32Array): Uint32Array {
    const expanded = windows.slice();
    for (let offset = 0; offset < windows.length; offset += CONTEXT_RADIUS) {
      const side = windows.subarray(offset, offset + CONTEXT_RADIUS);
      if (side.every((id) => id <= this.#vocabulary.size)) continue;
      const ids = [...side].flatMap((id) => this.getSubtokenIds(id));
      const isLeftSide = offset % (2 * CONTEXT_RADIUS) === 0;
      expanded.set(isLeftSide ? ids.slice(-CONTEXT_RADIUS) : ids.slice(0, CONTEXT_RADIUS), offset);
    }
    return expanded;
  }
}
