import { createRandom } from "../../packages/core/src/random.ts";

const createWords = (prefix: string, count: number) =>
  [..."bdfgklmnprstvz"].slice(0, count).map((letter) => `${prefix}${letter}u`);

/** The words of each tag. Two words are both nouns and verbs. */
export const LEXICON = {
  D: createWords("qe", 3),
  A: createWords("qa", 8),
  N: [...createWords("qo", 14), ...createWords("qy", 2)],
  V: [...createWords("qi", 10), ...createWords("qy", 2)],
  P: createWords("qu", 4),
};

/** Generates sentences of words from {@link LEXICON}, with their gold tags. */
export function generateSyntheticCorpus(sentenceCount: number, seed = 1) {
  const random = createRandom(seed);
  const sampleNounPhrase = () => (random() < 0.4 ? "DAN" : "DN");
  const tags = Array.from({ length: sentenceCount }, () => [
    ...`${sampleNounPhrase()}V${sampleNounPhrase()}${random() < 0.5 ? `P${sampleNounPhrase()}` : ""}`,
  ]);
  return {
    tags,
    sentences: tags.map((sentenceTags) =>
      sentenceTags.map((tag) => LEXICON[tag][Math.floor(random() * LEXICON[tag].length)]),
    ),
  };
}
