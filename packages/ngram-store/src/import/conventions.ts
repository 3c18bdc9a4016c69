import { NO_NORMALIZATION, type Normalization, throwError } from "@tallygram/core/internal";
import { detectSplits, type NgramIndex } from "@tallygram/ngram-index/internal";
import type { CountSettings } from "../count/context.ts";
import type { RowSet } from "../rows/row-set.ts";

/**
 * Returns the normalization to apply to imported words. An `existing` store determines it.
 * @throws {TallygramError} `BAD_ARGUMENT` if `options` contradict each other or `existing`.
 */
export function resolveNormalization(options: Partial<Normalization>, existing?: NgramIndex): Normalization {
  const { tokenized, foldCase = false, foldDigits = false } = options;
  if (tokenized && (foldCase || foldDigits))
    throwError("`tokenized` cannot be combined with `foldCase` or `foldDigits`.");
  if (!existing) return tokenized ? NO_NORMALIZATION : { tokenized: false, foldCase, foldDigits };
  if (existing.tags) throwError("Cannot append: the store has tags, and imported counts have none.");
  const stored = existing.manifest.imported?.normalisation ?? existing.normalisation;
  for (const name of ["tokenized", "foldCase", "foldDigits"] as const)
    if (options[name] && !stored[name])
      throwError(`Cannot append with \`${name}\`: the store was built without it.`);
  return stored;
}

/**
 * Infers from the vocabulary of `rows` how their source normalized and split words, so that queries can do the same.
 * @param applied The normalization that the import applied.
 */
export function detectConventions(
  rows: RowSet,
  applied: Normalization,
): Pick<CountSettings, "normalization" | "imported"> {
  if (applied.tokenized) return { normalization: applied, imported: { normalisation: applied } };
  let hasUpperCase = false;
  let hasDoubleZero = false;
  let hasNonzeroDigit = false;
  for (const chunk of rows.listWordChunks()) {
    hasUpperCase ||= chunk !== chunk.toLowerCase();
    hasDoubleZero ||= chunk.includes("00");
    hasNonzeroDigit ||= /[1-9]/.test(chunk);
  }
  const foldDigits = applied.foldDigits || (hasDoubleZero && !hasNonzeroDigit);
  const splits = detectSplits((word) => rows.getWordCount(word), rows.listWordChunks());
  return {
    normalization: { tokenized: false, foldCase: !hasUpperCase, foldDigits },
    imported: { normalisation: applied, splits },
  };
}
