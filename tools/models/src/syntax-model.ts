import { learnWordVectors } from "@tallygram/context-net/vectors";
import { type ConlluSentence, NO_HEAD, UNSET } from "@tallygram/core/internal";
import { readTreebankSplits } from "@tallygram/datasets";
import { trainSyntax, writeModel } from "@tallygram/syntax";
import type { BuildContext } from "./build-context.ts";
import { IRREGULAR_FORMS } from "./irregular-forms.ts";

/** The tagger trains on a quarter of CRAFT, which covers scientific prose without dominating the training set. */
export const isCraftTrainingSentence = (index: number): boolean => index % 4 === 0;

/** Removes every annotation but the Penn tags. CRAFT's others are automatic, or follow another scheme. */
function removeNonPennAnnotations(sentence: ConlluSentence): ConlluSentence {
  const unannotated = { upos: UNSET, lemma: UNSET, head: NO_HEAD, deprel: UNSET };
  return { ...sentence, words: sentence.words.map((word) => ({ ...word, ...unannotated })) };
}

export async function buildSyntaxModel(context: BuildContext): Promise<void> {
  const ewt = await readTreebankSplits(context.dataDirectory, "ewt", "train");
  const craft = (await readTreebankSplits(context.dataDirectory, "craft", "train"))
    .filter((_, index) => isCraftTrainingSentence(index))
    .map(removeNonPennAnnotations);
  const vectors = await context.getOrCompute("word-vectors", () =>
    learnWordVectors(context.readCorpusTexts()),
  );
  const model = await trainSyntax([...ewt, ...craft], { vectors, lexicon: IRREGULAR_FORMS });
  await context.writeOutput("syntax/english.model", writeModel, model);
}
