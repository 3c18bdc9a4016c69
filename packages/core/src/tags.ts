// The words of a tagged store have the form word/TAG. Sentence markers have no tag.

import { UNSET, type Word } from "./conllu.ts";

/** Returns a tag for each token of a sentence. */
export type Tagger = (tokens: readonly string[], tokenized: boolean) => string[];

/** A tagger that worker threads can load: `module` is the URL of a module that exports `loadTagger(model)`. */
export interface TaggerSource {
  module: string;
  model?: string;
}

/** Returns the tag of a token made of `words.slice(first, end)`: their tags, joined by plus signs. */
export function getStoredTag(
  words: readonly Pick<Word, "upos" | "xpos">[],
  first: number,
  end: number,
): string {
  const { upos, xpos } = words[first];
  const tag = xpos === UNSET ? upos : xpos;
  return end > first + 1 ? `${tag}+${getStoredTag(words, first + 1, end)}` : tag;
}

/** Returns word/TAG, with underscores for any slash or white space in `tag`. */
export function appendTag(word: string, tag: string): string {
  return `${word}/${tag.replace(/[\s/]/g, "_")}`;
}

/** Splits word/TAG at its last slash. An `entry` without a tag is returned as both parts. */
export function splitTag(entry: string): [word: string, tag: string] {
  const slashIndex = entry === "</s>" ? -1 : entry.lastIndexOf("/");
  return slashIndex < 0 ? [entry, entry] : [entry.slice(0, slashIndex), entry.slice(slashIndex + 1)];
}

/** Compiles a tag `pattern`: `|` separates alternatives, `.` matches any character but `+`, and `.*` any run of those. */
export function createTagMatcher(pattern: string): (tag: string) => boolean {
  const source = pattern.replace(/(?:\.\*)+|[^\p{L}\p{N}|]/gu, (symbol) =>
    symbol === "."
      ? "[^+]"
      : symbol.startsWith(".*")
        ? "[^+]*"
        : `\\u{${symbol.codePointAt(0)?.toString(16)}}`,
  );
  const expression = new RegExp(`^(?:${source})$`, "u");
  return (tag) => expression.test(tag);
}
