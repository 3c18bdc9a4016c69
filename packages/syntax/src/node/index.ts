import type { TaggerSource } from "@tallygram/core/internal";
import { STRING, validateValue } from "@tallygram/core/internal/schema";

/**
 * Returns a tagger for the `tagged` option of `count`.
 * @param model The path of a syntax model. Default: the shipped English model.
 * @throws {TallygramError} `BAD_ARGUMENT` if `model` is not a path: worker threads each load it from its file.
 */
export function tagger(model?: string): TaggerSource {
  if (model !== undefined) validateValue("model", model, STRING);
  return { module: import.meta.resolve("#node/jobs"), model };
}
