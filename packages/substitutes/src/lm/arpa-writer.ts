import { ByteWriter } from "../byte-writer.ts";
import type { LanguageModel } from "./language-model.ts";
import { advanceAncestors, getSuffix } from "./trie.ts";

const CHUNK_BYTES = 1 << 20;

/** Yields `model` as UTF-8 in the ARPA format, following KenLM's stricter rules. */
export function* formatArpaChunks(model: LanguageModel): Iterable<Uint8Array> {
  const { levels, weights, vocabulary, ngramCounts } = model;
  weights.precompute?.();
  const writer = new ByteWriter();
  writer.writeAscii("\\data\\\n");
  for (const [depth, count] of ngramCounts.entries()) writer.writeAscii(`ngram ${depth + 1}=${count}\n`);
  for (const [depth, { suffixes }] of levels.entries()) {
    const order = depth + 1;
    writer.writeAscii(`\n\\${order}-grams:\n`);
    const path = new Uint32Array(order);
    for (let node = Number(depth === 0); node < suffixes.length; node++) {
      path[depth] = node;
      advanceAncestors(levels, path, depth);
      writer.writeDecimal(weights.getLogProbability(order, depth > 0 ? path[depth - 1] : 0, node), 6, 1e6);
      for (let index = 0; index < order; index++) {
        writer.writeAscii(index === 0 ? "\t" : " ");
        writer.writeWord(vocabulary, getSuffix(levels, index + 1, path[index], 1));
      }
      if (order < levels.length) {
        writer.writeAscii("\t");
        writer.writeDecimal(weights.getLogBackoff(order, node), 6, 1e6);
      }
      writer.writeAscii("\n");
      if (writer.length >= CHUNK_BYTES) yield writer.flush();
    }
  }
  writer.writeAscii("\n\\end\\\n");
  yield writer.flush();
}
