import { createRandom } from "../../packages/core/src/random.ts";

/** Generates `sentences` sentences from a Zipfian vocabulary of size `words`. Some are repeated, so long n-grams recur. */
export function generateSentences({ seed, sentences, words }) {
  const random = createRandom(seed);
  const result: string[][] = [];
  while (result.length < sentences) {
    const sentence = Array.from({ length: 1 + random() * 12 }, () => `w${Math.floor(words ** random())}`);
    result.push(
      result.length > 0 && random() < 0.1 ? result[Math.floor(result.length ** random()) - 1] : sentence,
    );
  }
  return result;
}

export const joinSentences = (sentences) => sentences.map((words) => `${words.join(" ")}\n`).join("");

/** Counts n-grams in a Map, as an oracle for the store. `minCounts` has a threshold for each order. */
export function computeReferenceCounts(sentences, order = 5, minCounts: number[] = []) {
  const counts = new Map<string, number>();
  for (const words of sentences) {
    const tokens = ["<s>", ...words, "</s>"];
    for (let start = 0; start < tokens.length; start++) {
      for (let end = start + 1; end <= Math.min(tokens.length, start + order); end++) {
        const ngram = tokens.slice(start, end).join(" ");
        counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
      }
    }
  }
  for (const [ngram, count] of counts)
    if (count < minCounts[ngram.split(" ").length - 1]) counts.delete(ngram);
  return counts;
}

/** Returns the lines of `ngram TAB count` that `index` exports. */
export async function exportText(index) {
  const chunks: Uint8Array[] = [];
  for await (const chunk of index.exportLines()) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

/** Returns up to five differences between the `exported` lines and `counts`. `toEqual` is slow on large maps. */
export function findMismatches(exported: string, counts: Map<string, number>) {
  const remaining = new Map(counts);
  const incorrectLines = exported
    .split("\n")
    .slice(0, -1)
    .filter((line) => {
      const [ngram, count] = line.split("\t");
      return remaining.get(ngram) !== Number(count) || !remaining.delete(ngram);
    });
  return [...incorrectLines, ...(incorrectLines.length > 0 ? [] : remaining.keys())].slice(0, 5);
}
