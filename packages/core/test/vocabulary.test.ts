import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EncodedText } from "../src/text/encode.ts";
import { DEFAULT_NORMALIZATION, NO_NORMALIZATION, normalizeToken } from "../src/text/normalize.ts";
import { Vocabulary } from "../src/text/vocabulary.ts";

const getId = (vocabulary, word, insert) => vocabulary.getId(`<${word}>`, 1, word.length + 1, insert);
const word = fc.oneof(
  fc.stringMatching(/^[a-cA-C12]{1,4}$/),
  fc.string({ unit: fc.constantFrom("é", "e\u0301", "’", "😀", "\ufeff", "É"), minLength: 1, maxLength: 3 }),
  fc.constant("x".repeat(300)),
);

test.each([DEFAULT_NORMALIZATION, NO_NORMALIZATION])(
  "a Vocabulary agrees with a Map under %j",
  (normalization) => {
    const property = fc.property(fc.array(word, { maxLength: 400, size: "max" }), (words) => {
      const vocabulary = new Vocabulary(normalization);
      const expectedIds = new Map();
      for (const text of words) {
        const key = normalizeToken(text, normalization);
        expect(getId(vocabulary, text, false)).toBe(expectedIds.get(key) ?? 0);
        expect(getId(vocabulary, text, true)).toBe(expectedIds.getOrInsert(key, expectedIds.size + 1));
      }
      const copy = Vocabulary.fromBytes(vocabulary.toBytes().slice(), normalization);
      expect(copy.size).toBe(expectedIds.size);
      for (const [key, id] of expectedIds)
        expect([copy.word(id), getId(copy, key, false), copy.getByteLength(id)]).toEqual([
          key,
          id,
          Buffer.byteLength(key),
        ]);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  },
);

test("a Vocabulary merges, compares and copies words as bytes", () => {
  const vocabulary = Vocabulary.fromBytes(Buffer.from("b\nab\n"), NO_NORMALIZATION);
  const ids = new Uint32Array(4);
  vocabulary.addAll(Buffer.from("é\nab\na\n"), ids);
  expect([...ids]).toEqual([0, 3, 2, 4]);
  expect([1, 2, 3, 4].sort((a, b) => vocabulary.compare(a, b))).toEqual([4, 2, 1, 3]);
  const target = Buffer.from("....");
  expect(vocabulary.copyWord(3, target, 1)).toBe(3);
  expect(target.toString()).toBe(".é.");
});

function createSource(words) {
  return { wordId: (text, start = 0, end = text.length) => words.indexOf(text.slice(start, end)) + 1 };
}

test("an EncodedText pads each sentence, so a window never crosses into the next", () => {
  const encoded = new EncodedText("a b c\nb", createSource(["<s>", "</s>", "a", "b"]), true);
  const padding = [0, 0, 0, 0];
  expect([...encoded.ids.subarray(0, encoded.length)]).toEqual(
    [padding, 1, 3, 4, 0, 2, padding, 1, 4, 2, padding].flat(),
  );
  expect([...encoded.buildWindows([6])]).toEqual([0, 0, 1, 3, 0, 2, 0, 0]);
  expect([...encoded.buildWindows([6], [2])]).toEqual([0, 0, 1, 3, 2, 0, 0, 0]);
  expect(encoded.getContext(6)).toEqual({ left: ["<s>", "a"], right: ["c", "</s>"] });
  expect([...encoded.encodeWith(createSource(["c", "</s>", "<s>"])).subarray(4, 9)]).toEqual([3, 0, 0, 1, 2]);
});
