import { throwError } from "@tallygram/core/internal";
import type { SelprefModel } from "./model.ts";
import type { Relation } from "./spec.ts";

const EXAMPLE_PAIRS = { object: "eat soup", subject: "dog bark", adjective: "hot soup" };

/**
 * Splits `text`, such as "gave up hope", into its head and its noun. A subject precedes its verb, and other nouns
 * follow their heads. A tab, comma or semicolon is the separator; without one, `model` identifies phrasal verbs.
 * @throws {TallygramError} `BAD_INPUT` if `text` is not one pair.
 */
export function splitPair(
  text: string,
  model: SelprefModel,
  relation: Relation = "object",
): [head: string, noun: string] {
  const unquoted = text.replace(/["“”]/g, "").trim();
  const withoutFinalPunctuation = unquoted.replace(/(?<=\p{Ll}{3})[.!?]$/u, "");
  const fields = withoutFinalPunctuation.split(/[\t,;]/).filter((field) => field.trim() !== "");
  const words = fields.length === 1 ? fields[0].trim().split(/\s+/) : fields;
  if (words.length < 2 || fields.length > 2)
    throwError(`Expected one head and one noun, as in "${EXAMPLE_PAIRS[relation]}".`, "BAD_INPUT");
  const isHeadLast = relation === "subject";
  const bigram = (isHeadLast ? words.slice(-2) : words.slice(0, 2)).join(" ");
  const lemmas = words.length > 2 ? model.getPreferences(relation).findHeadLemmas(bigram) : [];
  const headLength = lemmas.some((lemma) => lemma.includes(" ")) ? 2 : 1;
  const headWords = words.splice(isHeadLast ? -headLength : 0, headLength);
  return [headWords.join(" "), words.join(" ")];
}
