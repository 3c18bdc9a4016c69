import { createRandom } from "../../packages/core/src/random.ts";

export const NOUNS = "der Hund,der Tisch,der Baum,die Katze,die Lampe,die Tür,das Haus,das Pferd,das Buch"
  .split(",")
  .map((phrase) => phrase.split(" "));

/** Generates text in which the noun determines the article. "heute" or "morgen" is random, but rare words invite overfitting. */
export function generateGermanText(sentenceCount) {
  const random = createRandom(1);
  const pickItem = (items) => items[Math.floor(random() * items.length)];
  const generateRareWord = () => Array.from({ length: 3 }, () => pickItem([..."abcdefghiklmnopr"])).join("");
  const generateSentence = () =>
    `${pickItem(["Dort", "Hier"])} ${pickItem(["steht", "liegt", "ist"])} ${pickItem(NOUNS).join(" ")} ${pickItem(["heute", "morgen"])} ${generateRareWord()}.\n`;
  return Array.from({ length: sentenceCount }, generateSentence).join("");
}
