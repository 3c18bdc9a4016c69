import { SENTENCES, validateValue } from "@tallygram/core/internal";
import type { LanguageModel } from "./lm/language-model.ts";
import type { Sentences } from "./spec.ts";

/** Treebanks split these clitics from their words, but counts of raw text do not have them as tokens. */
const CLITIC_EXPANSIONS = new Map([
  ["n't", "not"],
  ["'m", "am"],
  ["'re", "are"],
  ["'ve", "have"],
  ["'ll", "will"],
  ["'d", "would"],
  ["'s", "'"],
]);
/** The auxiliaries whose form changes before "n't". */
const NEGATED_AUXILIARIES = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall" }));
const TREEBANK_QUOTE = /^(``|'')$/;
const SUBJECT_PRONOUN = /^(it|he|she|that|there|what|who|here)$/i;

const foldToken = (token = ""): string => token.toLowerCase().replace("’", "'");

function expandToken(token: string, index: number, sentence: readonly string[]): string {
  if (foldToken(token) === "'s" && SUBJECT_PRONOUN.test(sentence[index - 1])) return "is";
  if (foldToken(sentence[index + 1]) === "n't") return NEGATED_AUXILIARIES.get(foldToken(token)) ?? token;
  return TREEBANK_QUOTE.test(token) ? '"' : (CLITIC_EXPANSIONS.get(foldToken(token)) ?? token);
}

/**
 * Converts `sentences` to the word ids of `model`, with sentence markers. If the model keeps contractions as one
 * token, a treebank token such as `n't` gets the id of its full form.
 * @throws {TallygramError} `BAD_ARGUMENT` unless `sentences` is an array of arrays of strings.
 */
export function encodeText(model: LanguageModel, sentences: Sentences): Uint32Array[] {
  validateValue("sentences", sentences, SENTENCES);
  const hasContractions = model.getId("don't") !== model.unknownId && model.getId("n't") === model.unknownId;
  return sentences.map((tokens) => model.encode(hasContractions ? tokens.map(expandToken) : tokens, true));
}
