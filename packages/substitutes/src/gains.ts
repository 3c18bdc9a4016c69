// A back-off model's score of a sentence is a sum, over the model's n-grams that occur in the sentence, of
//   gain(cw) = log p(w | c) - backoff(c) - log p(w | c without its first word) + backoff(cw).
// So a filler's score is a constant, plus its unigram gain, plus the gain of each n-gram that it completes around the
// gap. The terms may have any sign.

import type { LanguageModel } from "./lm/language-model.ts";
import { getSuffix, mapNodes } from "./lm/trie.ts";

/**
 * Returns the gain of `node`, whose parent is `context`. Nothing follows a sentence's end marker, or a word that
 * replaces it (`isAtEnd`), so backoff(cw) is omitted in those cases.
 */
export function computeGain(
  { levels, weights, endId }: LanguageModel,
  order: number,
  context: number,
  node: number,
  isAtEnd: boolean,
): number {
  let gain = weights.getLogProbability(order, context, node);
  if (order < levels.length && !isAtEnd && getSuffix(levels, order, node, 1) !== endId)
    gain += weights.getLogBackoff(order, node);
  if (order === 1) return gain;
  gain -= weights.getLogBackoff(order - 1, context);
  const contextSuffix = levels[order - 2].suffixes[context];
  return gain - weights.getLogProbability(order - 1, contextSuffix, levels[order - 1].suffixes[node]);
}

/** Returns the float bits of every n-gram's gain, indexed by order - 1 and then by node. Unigrams have none. */
export function buildGainTables(model: LanguageModel): Uint32Array[] {
  model.weights.precompute?.();
  const tables: Uint32Array[] = [new Uint32Array(0)];
  for (let order = 2; order <= model.order; order++) {
    const gains = mapNodes(model.levels, order, (parent, node) =>
      computeGain(model, order, parent, node, false),
    );
    tables.push(new Uint32Array(gains.buffer));
  }
  return tables;
}
