// How the library, the CLI and the server are called for each feature. Packages are imported on the first call,
// so that a timed process loads only the feature that it measures.

import type { InputKind, TagsByForm } from "./inputs.ts";

export interface Feature {
  inputKind: InputKind;
  /** The size of a typical input: in tokens for `paragraphs`, and otherwise in lines. */
  typicalSize: number;
  /** The target throughput of one thread, in tokens or lines per second. */
  targetRate?: number;
  /**
   * The CLI arguments, separated by spaces. The input path is appended, and `DICTIONARY` is replaced by a path.
   * The first is also the server's path below `/api/`.
   */
  command: string;

  /** Returns the request bodies. Default: `{ text }` for each line. */
  buildBodies?(lines: string[], tagDictionary: TagsByForm): object[];
  callLibrary(lines: string[], dictionaryPath: string): Promise<unknown>;
}

const TYPICAL_ITEM_COUNT = 5000;
/** The size of a chapter, or of a long documentation page. */
const DOCUMENT_TOKEN_COUNT = 10_000;
/** Ten times this size still fits in one request. */
const ARTICLE_TOKEN_COUNT = 3000;
const SUBSTITUTE_COUNT = 100;
const CLUSTER_COUNT = 12;

const splitWords = (line: string): string[] => line.split(" ");
const splitPair = (line: string): [string, string] => line.split(" ") as [string, string];
const createPhrase = (line: string): { adjectives: string[] } => ({ adjectives: splitWords(line) });
const joinParagraphs = (lines: string[]): string => lines.join("\n\n");

/** Returns the fields of a feature whose `command` reads one item per line and prints JSON. */
function defineFeature(
  command: string,
  inputKind: InputKind,
  typicalSize = TYPICAL_ITEM_COUNT,
): Omit<Feature, "callLibrary"> {
  return { inputKind, typicalSize, command: `${command} --json --input` };
}

const LOOKUP: Feature = {
  ...defineFeature("lookup", "trigrams"),
  buildBodies: (lines) => lines.map((query) => ({ query })),
  callLibrary: async (lines) => (await (await import("@tallygram/english")).english()).counts(lines),
};

export const FEATURES: Record<string, Feature> = {
  check: {
    ...defineFeature("check", "paragraphs", DOCUMENT_TOKEN_COUNT),
    command: "check --json --format markdown",
    callLibrary: async (lines) => (await import("@tallygram/proofread")).proofread(joinParagraphs(lines)),
  },
  choose: {
    ...defineFeature("choose", "gaps"),
    callLibrary: async (lines) => (await import("@tallygram/word-choice")).chooseAll(lines),
  },
  lookup: LOOKUP,
  "lookup, with a gap": {
    ...LOOKUP,
    ...defineFeature("lookup", "patterns", TYPICAL_ITEM_COUNT / 10),
    async callLibrary(lines) {
      const { parsePattern } = await import("@tallygram/core/internal");
      const counts = await (await import("@tallygram/english")).english();
      return Array.fromAsync(lines, (line) => counts.match(parsePattern(line, counts), 10));
    },
  },
  order: {
    ...defineFeature("order", "adjectives"),
    targetRate: 100_000,
    buildBodies: (lines) => lines.map(createPhrase),
    callLibrary: async (lines) => (await import("@tallygram/adj-order")).orderAll(lines.map(createPhrase)),
  },
  bracket: {
    ...defineFeature("bracket", "nouns"),
    targetRate: 100_000,
    buildBodies: (lines) => lines.map((line) => ({ words: splitWords(line) })),
    callLibrary: async (lines) => (await import("@tallygram/nc-bracket")).bracketAll(lines.map(splitWords)),
  },
  it: {
    ...defineFeature("it", "paragraphs", DOCUMENT_TOKEN_COUNT),
    targetRate: 30_000,
    callLibrary: async (lines) => (await import("@tallygram/nonref-it")).classifyItAll(lines),
  },
  "verb-tag": {
    ...defineFeature("verb-tag", "paragraphs", DOCUMENT_TOKEN_COUNT),
    targetRate: 30_000,
    callLibrary: async (lines) => (await import("@tallygram/verb-tag")).verbTagAll(lines),
  },
  parse: {
    ...defineFeature("parse", "paragraphs", DOCUMENT_TOKEN_COUNT),
    targetRate: 50_000,
    command: "parse --input",
    callLibrary: async (lines) => (await import("@tallygram/syntax")).parse(joinParagraphs(lines)),
  },
  plausible: {
    ...defineFeature("plausible", "objects"),
    buildBodies: (lines) => lines.map(splitPair).map(([head, noun]) => ({ head, noun })),
    async callLibrary(lines) {
      const model = await (await import("@tallygram/selpref-dsp")).sharedModel();
      return lines.map(splitPair).map(([verb, noun]) => model.plausible(verb, noun));
    },
  },
  "cognates score": {
    ...defineFeature("cognates score --language es", "similarWordPairs"),
    targetRate: 300_000,
    buildBodies: (lines) =>
      lines.map(splitPair).map(([foreign, english]) => ({ foreign, english, language: "es" })),
    callLibrary: async (lines) =>
      (await import("@tallygram/cognate-sim")).scoreAll(lines.map(splitPair), { language: "es" }),
  },
  substitutes: {
    ...defineFeature(`substitutes --top ${SUBSTITUTE_COUNT}`, "paragraphs", ARTICLE_TOKEN_COUNT),
    buildBodies: (lines) => lines.map((text) => ({ text, top: SUBSTITUTE_COUNT })),
    callLibrary: async (lines) =>
      (await import("@tallygram/substitutes")).substitutes(joinParagraphs(lines), { top: SUBSTITUTE_COUNT }),
  },
  induce: {
    ...defineFeature(`induce --clusters ${CLUSTER_COUNT}`, "paragraphs", ARTICLE_TOKEN_COUNT),
    buildBodies: (lines) => [{ text: joinParagraphs(lines), clusters: CLUSTER_COUNT }],
    callLibrary: async (lines) =>
      (await import("@tallygram/pos-induce")).induce(joinParagraphs(lines), { clusters: CLUSTER_COUNT }),
  },
  disambiguate: {
    ...defineFeature("disambiguate --dictionary DICTIONARY", "paragraphs", ARTICLE_TOKEN_COUNT),
    buildBodies: (lines, dictionary) => [{ text: joinParagraphs(lines), dictionary }],
    async callLibrary(lines, dictionaryPath) {
      const { readTagDictionary } = await import("@tallygram/tag-disambig/node");
      const { disambiguate } = await import("@tallygram/tag-disambig");
      return disambiguate(joinParagraphs(lines), await readTagDictionary(dictionaryPath));
    },
  },
  wsd: {
    ...defineFeature("wsd", "paragraphs", ARTICLE_TOKEN_COUNT),
    callLibrary: async (lines) => (await import("@tallygram/wsd")).wsdAll(lines),
  },
};
