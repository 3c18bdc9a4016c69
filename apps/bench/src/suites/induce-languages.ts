import { getWordColumn, readRawSentences, readTaggedSentencesByLanguage } from "@tallygram/datasets";
import { sampleSubstitutes } from "@tallygram/pos-induce/internal";
import { OTHER_LANGUAGES } from "../published/slides.ts";
import type { Table } from "../results.ts";
import type { Workspace } from "../workspace.ts";
import { evaluateInduction } from "./induce.ts";

const SEED_COUNT = 5;
const UPOS_COLUMN = 2;

/** Measures part-of-speech induction in languages other than English. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const seedCount = workspace.scaleCount(SEED_COUNT);
  const treebanks = await readTaggedSentencesByLanguage(workspace.dataDirectory);
  const rows = await Array.fromAsync(treebanks, async ([language, treebank]) => {
    workspace.options.log(`induce: ${language}`);
    const sentences = getWordColumn(treebank);
    const goldTags = treebank.flat().map((columns) => columns[UPOS_COLUMN]);
    const clusters = new Set(goldTags).size;
    const raw = await readRawSentences(workspace.dataDirectory, language);
    const samples = await sampleSubstitutes(sentences, { raw });
    const scores = await Array.fromAsync([{ method: "bigrams" } as const, { samples }], (options) =>
      evaluateInduction(sentences, goldTags, { ...options, clusters }, seedCount),
    );
    return [language, goldTags.length, raw?.flat().length ?? 0, ...scores.flat()];
  });
  const scoreColumns = ["Bigrams", "Ours"].flatMap((name) => [`${name}, many-to-one`, `${name}, V-measure`]);
  yield {
    title: "Word classes in other languages",
    method: `All treebanks of each language, with one cluster per universal tag. The mean of ${seedCount} seeds.`,
    columns: ["Language", "Tokens", "Raw tokens", ...scoreColumns],
    rows,
    published: OTHER_LANGUAGES,
  };
}
