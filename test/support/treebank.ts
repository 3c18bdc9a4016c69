import { createRandom } from "../../packages/core/src/random.ts";

const FOODS = "soup bread cake apple stew pie cheese plum melon carrot onion bean".split(" ");
const TEXTS = "book letter poem novel note essay report memo tale script leaflet sonnet".split(" ");
const PEOPLE = "cook doctor farmer judge pilot tailor sailor baker miner poet clerk guard".split(" ");
export const NOUNS = { FOODS, TEXTS, PEOPLE };
const TOPICS = [
  { verbs: ["taste", "boil", "chew", "roast"], adjectives: ["ripe", "salty"], nouns: FOODS },
  { verbs: ["print", "edit", "skim", "draft"], adjectives: ["wordy", "witty"], nouns: TEXTS },
  { verbs: ["warn", "thank", "greet", "employ"], adjectives: ["angry", "weary"], nouns: PEOPLE },
];
const getPastTense = (verb: string) => `${verb.replace(/e$/, "")}ed`;

/**
 * Generates CoNLL-U from a synthetic grammar, in which each verb and adjective selects one class of nouns.
 * It omits the pairs for which `avoids(verb, object)` is true.
 */
export function generateTreebank({ seed, sentences, avoids = (_verb, _noun) => false }) {
  const random = createRandom(seed);
  const pickItem = (items) => items[Math.floor(random() * items.length)];
  const blocks: string[] = [];
  while (blocks.length < sentences) {
    const { verbs, adjectives, nouns } = pickItem(TOPICS);
    const [verb, adjective, object, subject] = [verbs, adjectives, nouns, PEOPLE].map(pickItem);
    if (avoids(verb, object)) continue;
    // A word is [key, form, lemma, UPOS, XPOS, key of its head, relation]. The keys are s(ubject), v(erb) and o(bject).
    const createNoun = (key, lemma, deprel) =>
      random() < 0.3
        ? [key, `${lemma}s`, lemma, "NOUN", "NNS", "v", deprel]
        : [key, lemma, lemma, "NOUN", "NN", "v", deprel];
    const createDeterminer = (head) => ["", "the", "the", "DET", "DT", head, "det"];
    const modifiers = random() < 0.5 ? [["", adjective, adjective, "ADJ", "JJ", "o", "amod"]] : [];
    const words =
      random() < 0.7
        ? [
            createDeterminer("s"),
            createNoun("s", subject, "nsubj"),
            ["v", getPastTense(verb), verb, "VERB", "VBD", "", "root"],
            createDeterminer("o"),
            ...modifiers,
            createNoun("o", object, "obj"),
          ]
        : [
            createDeterminer("o"),
            ...modifiers,
            createNoun("o", object, "nsubj:pass"),
            ["", "got", "get", "AUX", "VBD", "v", "aux:pass"],
            ["v", getPastTense(verb), verb, "VERB", "VBN", "", "root"],
            ["", "by", "by", "ADP", "IN", "s", "case"],
            createDeterminer("s"),
            createNoun("s", subject, "obl:agent"),
          ];
    const findWordId = (key) => (key ? 1 + words.findIndex((word) => word[0] === key) : 0);
    const rows = words.map(([, form, lemma, upos, xpos, head, deprel], index) =>
      [index + 1, form, lemma, upos, xpos, "_", findWordId(head), deprel, "_", "_"].join("\t"),
    );
    blocks.push(`${rows.join("\n")}\n\n`);
  }
  return blocks.join("");
}

/** Builds CoNLL-U from sentences of words written form/UPOS/XPOS/head/deprel/lemma. The last three fields are optional. */
export function buildConllu(...sentences: string[]) {
  const formatRow = (word, index) => {
    const [form, upos, xpos, head = "_", deprel = "_", lemma = form] = word.split("/");
    return `${[index + 1, form, lemma, upos, xpos, "_", head, deprel, "_", "_"].join("\t")}\n`;
  };
  return sentences.map((sentence) => `${sentence.split(" ").map(formatRow).join("")}\n`).join("");
}
