import { Counter, schema, throwError, validateValue } from "@tallygram/core/internal";

/** A morphological parse: a root, then features after plus signs, as in `masa+Noun+A3sg+Pnon+Nom^DB+Adj+With`. */
const PARSE_PATTERN = /^(.+?)\+(\p{Lu}\p{Ll}.*)$/u;
const DERIVATION_BOUNDARY = "^DB+";
/** A tag class is open if it has this fraction of the dictionary's tags, and is among the most frequent. */
const MIN_OPEN_FRACTION = 0.02;
const MAX_OPEN_CLASSES = 20;

const isIterable = (value: unknown): boolean => value instanceof Object && Symbol.iterator in value;
const ENTRIES = schema.custom("an iterable of [word, tags] pairs", isIterable);
const ENTRY = schema.custom(
  "a word and an iterable of its tags",
  (entry) => Array.isArray(entry) && typeof entry[0] === "string" && isIterable(entry[1]),
);

/**
 * Splits a parse into its `root` and the rest, its `form`. `tagClass`, its HMM state, is the features after the last
 * derivation boundary. A tag that is not a parse has no root, and is its own `form` and `tagClass`.
 */
export function splitTag(tag: string): { root: string; form: string; tagClass: string } {
  const [, root = "", form = tag] = PARSE_PATTERN.exec(tag) ?? [];
  return { root, form, tagClass: form.split(DERIVATION_BOUNDARY).at(-1) as string };
}

/** Maps each word to its possible tags, which may be parts of speech or morphological parses. */
export class TagDictionary {
  /** Whether most of the tags are morphological parses. */
  readonly hasParses: boolean;
  /** The possible tags of a word that is not listed. */
  readonly openClasses: readonly string[];
  readonly #tagsByWord = new Map<string, string[]>();
  readonly #tagsByLowercase = new Map<string, string[]>();

  /**
   * @param entries Pairs of a word and some of its tags. Order and repetition have no effect.
   * @throws {TallygramError} `BAD_ARGUMENT` if `entries` has another shape; `BAD_INPUT` if no word has a tag.
   */
  constructor(entries: Iterable<readonly [word: string, tags: Iterable<string>]>) {
    validateValue("entries", entries, ENTRIES);
    for (const entry of entries) {
      validateValue("entries[]", entry, ENTRY);
      const word = entry[0].normalize("NFC");
      for (const tag of entry[1]) {
        const exactTags = this.#tagsByWord.getOrInsert(word, []);
        const lowercaseTags = this.#tagsByLowercase.getOrInsert(word.toLowerCase(), []);
        for (const tags of [exactTags, lowercaseTags]) if (!tags.includes(tag)) tags.push(tag);
      }
    }
    if (this.#tagsByWord.size === 0) throwError("The dictionary has no word with a tag.", "BAD_INPUT");
    for (const tags of [...this.#tagsByWord.values(), ...this.#tagsByLowercase.values()]) tags.sort();
    const allTags = [...this.#tagsByWord.values()].flat().sort().map(splitTag);
    const classCounts = new Counter(allTags.map(({ tagClass }) => tagClass));
    const isOpen = (tagClass: string, rank: number): boolean =>
      rank === 0 || classCounts.getCount(tagClass) >= MIN_OPEN_FRACTION * allTags.length;
    this.hasParses = allTags.filter(({ root }) => root).length > allTags.length / 2;
    this.openClasses = classCounts.getKeysByCount().slice(0, MAX_OPEN_CLASSES).filter(isOpen).sort();
  }

  /** Returns the listed words, sorted. */
  getWords(): string[] {
    return [...this.#tagsByWord.keys()].sort();
  }

  /** Returns the sorted tags of `word` or, if it is not listed, those of its case variants. */
  getTags(word: string): readonly string[] | undefined {
    const normalized = word.normalize("NFC");
    return this.#tagsByWord.get(normalized) ?? this.#tagsByLowercase.get(normalized.toLowerCase());
  }
}
