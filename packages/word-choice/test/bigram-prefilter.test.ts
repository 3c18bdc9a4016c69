import { EncodedText } from "@tallygram/core/internal";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { filterByBigramRatio, loadDefaultCounts, sharedModel } from "../src/internal.ts";

const WORDS = "the them then than better of in it may be maybe their there is house zzqx and end .";

test("removes an occurrence exactly when its bigram product is 12 times that of every alternative", async () => {
  const source = await loadDefaultCounts();
  const model = await sharedModel();
  const outcomes = new Set();
  const sentence = fc.array(fc.constantFrom(...WORDS.split(" ")), { maxLength: 12 });
  const property = fc.asyncProperty(sentence, async (words) => {
    const encoded = new EncodedText(words.join(" "), source, true);
    const groups = model.findOccurrences(encoded);
    const expected = [];
    for (const { setIndex, candidates, positions, widths, observed } of groups)
      for (const [gapIndex, position] of positions.entries()) {
        const { left, right } = encoded.getContext(position, widths[gapIndex]);
        const products = [];
        for (const tokens of candidates.map((member) => member.split(" "))) {
          const bigrams = [`${left.at(-1)} ${tokens[0]}`, `${tokens.at(-1)} ${right[0]}`];
          const [leftCount, rightCount] = await source.counts(bigrams);
          products.push((leftCount + 1) * (rightCount + 1));
        }
        const [observedProduct] = products.splice(observed[gapIndex], 1);
        const isDominant = products.every((product) => 12 * product <= observedProduct);
        const isRemoved = isDominant && widths[gapIndex] === 1 && candidates.length < 10;
        outcomes.add(isRemoved);
        if (!isRemoved) expected.push([setIndex, position]);
      }
    const retained = await filterByBigramRatio(source, encoded, groups);
    const actual = retained.flatMap(({ setIndex, positions }) =>
      positions.map((position) => [setIndex, position]),
    );
    expect(actual).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(outcomes.size).toBe(2);
});
