// The files of @tallygram/english: the untagged pack, the language model and the tagged pack.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTagMatcher } from "@tallygram/core/internal";
import { openStore, writePack } from "@tallygram/ngram-store";
import type { RowFilter } from "@tallygram/ngram-store/internal";
import { encodeLanguageModel } from "@tallygram/substitutes/training";
import type { BuildContext } from "./build-context.ts";

const PACK_FILE = "english/english.pack";
/** The minimum counts for orders 1 to 5: as low as the size limit allows. */
const MIN_COUNTS = [3, 3, 3, 4, 5];

const ADJECTIVE = "J.*";
const NOUN = "NN|NNS";
const PAST = "VBN|VBD";
/** The minimum counts of the tag sequences that the tasks query. The first pattern that matches applies. */
const TAGGED_MIN_COUNTS: [pattern: string[], minCount: number][] = [
  [[ADJECTIVE, ADJECTIVE], 1],
  [[ADJECTIVE, ",", ADJECTIVE], 1],
  [[ADJECTIVE, ADJECTIVE, "N.*"], 2],
  [["DT", ADJECTIVE, ADJECTIVE, "N.*"], 2],
  [[ADJECTIVE, NOUN], 8],
  [["NN", NOUN], 1],
  [["NN", "NN", NOUN], 2],
  [["N.*", PAST], 2],
  [[PAST, ".*"], 3],
];
const DEFAULT_TAGGED_MIN_COUNT = 70;
const MIN_TAGGED_WORD_COUNT = 15;
/** A noun phrase with count 1 is retained if the frequency rank of both its adjectives is at most this. */
const MAX_ADJECTIVE_RANK = 1500;

export async function buildEnglishPack(context: BuildContext): Promise<void> {
  const store = await context.openStore();
  await context.writeOutput(PACK_FILE, writePack.bind(null, store), { minCount: MIN_COUNTS }, 35e6);
}

export async function buildLanguageModel(context: BuildContext): Promise<void> {
  await using pack = await openStore(join(context.packagesDirectory, PACK_FILE));
  const bytes = await encodeLanguageModel(pack);
  await context.writeOutput("english/english-lm.model", writeFile, bytes, 14e6);
}

function findMinCount(tags: string[]): number {
  const isMatch = (pattern: string[]): boolean =>
    pattern.length === tags.length && pattern.every((field, index) => createTagMatcher(field)(tags[index]));
  return TAGGED_MIN_COUNTS.find(([pattern]) => isMatch(pattern))?.[1] ?? DEFAULT_TAGGED_MIN_COUNT;
}

export async function buildTaggedPack(context: BuildContext): Promise<void> {
  const store = await context.openTaggedStore();
  const { index, words } = await store.tagged();
  const { tags, tagIndices } = words;
  // Word ids are frequency ranks, so the retained words are those with an id up to this.
  let vocabularySize = 0;
  for await (const rows of index.rows({ order: 1, minCounts: [MIN_TAGGED_WORD_COUNT] }))
    vocabularySize += rows.length;
  const minCountByTagKey = new Map<number, number>();
  const filter: RowFilter = (rows, row) => {
    const order = rows.order(row);
    let tagKey = 0;
    for (let position = 0; position < order; position++) {
      if (rows.word(row, position) > vocabularySize) return false;
      tagKey = tagKey * (tags.length + 2) + tagIndices[rows.word(row, position)] + 1;
    }
    if (order === 1 || rows.count(row) >= DEFAULT_TAGGED_MIN_COUNT) return true;
    if (order === 5) return false;
    const minCount = minCountByTagKey.getOrInsertComputed(tagKey, () =>
      findMinCount(rows.words(row).map((id) => tags[tagIndices[id]] ?? "")),
    );
    if (rows.count(row) >= minCount) return true;
    const isNounPhrase = order === 4 && minCount < DEFAULT_TAGGED_MIN_COUNT;
    return isNounPhrase && Math.max(rows.word(row, 1), rows.word(row, 2)) <= MAX_ADJECTIVE_RANK;
  };
  // The untagged counts are in the other pack, so all of them are pruned here.
  const options = { minCount: Number.MAX_SAFE_INTEGER, tagged: { minCount: 1, vocabularySize, filter } };
  await context.writeOutput("english/english-tagged.pack", writePack.bind(null, store), options, 7.35e6);
}
