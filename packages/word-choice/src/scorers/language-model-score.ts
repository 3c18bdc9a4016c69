import type { CountIndex, CountSource, EncodedText } from "@tallygram/core/internal";
import { CONTEXT_RADIUS, NO_WORD, throwError } from "@tallygram/core/internal";
import type { LanguageModel } from "@tallygram/substitutes/internal";
import type { Gaps } from "../gaps.ts";

const languageModels = new WeakMap<CountSource, Promise<LanguageModel>>();

/**
 * Creates a function that returns each candidate's natural log-probability in a gap, up to a constant. It uses a
 * Kneser-Ney model of `source`, which is estimated on first use.
 */
export async function createLanguageModelScorer(
  source: CountSource,
  encoded: EncodedText,
): Promise<(gaps: Gaps, gapIndex: number) => Float64Array> {
  if (!("rows" in source)) throwError("The feature lm needs `counts` to be a store or a pack.");
  const { estimate } = await import("@tallygram/substitutes");
  const loading = languageModels.getOrInsertComputed(source, () => estimate(source as CountIndex));
  loading.catch(() => languageModels.delete(source));
  const model = await loading;
  const wordId = (text: string, start = 0, end = text.length): number =>
    model.vocabulary.getId(text, start, end, false) || model.unknownId;
  const ids = encoded.encodeWith({ wordId });
  return ({ positions, widths, candidates }, gapIndex) => {
    const window = encoded.buildWindows([positions[gapIndex]], [widths[gapIndex]], ids);
    const before = window.subarray(0, CONTEXT_RADIUS).filter((id) => id !== NO_WORD);
    const after = window.subarray(CONTEXT_RADIUS).filter((id) => id !== NO_WORD);
    return Float64Array.from(candidates, (candidate) => {
      const filler = (candidate.match(/[^ ]+/g) ?? []).map((word) => wordId(word));
      return Math.LN10 * model.scoreFiller(before, filler, after);
    });
  };
}
