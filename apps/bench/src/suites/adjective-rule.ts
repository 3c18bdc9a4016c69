import { extractPairs } from "@tallygram/adj-order/internal";
import { tokensOf } from "@tallygram/core";
import { countWords, DOMAINS } from "@tallygram/datasets";
import { proofread } from "@tallygram/proofread";
import { sharedModel } from "@tallygram/syntax";
import type { Table } from "../results.ts";
import { computeFalseAlarmRate, computeWilsonInterval } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

async function countFindings(text: string): Promise<number> {
  return (await proofread(text, { format: "text", disable: ["preposition", "confusable"] })).length;
}

/** Returns the sentences of `text` that have an adjective pair, each with its first pair swapped. */
async function swapAdjectives(text: string): Promise<string[]> {
  const tagger = await sharedModel();
  return text.split(/(?<=[.!?])\s+/).flatMap((sentence) => {
    const tokens = tokensOf(sentence);
    const [pair] = extractPairs([{ tokens, tags: tagger.tagTokens(tokens, false) }]);
    if (!pair) return [];
    const swapped = sentence.replace(`${pair.first} ${pair.second}`, () => `${pair.second} ${pair.first}`);
    return swapped === sentence ? [] : swapped;
  });
}

/** Measures the false alarm rate and the recall of the proofreader's adjective-order rule. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  yield {
    title: "The adjective-order rule",
    method: "Unmodified held-out text, and its sentences with the first lowercase adjective pair swapped.",
    columns: ["Text", "False alarms in 1,000 words", "Findings in 100 swaps"],
    rows: await workspace.buildDataSetRows(DOMAINS, async (domain) => {
      const text = await workspace.readTestText(domain);
      const swappedSentences = await swapAdjectives(text);
      return [
        computeFalseAlarmRate(await countFindings(text), countWords(text)),
        computeWilsonInterval(await countFindings(swappedSentences.join("\n\n")), swappedSentences.length),
      ];
    }),
  };
}
