import { UNSET, type Word } from "@tallygram/core/internal";
import { ANY_CONTEXT, formatContext, type WordClass } from "../relations.ts";

/** One context of the noun at `index` (from 0) in its sentence. */
export type NounOccurrence = { context: string; noun: string; index: number };

const CLASSES_BY_UPOS: Record<string, WordClass> = {
  NOUN: "noun",
  PROPN: "noun",
  PRON: "noun",
  VERB: "verb",
  ADJ: "adjective",
};
const NAME_PART_RELATION = /^(?:flat|compound|nn|name|nmod:desc)/;
/** The maximum number of words of a name on either side of its head. */
const MAX_NAME_RADIUS = 5;

export function getWordClass({ upos, xpos }: Word): WordClass | undefined {
  if (upos !== UNSET) return CLASSES_BY_UPOS[upos];
  if (/^(?:NN|PRP$|WP$|WDT)/.test(xpos)) return "noun";
  if (xpos.startsWith("VB")) return "verb";
  return xpos.startsWith("JJ") ? "adjective" : undefined;
}

export const isName = ({ upos, xpos }: Word): boolean =>
  upos === "PROPN" || (upos === UNSET && xpos.startsWith("NNP"));
const isNamePart = (word: Word): boolean => isName(word) && NAME_PART_RELATION.test(word.deprel);
const isRelativePronoun = ({ upos, xpos }: Word): boolean =>
  xpos.startsWith("W") && (upos === "PRON" || /^(?:WP|WDT)/.test(xpos));

/** Returns the form of a name, and the lowercase lemma of any other word. */
export function getLemma(word: Word): string {
  return isName(word) ? word.form : (word.lemma === UNSET ? word.form : word.lemma).toLowerCase();
}

/** A sentence with Universal or Stanford dependencies. Indices count from 0, whereas a word's `head` counts from 1. */
export class DependencyTree {
  readonly #words: readonly Word[];
  readonly #children: number[][];

  constructor(words: readonly Word[]) {
    this.#words = words;
    this.#children = words.map(() => []);
    for (const [index, { head }] of words.entries()) if (head > 0) this.#children[head - 1].push(index);
  }

  #findChild(index: number, ...relations: string[]): Word | undefined {
    const child = this.#children[index].find((other) => relations.includes(this.#words[other].deprel));
    return child === undefined ? undefined : this.#words[child];
  }

  /** Tests whether the word at `index` is part of the name whose head is at `headIndex`. */
  #isInName(index: number, headIndex: number): boolean {
    const word = this.#words[index];
    if (!word || Math.abs(index - headIndex) > MAX_NAME_RADIUS || !isNamePart(word)) return false;
    // The word's own head must be near the name's head, and not after both of them.
    return (
      Math.abs(word.head - 1 - headIndex) < MAX_NAME_RADIUS && word.head <= Math.max(headIndex + 1, index)
    );
  }

  /** Returns the lemma of the common noun at `index`, or all the words of the name that it heads. */
  getNoun(index: number): string {
    const words = this.#words;
    if (!isName(words[index])) return getLemma(words[index]);
    let start = index;
    let end = index + 1;
    while (this.#isInName(start - 1, index)) start--;
    while (this.#isInName(end, index)) end++;
    const forms = words.slice(start, end).map(({ form }) => form);
    return forms.join(" ");
  }

  /** Returns the lemma of the verb at `index`, followed by its particle if it has one. */
  getVerb(index: number): string {
    const particle = this.#findChild(index, "compound:prt", "prt");
    return particle ? `${getLemma(this.#words[index])} ${getLemma(particle)}` : getLemma(this.#words[index]);
  }

  /** Returns the context of the word at `index` if it is the logical subject or object of the word at `verbIndex`. */
  #getArgumentContext(index: number, verbIndex: number): string | undefined {
    const { deprel } = this.#words[index];
    const isObject =
      /^(?:d?obj|nsubj:?pass)/.test(deprel) ||
      // An indirect object without a direct one, as in "warn the pilot", counts as the object.
      (deprel === "iobj" && !this.#findChild(verbIndex, "obj", "dobj")) ||
      (deprel === "nsubj" && this.#findChild(verbIndex, "aux:pass", "auxpass"));
    if (!isObject && deprel !== "nsubj" && deprel !== "obl:agent") return undefined;
    return formatContext(isObject ? "object" : "subject", this.getVerb(verbIndex));
  }

  /** Returns the context that the noun at `index` gets from its head. */
  #getHeadContext(index: number): string | undefined {
    const words = this.#words;
    const { head, deprel } = words[index];
    const parent = words[head - 1];
    if (!parent) return undefined;
    if (deprel === "pobj" && parent.head > 0) {
      if (parent.deprel === "agent") return formatContext("subject", this.getVerb(parent.head - 1));
      return `${getLemma(parent)} after:${getLemma(words[parent.head - 1])}`;
    }
    const parentClass = getWordClass(parent);
    const context = parentClass === "verb" ? this.#getArgumentContext(index, head - 1) : undefined;
    if (context || !parentClass) return context;
    if (deprel === "nsubj" && parentClass === "adjective")
      return formatContext("adjective", getLemma(parent));
    const preposition = deprel === "nmod:poss" ? undefined : this.#findChild(index, "case");
    return `${preposition ? `${getLemma(preposition)} after` : `${deprel} of`}:${getLemma(parent)}`;
  }

  /** Returns the context that a noun gets from its dependent at `index`. */
  #getDependentContext(index: number): string | undefined {
    const word = this.#words[index];
    const { deprel, xpos } = word;
    const wordClass = getWordClass(word);
    if (wordClass === "adjective" && deprel === "amod") return formatContext("adjective", getLemma(word));
    if (wordClass === "verb") {
      const isParticiple = xpos === "VBN" && /^(?:amod|acl|partmod|vmod)$/.test(deprel);
      if (isParticiple && !this.#findChild(index, "obj", "dobj", "nsubj", "aux"))
        return formatContext("object", this.getVerb(index));
      if (!/relcl|rcmod/.test(deprel)) return undefined;
      const pronoun = this.#children[index].find((child) => isRelativePronoun(this.#words[child]));
      return pronoun === undefined ? undefined : this.#getArgumentContext(pronoun, index);
    }
    if (deprel === "det" || deprel === "case") return `${deprel}:${getLemma(word)}`;
    return wordClass === "noun" ? `${deprel} is:${getLemma(word)}` : undefined;
  }

  /**
   * Returns every context of every noun. Passives count as actives, and a conjunct inherits the first conjunct's head.
   */
  extractOccurrences(): NounOccurrence[] {
    const words = this.#words;
    const occurrences: NounOccurrence[] = [];
    for (const [index, word] of words.entries()) {
      if (getWordClass(word) !== "noun" || isRelativePronoun(word)) continue;
      const parent = words[word.head - 1];
      if (parent && isName(parent) && isNamePart(word)) continue;
      const noun = this.getNoun(index);
      const addContext = (context?: string): unknown => context && occurrences.push({ context, noun, index });
      addContext(ANY_CONTEXT);
      addContext(this.#getHeadContext(index));
      if (word.deprel === "conj" && parent && getWordClass(parent) === "noun")
        addContext(this.#getHeadContext(word.head - 1));
      for (const child of this.#children[index])
        if (!isName(word) || !NAME_PART_RELATION.test(words[child].deprel))
          addContext(this.#getDependentContext(child));
    }
    return occurrences;
  }
}
