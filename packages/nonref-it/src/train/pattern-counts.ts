import { Counter, type CountIndex, KeyIndex, MAX_ORDER } from "@tallygram/core/internal";
import {
  classifyFiller,
  FILLERS,
  hashContextWord,
  hashPattern,
  OTHER,
  RARE,
  type Reduction,
  splitContraction,
  THEY,
} from "../patterns.ts";

const MAX_PATTERN_COUNT = 220_000;
/** Bounds the memory that is used to select the patterns. */
const MAX_CANDIDATE_COUNT = 8_000_000;
/** A word with a higher frequency rank is a `RARE` filler, like a word below the cutoff in Bergsma (2010). */
const MAX_COMMON_RANK = 20_000;
const NO_HASH = -1;

/** Makes one pass over the n-grams, and calls `onPattern` for each pattern with a filler kind up to `maxFiller`. */
type PatternScanner = (
  maxFiller: number,
  onPattern: (key: number, filler: number, count: number) => void,
) => Promise<void>;

function createPatternScanner(index: CountIndex, reduction: Reduction): PatternScanner {
  // By token id: the hash of its first word, of its clitic if it is a contraction, and its filler kind.
  const wordHashes = new Int32Array(index.vocabulary.size + 1);
  const cliticHashes = new Int32Array(wordHashes.length);
  const fillersById = new Uint8Array(wordHashes.length);
  for (let id = 1; id < wordHashes.length; id++) {
    const [word, clitic] = splitContraction(index.vocabulary.word(id));
    wordHashes[id] = hashContextWord(word, reduction);
    cliticHashes[id] = clitic === undefined ? NO_HASH : hashContextWord(clitic, reduction);
    fillersById[id] = classifyFiller(word) === OTHER && id > MAX_COMMON_RANK ? RARE : classifyFiller(word);
  }
  const hashes = new Int32Array(2 * MAX_ORDER);
  const fillers = new Uint8Array(2 * MAX_ORDER);
  return async (maxFiller, onPattern) => {
    for await (const rows of index.rows()) {
      for (let row = 0; row < rows.length; row++) {
        const order = rows.order(row);
        let length = 0;
        let minFiller = OTHER;
        for (let position = 0; position < order; position++) {
          const id = rows.word(row, position);
          minFiller = Math.min(minFiller, fillersById[id]);
          fillers[length] = fillersById[id];
          hashes[length++] = wordHashes[id];
          if (cliticHashes[id] === NO_HASH) continue;
          fillers[length] = OTHER;
          hashes[length++] = cliticHashes[id];
        }
        if (minFiller > maxFiller) continue;
        // A pattern must overlap the first token and the last. Otherwise a shorter n-gram has already counted it.
        const maxStart = Number(cliticHashes[rows.word(row, 0)] !== NO_HASH);
        const minEnd = length - Number(cliticHashes[rows.word(row, order - 1)] !== NO_HASH);
        for (let start = 0; start <= maxStart; start++)
          for (let end = Math.max(minEnd, start + 2); end <= Math.min(length, start + MAX_ORDER); end++)
            for (let gap = start; gap < end; gap++)
              if (fillers[gap] <= maxFiller)
                onPattern(hashPattern(hashes, start, end, gap), fillers[gap], rows.count(row));
      }
    }
  };
}

/** Counts each kind of filler in the patterns that "it" and "they" fill most frequently. */
export async function countPatterns(index: CountIndex, reduction: Reduction): Promise<Map<number, number[]>> {
  const scanPatterns = createPatternScanner(index, reduction);
  const frequencies = new Counter<number>();
  let pruneThreshold = 0;
  await scanPatterns(THEY, (key, _, count) => {
    frequencies.add(key, count);
    if (frequencies.size > MAX_CANDIDATE_COUNT) frequencies.pruneAtOrBelow(++pruneThreshold);
  });
  frequencies.pruneAtOrBelow(Float64Array.from(frequencies.values()).sort().at(-MAX_PATTERN_COUNT) ?? 0);
  const keys = Uint32Array.from(frequencies.keys()).sort();
  const keyIndex = new KeyIndex(keys);
  const fillerCounts = Array.from(keys, () => FILLERS.map(() => 0));
  await scanPatterns(OTHER, (key, filler, count) => {
    const row = keyIndex.find(key);
    if (row >= 0) fillerCounts[row][filler] += count;
  });
  return new Map(fillerCounts.map((counts, row) => [keys[row], counts]));
}
