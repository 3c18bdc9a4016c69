import { throwError } from "@tallygram/core/internal";
import { findNamedSet } from "./confusion-sets.ts";
import type { Question } from "./spec.ts";

const BRACES = /\{([^{}]*)\}/g;
const EXAMPLE = 'as in "a {peace,piece} of cake" or "keen {@prepositions} jazz"';
const SET_HINT =
  "Use @prepositions, a word of a built-in confusion set such as @their, or list the candidates.";

/** Expands `@name` to the members of that set. Any other entry is one candidate. */
function expandEntry(entry: string): readonly string[] {
  if (!/^@./.test(entry)) return [entry];
  return findNamedSet(entry.slice(1)) ?? throwError(`Unknown set ${entry}. ${SET_HINT}`, "BAD_INPUT");
}

/**
 * Parses `a {peace,piece} of cake`. Commas or bars separate the candidates, and `@name` refers to a built-in set.
 * @throws {TallygramError} `BAD_INPUT` unless `item` has one gap with two or more distinct candidates.
 */
export function parseQuestion(item: string): Question {
  // Other braces, such as a template's {name}, are part of the text.
  const gaps = [...item.matchAll(BRACES)].filter(([, content]) => /[,|]|^\s*@/.test(content));
  if (gaps.length !== 1) {
    const cause = gaps.length === 0 ? "There is no gap" : `There are ${gaps.length} gaps`;
    throwError(`${cause}. Put two or more candidates in one pair of braces, ${EXAMPLE}.`, "BAD_INPUT");
  }
  const { 0: gap, 1: content, index } = gaps[0];
  const entries = content.split(/[,|]/).map((entry) => entry.trim());
  const candidates =
    entries.length === 1 ? expandEntry(entries[0]) : [...new Set(entries.flatMap(expandEntry))];
  const question = { before: item.slice(0, index), candidates, after: item.slice(index + gap.length) };
  assertDistinctCandidates(question);
  return question;
}

/** @throws {TallygramError} `BAD_INPUT` unless the question has at least two different candidates. */
export function assertDistinctCandidates({ candidates }: Question): void {
  if (candidates.every((candidate) => candidate === candidates[0]))
    throwError(`A gap needs two or more different candidates, ${EXAMPLE}.`, "BAD_INPUT");
}
