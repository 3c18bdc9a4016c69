import { validateOptions } from "@tallygram/core/internal";
import { type Plausibility, resolveModel, type SelprefModel } from "./model.ts";
import { PREDICT_OPTIONS, type RelationOptions } from "./spec.ts";

/**
 * Scores a noun as the object or subject of a verb, or as the noun of an adjective, in any inflection or letter case.
 * @param head The verb, which can have a particle, or the adjective.
 * @param noun A noun, a name, or a phrase that ends with one.
 * @param options `model` is a model or its path, by default the shipped English one.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_INPUT` for an empty word;
 * `LIMIT_EXCEEDED` past 1000 characters; `BAD_MODEL` or `FILE_ACCESS` if `options.model` cannot be used.
 */
export async function plausible(
  head: string,
  noun: string,
  options: RelationOptions & { model?: SelprefModel | string } = {},
): Promise<Plausibility> {
  validateOptions(options, PREDICT_OPTIONS);
  return (await resolveModel(options.model)).plausible(head, noun, { relation: options.relation });
}
