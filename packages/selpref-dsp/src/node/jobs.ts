import { NO_HEAD, throwParseError } from "@tallygram/core/internal";
import { type BlockJob, decodeBlock, getDisplayName, parseConlluBlock } from "@tallygram/io";
import { extractPairBatches, type PairBatches } from "../counts/counter.ts";

const NO_TREE_MESSAGE =
  "The sentence has no dependency tree. Fill its HEAD and DEPREL columns, or use raw text.";

function* readTrees(block: BlockJob["block"]): ReturnType<typeof parseConlluBlock> {
  for (const sentence of parseConlluBlock(block)) {
    const [{ head, line }] = sentence.words;
    if (head === NO_HEAD) throwParseError(getDisplayName(block.path), line, NO_TREE_MESSAGE);
    yield sentence;
  }
}

/** The worker job of `countPairs`. Raw text is parsed first. */
export async function extractBlockPairs({ block, parser, tokenized }: BlockJob): Promise<PairBatches> {
  if (block.isConllu) return extractPairBatches(readTrees(block));
  const model = await (await import("@tallygram/syntax")).sharedModel(parser);
  return extractPairBatches(model.sentences(decodeBlock(block), { tokenized }));
}
