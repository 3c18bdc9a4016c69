import { getPoint } from "./kernel.ts";
import type { Induced } from "./predict.ts";

/** Yields the word vectors of a result of `induce` as lines of word2vec's text format, with their newlines. */
export function* word2vecLines({ words, vectors }: Induced): Iterable<string> {
  yield `${words.length} ${vectors.width}\n`;
  for (const [id, word] of words.entries())
    yield `${word.replace(/\s/g, "_")} ${Array.from(getPoint(vectors, id), (value) => value.toFixed(5)).join(" ")}\n`;
}
