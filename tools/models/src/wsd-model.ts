import { join } from "node:path";
import { readText } from "@tallygram/io";
import * as wsd from "@tallygram/wsd/training";
import type { BuildContext } from "./build-context.ts";

/** Parses rows of a word, its tag and its sense keys. The brownv documents have no annotated nouns, and are skipped. */
export async function parseSemcor(text: string): Promise<wsd.Document<wsd.LabeledTarget>[]> {
  const wordNet = await wsd.loadWordNet();
  const documents = text.split(/^# doc /m).filter((document) => /^brown\d/.test(document));
  return documents.map((document) => {
    const blocks = document.slice(document.indexOf("\n")).trim().split("\n\n");
    const sentences = blocks.map((block) => block.split("\n").map((line) => line.split("\t")));
    const targets = sentences.flatMap((rows, sentenceIndex) =>
      rows.flatMap(([, tag, keys], tokenIndex) => {
        const senses = wordNet.getNounByLemma(keys.split("%")[0])?.senses ?? [];
        const goldSenses = senses.filter(({ key }) => keys.split(";").includes(key));
        // SemCor annotates a proper name with a sense of "person", "group" or "location".
        const isName = tag === "NNP" && goldSenses[0]?.classId === 0;
        return goldSenses.length > 0 && !isName ? [{ sentenceIndex, tokenIndex, senses, goldSenses }] : [];
      }),
    );
    return { sentences: sentences.map((rows) => rows.map(([word]) => word)), targets };
  });
}

export async function buildWsdModel(context: BuildContext): Promise<void> {
  const documents = await parseSemcor(await readText(join(context.dataDirectory, "wsd", "semcor3.0.tsv.xz")));
  const model = await wsd.trainWsd(documents);
  for (const [index, name] of wsd.FEATURE_NAMES.entries())
    console.log(model.data.weights[index].toFixed(2), name);
  await context.writeOutput("wsd/english.model", wsd.writeModel, model);
}
