import {
  appendTag,
  type CountIndex,
  DEFAULT_NORMALIZATION,
  ensureCapacity,
  MAX_ORDER,
  memoize,
  NO_WORD,
  normalizeToken,
} from "@tallygram/core/internal";

/** Normalizes a token for features and for the keys of a count table, independently of any store's normalization. */
export const normalizeWord = (token: string): string => normalizeToken(token, DEFAULT_NORMALIZATION);

const INITIAL_CAPACITY = 256;

/** A batch of n-gram lookups. The count of each n-gram is added to one cell of a table. */
export class CountRequests {
  #ids = new Uint32Array(INITIAL_CAPACITY * MAX_ORDER);
  #cells = new Uint32Array(INITIAL_CAPACITY);
  #length = 0;

  /** Requests the count of the n-gram with these word ids for `cell`. Does nothing if an id is `NO_WORD`. */
  add(cell: number, first: number, second = -1, third = -1, fourth = -1): void {
    if (first === NO_WORD || second === NO_WORD || third === NO_WORD || fourth === NO_WORD) return;
    if (this.#length === this.#cells.length) {
      this.#cells = ensureCapacity(this.#cells, this.#length + 1);
      this.#ids = ensureCapacity(this.#ids, this.#cells.length * MAX_ORDER);
    }
    const offset = this.#length * MAX_ORDER;
    this.#ids[offset] = first;
    if (second > 0) this.#ids[offset + 1] = second;
    if (third > 0) this.#ids[offset + 2] = third;
    if (fourth > 0) this.#ids[offset + 3] = fourth;
    this.#cells[this.#length++] = cell;
  }

  /** Looks up the requested n-grams in `index`, and adds each count to its cell of `table`. */
  async accumulateCounts(index: CountIndex, table: Float64Array): Promise<void> {
    if (this.#length === 0) return;
    const counts = await index.getCountsByIds(this.#ids.subarray(0, this.#length * MAX_ORDER));
    for (let request = 0; request < counts.length; request++) table[this.#cells[request]] += counts[request];
  }
}

const MAX_CACHE_SIZE = 200_000;
const instancesBySource = new WeakMap<CountIndex, TaskCounts>();

/** The untagged and tagged counts of a store or pack. If it has no tags, `tagged` is `untagged`. */
export class TaskCounts {
  readonly untagged: CountIndex;
  readonly tagged: CountIndex;
  readonly #memoizedFunctions = new WeakMap<object, unknown>();

  private constructor(untagged: CountIndex, tagged: CountIndex) {
    this.untagged = untagged;
    this.tagged = tagged;
  }

  /** Returns the shared instance for `counts`, by default the embedded English counts. */
  static async resolve(counts?: CountIndex): Promise<TaskCounts> {
    const source = counts ?? (await (await import("@tallygram/english")).english());
    const cached = instancesBySource.get(source);
    if (cached) return cached;
    const tagged = source.tags ? (await source.tagged()).index : source;
    return instancesBySource.getOrInsert(source, new TaskCounts(source, tagged));
  }

  /** Returns the id in `tagged` of `word` with its most frequent tag among `tags`, or `NO_WORD`. */
  getTaggedId(word: string, ...tags: readonly string[]): number {
    if (this.tagged === this.untagged) return this.untagged.wordId(word);
    const normalized = /^[a-z]*$/.test(word) ? word : normalizeToken(word, this.untagged.normalisation);
    let bestId = NO_WORD;
    for (const tag of tags) {
      // Ids are in descending order of frequency.
      const id = this.tagged.wordId(appendTag(normalized, tag));
      if (bestId === NO_WORD || (id !== NO_WORD && id < bestId)) bestId = id;
    }
    return bestId;
  }

  /** Memoizes `compute`, a function of these counts. Later calls with the same `owner` return the same function. */
  memoize<Compute extends (text: string) => NonNullable<unknown>>(owner: object, compute: Compute): Compute {
    return this.#memoizedFunctions.getOrInsertComputed(owner, () =>
      memoize(compute, MAX_CACHE_SIZE),
    ) as Compute;
  }
}

/** Resolves a task's `counts` and `model` options concurrently. */
export function resolveCountsAndModel<Model>(
  options: { counts?: CountIndex; model?: Model | string },
  resolveModel: (model?: Model | string) => Promise<Model>,
): Promise<[TaskCounts, Model]> {
  return Promise.all([TaskCounts.resolve(options.counts), resolveModel(options.model)]);
}
