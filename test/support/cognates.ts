import { createRandom } from "../../packages/core/src/random.ts";

/** Generates word pairs in which -o translates to -ing and -a to -ed. Each stem's -er form translates an unrelated word. */
export function generateDictionary(stemCount: number, seed = 1): [string, string][] {
  const random = createRandom(seed);
  const pickLetter = (letters: string) => letters[Math.floor(random() * letters.length)];
  return Array.from({ length: stemCount }, (_, index): [string, string][] => {
    const stem =
      [0, 1, 2].map(() => pickLetter("bdglmnprst") + pickLetter("aeiou")).join("") + pickLetter("lmnrst");
    return [
      [`${stem}o`, `${stem}ing`],
      [`${stem}a`, `${stem}ed`],
      [`x${String(index).replace(/\d/g, (digit) => "cfhjkqvwyz"[digit])}`, `${stem}er`],
    ];
  }).flat();
}
