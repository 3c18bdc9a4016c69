import { Counter, splitTag, type Vocabulary } from "@tallygram/core/internal";
import type { CountContext } from "./context.ts";

/** A store's word ids and shard boundaries. They depend only on the input, never on the thread count or memory. */
export interface Ranking {
  /** The final id for each provisional id, in shared memory. A pruned word gets 0, which ends a window. */
  ranks: Uint32Array;
  /** Each retained word followed by a newline, by final id. */
  words: Uint8Array;
  /** The first word of each shard, followed by the id after the last word. */
  shardBounds: number[];
  /** For a tagged part: its tags, by descending frequency. */
  tags?: string[];
}

/** A vocabulary of provisional ids, with the count of each. */
export interface CountedVocabulary {
  vocabulary: Vocabulary;
  wordCounts: Float64Array;
}

const TARGET_SHARD_COUNT = 256;
const MIN_SHARD_TOKENS = 1 << 16;
const NEWLINE = 0x0a;

function rankWords(counted: CountedVocabulary, minCount: number, tokenCount: number): Ranking {
  const { vocabulary, wordCounts } = counted;
  const retainedIds = new Uint32Array(vocabulary.size + 1)
    .map((_, id) => id)
    .filter((id) => wordCounts[id] >= minCount)
    .sort((a, b) => wordCounts[b] - wordCounts[a] || vocabulary.compare(a, b));

  const ranks = new Uint32Array(new SharedArrayBuffer(4 * (vocabulary.size + 1)));
  const words = new Uint8Array(vocabulary.toBytes().length);
  const tokensPerShard = Math.max(MIN_SHARD_TOKENS, tokenCount / TARGET_SHARD_COUNT);
  const shardBounds: number[] = [];
  let length = 0;
  let shardTokens = tokensPerShard;
  retainedIds.forEach((id, index) => {
    ranks[id] = index + 1;
    length = vocabulary.copyWord(id, words, length);
    words[length++] = NEWLINE;
    if (shardTokens >= tokensPerShard) {
      shardBounds.push(index + 1);
      shardTokens = 0;
    }
    shardTokens += wordCounts[id];
  });
  return { ranks, words: words.subarray(0, length), shardBounds: [...shardBounds, retainedIds.length + 1] };
}

function rankTags({ vocabulary, wordCounts }: CountedVocabulary, { ranks }: Ranking): string[] {
  const counter = new Counter<string>();
  for (let id = 1; id <= vocabulary.size; id++) {
    const token = vocabulary.word(id);
    const [word, tag] = splitTag(token);
    if (ranks[id] > 0 && word !== token) counter.add(tag, wordCounts[id]);
  }
  return [...counter.keys()].sort((a, b) => counter.getCount(b) - counter.getCount(a) || (a < b ? -1 : 1));
}

/**
 * Assigns final ids by descending count, and charges the vocabulary's memory to the budget.
 * @param tokenCount The sum of the word counts.
 */
export function rankVocabulary(
  counted: CountedVocabulary,
  isTagged: boolean,
  tokenCount: number,
  context: CountContext,
): Ranking {
  const { budget, minCount } = context;
  const ranking = rankWords(counted, minCount, tokenCount);
  if (isTagged) ranking.tags = rankTags(counted, ranking);
  const tableBytes = counted.wordCounts.byteLength + (2 + budget.threads) * ranking.ranks.byteLength;
  budget.vocabularyBytes = counted.vocabulary.memoryBytes + ranking.words.byteLength + tableBytes;
  const isLastPart = isTagged === Boolean(context.tagged);
  if (budget.isExceeded && isLastPart) {
    const megabytes = Math.ceil(budget.fixedBytes / 2 ** 20);
    context.onWarning?.(`The program and the vocabulary need about ${megabytes} MB, over the memory limit.`);
  }
  return ranking;
}
