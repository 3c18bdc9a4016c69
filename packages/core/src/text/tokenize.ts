import { STRING, validateValue } from "../schema.ts";
import { LineScanner } from "./line-scanner.ts";
import { type ProseOptions, ProseScanner } from "./prose-scanner.ts";
import type { Scanner } from "./scanner.ts";

/** Options of {@link tokenize} and {@link tokensOf}. */
export interface TokenizeOptions extends ProseOptions {
  /** The text has one sentence per line, with spaces between tokens. */
  tokenized?: boolean;
}

/** A token as it appears in the text. */
export interface Token {
  text: string;
  /** The offset in the text, in UTF-16 code units. */
  offset: number;
}

/** Returns a scanner positioned before the first token of `text`. */
export function createScanner(text: string, options: TokenizeOptions = {}): Scanner {
  if (typeof text !== "string") validateValue("text", text, STRING);
  return options.tokenized ? new LineScanner(text) : new ProseScanner(text, options);
}

/**
 * Splits `text` into sentences, each a list of tokens with their offsets.
 * @throws {TallygramError} `BAD_ARGUMENT` if `text` is not a string.
 */
export function tokenize(text: string, options: TokenizeOptions = {}): Token[][] {
  const sentences: Token[][] = [];
  const scanner = createScanner(text, options);
  while (scanner.next()) {
    if (scanner.opensSentence) sentences.push([]);
    sentences[sentences.length - 1].push({
      text: text.slice(scanner.start, scanner.end),
      offset: scanner.start,
    });
  }
  return sentences;
}

/**
 * Splits `text` into tokens, ignoring sentence boundaries.
 * @throws {TallygramError} `BAD_ARGUMENT` if `text` is not a string.
 */
export function tokensOf(text: string, options: TokenizeOptions = {}): string[] {
  const tokens: string[] = [];
  const scanner = createScanner(text, options);
  while (scanner.next()) tokens.push(text.slice(scanner.start, scanner.end));
  return tokens;
}
