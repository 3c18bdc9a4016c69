import { schema, throwError, validateOptions, validateValue } from "@tallygram/core/internal";
import { BATCH_SIZE, confidenceOf, resolveCountsAndModel } from "@tallygram/features/internal";
import { scoreTriples } from "./classify.ts";
import { PAIRS } from "./features.ts";
import { resolveModel } from "./model.ts";
import { type BracketOptions, PREDICT_OPTIONS, WORDS } from "./spec.ts";
import type { Triple } from "./triples.ts";

/** A word, or a modifier and its head. */
export type Tree = string | [Tree, Tree];

/** The result of `bracket`. */
export interface Bracketing {
  /** `left` if the first two words form a unit. */
  bracketing: "left" | "right";
  /** An empty array for no words. */
  tree: Tree | [];
  /** The minimum, over all decisions, of the probability that the decision is correct. 0 for fewer than three words. */
  confidence: number;
  /** The counts of the three word pairs of each decision. */
  evidence: { words: [string, string]; count: number }[];
}

/**
 * @throws {TallygramError} `BAD_ARGUMENT` for a wrong type, `LIMIT_EXCEEDED` past `MAX_WORDS`,
 * `BAD_INPUT` for an empty word.
 */
export function assertCompound(words: readonly string[]): void {
  validateValue("words", words, WORDS);
  if (words.includes("")) throwError(`\`words[${words.indexOf("")}]\` must not be empty.`, "BAD_INPUT");
}

/** A shift-reduce parser for one compound. It pauses at each decision, so that many can be scored in one batch. */
class CompoundParser {
  readonly result: Bracketing;
  readonly #words: readonly string[];
  readonly #stack: Tree[];
  /** The head word of each tree in `#stack`. */
  readonly #heads: string[];
  #nextIndex = 2;

  constructor(words: readonly string[]) {
    assertCompound(words);
    this.#words = words;
    this.#stack = words.slice(0, 2);
    this.#heads = words.slice(0, 2);
    this.result = { bracketing: "left", tree: [], confidence: Number(words.length > 2), evidence: [] };
  }

  /** Returns the next decision's triple: the top two heads and the next word. If there is none, completes `result`. */
  advance(): Triple | undefined {
    const heads = this.#heads;
    if (heads.length === 1 && this.#nextIndex < this.#words.length) this.#shift();
    if (this.#nextIndex < this.#words.length)
      return { words: [heads[heads.length - 2], heads[heads.length - 1], this.#words[this.#nextIndex]] };
    while (heads.length > 1) this.#reduce();
    this.result.tree = this.#stack[0] ?? [];
    return undefined;
  }

  /** Reduces if `logOdds` favors left bracketing, and shifts otherwise. The triple's `pairCounts` start at `offset`. */
  applyDecision({ words }: Triple, logOdds: number, pairCounts: Float64Array, offset: number): void {
    const { result } = this;
    if (result.evidence.length === 0 && logOdds < 0) result.bracketing = "right";
    result.confidence = Math.min(result.confidence, confidenceOf(logOdds));
    for (let pair = 0; pair < PAIRS.length; pair++) {
      const { modifier, head } = PAIRS[pair];
      result.evidence.push({ words: [words[modifier], words[head]], count: pairCounts[offset + pair] });
    }
    if (logOdds >= 0) this.#reduce();
    else this.#shift();
  }

  #shift(): void {
    this.#stack.push(this.#words[this.#nextIndex]);
    this.#heads.push(this.#words[this.#nextIndex++]);
  }

  #reduce(): void {
    this.#stack.push(this.#stack.splice(-2) as Tree);
    this.#heads.splice(-2, 1);
  }
}

/**
 * The batch form of {@link bracket}, which is faster for many compounds.
 * @param compounds The words of each compound.
 * @throws {TallygramError} As {@link bracket} does.
 */
export async function bracketAll(
  compounds: readonly (readonly string[])[],
  options: BracketOptions = {},
): Promise<Bracketing[]> {
  validateValue("compounds", compounds, schema.array({}));
  validateOptions(options, PREDICT_OPTIONS);
  const [counts, model] = await resolveCountsAndModel(options, resolveModel);
  const results: Bracketing[] = [];
  for (let start = 0; start < compounds.length; start += BATCH_SIZE) {
    let parsers = compounds.slice(start, start + BATCH_SIZE).map((words) => new CompoundParser(words));
    for (const { result } of parsers) results.push(result);
    while (true) {
      const triples: Triple[] = [];
      parsers = parsers.filter((parser) => {
        const triple = parser.advance();
        return triple && triples.push(triple);
      });
      if (triples.length === 0) break;
      const { logOdds, pairCounts } = await scoreTriples(triples, counts, model, options.method);
      for (const [row, parser] of parsers.entries())
        parser.applyDecision(triples[row], logOdds[row], pairCounts, PAIRS.length * row);
    }
  }
  return results;
}

/**
 * Finds the binary structure of a noun compound.
 * @param words Up to 200 nouns.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_INPUT` for an empty word;
 * `LIMIT_EXCEEDED` for too many words; `BAD_MODEL` or `FILE_ACCESS` if `options.model` cannot be used.
 */
export async function bracket(words: readonly string[], options?: BracketOptions): Promise<Bracketing> {
  return (await bracketAll([words], options))[0];
}
