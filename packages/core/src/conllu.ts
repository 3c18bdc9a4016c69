// CoNLL-U, as https://universaldependencies.org/format.html defines it.

import { throwParseError } from "./errors.ts";
import { normalizeNfc } from "./text/normalize.ts";

/** The value of an empty column. */
export const UNSET = "_";
/** The `head` of a word in a sentence without a dependency tree. */
export const NO_HEAD = -1;

/** A syntactic word with its annotations. */
export interface Word {
  form: string;
  lemma: string;
  /** The universal part-of-speech tag. */
  upos: string;
  /** The treebank-specific tag: a Penn tag in English. */
  xpos: string;
  /** The position of the head in the sentence, from 1; 0 for the root. */
  head: number;
  deprel: string;
}

/** A word as read from a file, with the number of its line. */
export interface ConlluWord extends Word {
  feats: string;
  misc: string;
  line: number;
}

/** A token that consists of several words, such as "don't". `first` and `last` are word indices from 0. */
export interface Multiword {
  first: number;
  last: number;
  form: string;
  misc?: string;
}

/** A sentence with the comment lines that precede it. */
export interface ConlluSentence {
  comments: string[];
  words: ConlluWord[];
  multiwords: Multiword[];
}

const COLUMN_COUNT = 10;

/** Returns whether `text` starts with optional comments followed by the row of a first word. */
export function looksLikeConllu(text: string): boolean {
  const prefix = text.slice(0, 1 << 16).replaceAll("\r", "\n");
  return /^\s*(?:#[^\n]*\n\s*)*(?:1|1-\d+|0\.1)(?:(?:\t[^\t\n]*){4}|(?: +\S+){5} +(?:\d+|_)(?: +\S+){3}\s*\n)/.test(
    prefix,
  );
}

function splitColumns(row: string): string[] {
  const columns = row.split("\t");
  if (columns.length === COLUMN_COUNT) return columns;
  // Editors replace tabs with spaces, and spreadsheets append empty columns.
  return row.trim().split(columns.length > 1 ? "\t" : / +/);
}

/** Finds the first word whose head is missing, out of range or part of a cycle. */
function findTreeError(words: readonly ConlluWord[]): { line: number; message: string } | undefined {
  if (words.every(({ head }) => head === NO_HEAD)) return undefined;
  const visitedFrom = new Int32Array(words.length + 1);
  for (let start = 1; start <= words.length; start++) {
    for (let id = start; id !== 0 && visitedFrom[id] === 0;) {
      visitedFrom[id] = start;
      const { head, line } = words[id - 1];
      id = head;
      if (id === NO_HEAD)
        return { line, message: "HEAD is missing, but other words of the sentence have one" };
      if (id > words.length)
        return { line, message: `HEAD is ${id}, but the sentence has ${words.length} words` };
      if (id !== 0 && visitedFrom[id] === start) return { line, message: "the heads form a cycle" };
    }
  }
  return undefined;
}

/**
 * Parses the sentences of `content`, normalized to NFC. Empty nodes are skipped.
 * @param path The file name in errors.
 * @param firstLine The line number at which `content` starts in that file.
 * @throws {TallygramError} `BAD_INPUT` for a malformed row or tree.
 */
export function* readConllu(content: string, path = "CoNLL-U", firstLine = 1): Iterable<ConlluSentence> {
  const text = normalizeNfc(content).replace(/\r\n?/g, "\n");
  let sentence: ConlluSentence = { comments: [], words: [], multiwords: [] };
  let line = firstLine - 1;
  let multiwordLine = 0;
  const throwRowError = (message: string, errorLine = line): never =>
    throwParseError(path, errorLine, `${message}.`);

  function addRow(row: string): void {
    const columns = splitColumns(row);
    if (columns.length !== COLUMN_COUNT)
      throwRowError(`expected ${COLUMN_COUNT} tab-separated columns; found ${columns.length}`);
    const [id, form, lemma, upos, xpos, feats, head, deprel, , misc] = columns;
    const nextId = sentence.words.length + 1;
    if (columns.includes(""))
      throwRowError(`column ${columns.indexOf("") + 1} is empty. Write _ for no value`);
    if (Number(id) === nextId) {
      const headId = head === UNSET ? NO_HEAD : Number(head);
      if (head !== UNSET && headId !== headId >>> 0)
        throwRowError(`HEAD must be a word ID; found ${JSON.stringify(head)}`);
      sentence.words.push({ form, lemma, upos, xpos, feats, head: headId, deprel, misc, line });
    } else if (!/^\d+\.\d+$/.test(id)) {
      const [, first, last] = (/^(\d+)-(\d+)$/.exec(id) ?? []).map(Number);
      if (first !== nextId || last <= first || first - 1 <= (sentence.multiwords.at(-1)?.last ?? -1)) {
        const hint = id === "1" ? ". Put a blank line between sentences" : "";
        throwRowError(`expected ID ${nextId}; found ${JSON.stringify(id)}${hint}`);
      }
      sentence.multiwords.push({ first: first - 1, last: last - 1, form, misc });
      multiwordLine = line;
    }
  }

  for (let start = text.startsWith("\ufeff") ? 1 : 0; start <= text.length + 1;) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? Math.max(start, text.length) : newline;
    const row = text.slice(start, end);
    start = end + 1;
    line++;
    if (row.startsWith("#")) sentence.comments.push(row);
    else if (row.trim() !== "") addRow(row);
    else if (sentence.words.length + sentence.multiwords.length > 0) {
      if ((sentence.multiwords.at(-1)?.last ?? -1) >= sentence.words.length)
        throwRowError("the ID range ends after the last word of the sentence", multiwordLine);
      const treeError = findTreeError(sentence.words);
      if (treeError) throwRowError(treeError.message, treeError.line);
      yield sentence;
      sentence = { comments: [], words: [], multiwords: [] };
    }
  }
}

/** Yields the tokens of a sentence as its text has them. `isJoined` is true if no space follows the token. */
export function* getSurfaceTokens({
  words,
  multiwords,
}: ConlluSentence): Iterable<{ form: string; words: ConlluWord[]; isJoined: boolean }> {
  for (let first = 0, multiwordIndex = 0; first < words.length;) {
    const multiword = multiwords[multiwordIndex]?.first === first ? multiwords[multiwordIndex++] : undefined;
    const { form, misc = "" } = multiword ?? words[first];
    const end = (multiword?.last ?? first) + 1;
    yield { form, words: words.slice(first, end), isJoined: misc.includes("SpaceAfter=No") };
    first = end;
  }
}
