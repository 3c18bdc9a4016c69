import { type BlockJob, readConlluSentences, tagRawSentences } from "@tallygram/io";
import { sharedModel } from "@tallygram/syntax";
import { extractPairs } from "../extract-pairs.ts";
import type { AdjectivePair } from "../features.ts";

/** The worker job of `readPairs`. Raw text is tagged first. */
export async function extractBlockPairs(job: BlockJob): Promise<AdjectivePair[]> {
  const { block, parser, tokenized = false } = job;
  if (block.isConllu) return extractPairs(readConlluSentences(block, tokenized, true));
  const model = await sharedModel(parser);
  return extractPairs(tagRawSentences(block, tokenized, (tokens) => model.tagTokens(tokens, tokenized)));
}
