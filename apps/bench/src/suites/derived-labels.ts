import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { LANGUAGES, scoreAll } from "@tallygram/cognate-sim/internal";
import { manyToOne } from "@tallygram/core";
import { splitSentences } from "@tallygram/datasets";
import { classifyItAll } from "@tallygram/nonref-it";
import { induce } from "@tallygram/pos-induce";
import { sharedModel as loadSelprefModel } from "@tallygram/selpref-dsp/internal";
import { substitutes } from "@tallygram/substitutes";
import { sharedModel as loadSyntaxModel } from "@tallygram/syntax";
import { disambiguate, TagDictionary } from "@tallygram/tag-disambig";
import { verbTagAll } from "@tallygram/verb-tag";
import { wsdAll } from "@tallygram/wsd";
import { resolvePackageDirectory } from "../data/sample.ts";
import { readNestedCompounds, readSenseExamples, UPOS_BY_WORDNET_POS } from "../data/wordnet.ts";
import type { Cell, Table } from "../results.ts";
import { computeAccuracy, computeWilsonInterval } from "../scores.ts";
import type { BenchmarkInput } from "../sweep/inputs.ts";
import { createBenchmarkInput, loadSampleParagraphs, takeParagraphs } from "../sweep/inputs.ts";
import type { Workspace } from "../workspace.ts";
import { createBracketEvaluator } from "./nc-bracket.ts";
import { extractObjectPairs } from "./selpref.ts";

const TEXT_TOKEN_COUNT = 40_000;
const SUBSTITUTE_TOKEN_COUNT = 5000;
const EXAMPLE_COUNT = 1000;
const CLUSTER_COUNT = 45;

/** The past tense and the participle of an irregular verb, and a regular verb of similar meaning. */
const IRREGULAR_VERBS = `took taken carried, gave given offered, showed shown displayed, wrote written penned,
  began begun started, chose chosen selected, saw seen observed, knew known recognized, drew drawn pulled,
  threw thrown tossed, drove driven pushed, spoke spoken uttered, grew grown increased, fell fallen dropped`
  .split(/,\s+/)
  .map((forms) => forms.split(" "));

/** Matches "it" in contexts where it is always non-referential. */
const NONREFERENTIAL_IT =
  /\bit(?= (?:is|was) (?:true|clear|evident|believed|hoped|necessary|impossible|desirable) (?:that|to) )/;
/** "them" is always referential, so replacing it gives a referential "it". */
const REFERENTIAL_THEM = /\bthem\b/;

const sampleEvenly = <Item>(items: readonly Item[], maxCount: number): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / maxCount) === 0);

async function evaluateTagging(maxCount: number): Promise<boolean[][]> {
  const model = await loadSyntaxModel();
  return Array.fromAsync(Object.entries(UPOS_BY_WORDNET_POS), async ([partOfSpeech, expectedTag]) =>
    sampleEvenly(await readSenseExamples(partOfSpeech), maxCount).map(({ tokens, index }) => {
      const [{ words }] = model.sentences(`${tokens.join(" ")} .`, { tokenized: true });
      return words[index].upos === expectedTag;
    }),
  );
}

/** The form of an irregular verb gives the label of the regular verb that replaces it. */
async function evaluateVerbTags(sentences: readonly string[]): Promise<boolean[]> {
  const allExamples = IRREGULAR_VERBS.flatMap(([past, participle, regular]) => {
    const pattern = new RegExp(`\\b(?:${past}|${participle})\\b`);
    return sentences.flatMap((sentence) => {
      const match = pattern.exec(sentence);
      if (!match) return [];
      return { text: sentence.replace(pattern, regular), offset: match.index, isPast: match[0] === past };
    });
  });
  const examples = sampleEvenly(allExamples, 1.5 * EXAMPLE_COUNT);
  const texts = examples.map(({ text }) => text);
  const results = await verbTagAll(texts, { tokenized: true });
  return examples.flatMap(({ offset, isPast }, index) =>
    results[index].instances
      .filter((verb) => verb.offset === offset)
      .map(({ tag }) => (tag === "VBD") === isPast),
  );
}

function evaluateItClassification(sentences: readonly string[]): Promise<boolean[][]> {
  return Array.fromAsync([NONREFERENTIAL_IT, REFERENTIAL_THEM], async (pattern) => {
    const matches = sentences.filter((sentence) => pattern.test(sentence));
    const examples = sampleEvenly(matches, EXAMPLE_COUNT / 2);
    const texts = examples.map((sentence) => sentence.replace(pattern, "it"));
    return (await classifyItAll(texts, { tokenized: true })).map(({ instances }, index) => {
      const instance = instances.find(({ offset }) => offset === examples[index].search(pattern));
      return instance?.referential === (pattern === REFERENTIAL_THEM);
    });
  });
}

/** Each verb's object must score higher than the object of the pair half the list away. */
async function evaluatePlausibility(paragraphs: string[]): Promise<boolean[]> {
  const model = await loadSelprefModel();
  const pairs = await extractObjectPairs(paragraphs.join("\n\n"));
  return pairs.map(({ verb, noun }, index) => {
    const negativeNoun = pairs[(index + (pairs.length >> 1)) % pairs.length].noun;
    return model.plausible(verb, noun).score > model.plausible(verb, negativeNoun).score;
  });
}

/** Returns the name of each country in `language`, sorted by ISO code. */
async function readCountryNames(language: string): Promise<string[]> {
  const path = join(resolvePackageDirectory("i18n-iso-countries"), "langs", `${language}.json`);
  const namesByCode: Record<string, string | string[]> = JSON.parse(await readFile(path, "utf8")).countries;
  const codes = Object.keys(namesByCode).sort();
  return codes.map((code) => [namesByCode[code]].flat()[0]);
}

/** A country's foreign name must score higher with its own English name than with any other. */
async function evaluateCognates(maxCount: number): Promise<boolean[][]> {
  const englishNames = await readCountryNames("en");
  return Array.fromAsync(LANGUAGES, async (language) =>
    Array.fromAsync((await readCountryNames(language)).slice(0, maxCount), async (name, countryIndex) => {
      const pairs = englishNames.map((englishName): [string, string] => [name, englishName]);
      const results = await scoreAll(pairs, { language });
      const goldScore = results[countryIndex].score;
      return results.every(({ score }, index) => index === countryIndex || score < goldScore);
    }),
  );
}

async function evaluateSenses(maxCount: number): Promise<boolean[]> {
  const examples = sampleEvenly(await readSenseExamples("noun"), maxCount);
  const texts = examples.map(({ tokens }) => tokens.join(" "));
  // The default method reads the WordNet glosses, which contain these test sentences.
  const results = await wsdAll(texts, { method: "non-negative", tokenized: true });
  return examples.map(({ senseKeyPrefix }, index) =>
    results[index].some(({ sense }) => sense.startsWith(senseKeyPrefix)),
  );
}

/** Evaluates the three tasks that use substitute distributions, on about `tokenCount` tokens of `input`. */
async function evaluateSubstituteTasks(input: BenchmarkInput, tokenCount: number): Promise<Cell[][]> {
  const results = await substitutes(takeParagraphs(input.paragraphs, tokenCount).join("\n\n"), { top: 10 });
  const isInTop = results.map(({ word, substitutes }) =>
    substitutes.some((entry) => entry.word === word.toLowerCase()),
  );
  let cumulativeCount = 0;
  const taggedSentences = input.taggedSentences.filter(({ length }) => {
    cumulativeCount += length;
    return cumulativeCount <= tokenCount;
  });
  const sentences = taggedSentences.map((words) => words.map(({ form }) => form));
  const goldTags = taggedSentences.flat().map(({ xpos }) => xpos);
  const induced = await induce(sentences, { clusters: CLUSTER_COUNT });
  const clusters = induced.sentences.flatMap((sentence) => sentence.clusters);
  const correctCount = manyToOne(clusters, goldTags) * goldTags.length;
  const disambiguated = await disambiguate(sentences, new TagDictionary(Object.entries(input.tagDictionary)));
  const isTagCorrect = disambiguated.flatMap(({ tags }) => tags).map((tag, index) => tag === goldTags[index]);
  return [
    ["substitutes: the word is in the top 10", computeAccuracy(isInTop)],
    ["induce: many-to-one with our tagger", computeWilsonInterval(correctCount, goldTags.length)],
    ["disambiguate: agrees with our tagger", computeAccuracy(isTagCorrect)],
  ];
}

/**
 * Scores each task on the sample alone.
 * The labels are derived by rule, so the scores only compare versions of Tallygram.
 */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const input = await createBenchmarkInput(workspace.scaleCount(TEXT_TOKEN_COUNT));
  const paragraphs = workspace.scaleList(await loadSampleParagraphs());
  const sentences = paragraphs.flatMap(splitSentences).map((tokens) => tokens.join(" "));
  const compounds = await readNestedCompounds();
  const maxCount = workspace.scaleCount(EXAMPLE_COUNT);
  const outcomesByTask = {
    "parse: the part of speech of a word in its WordNet example": await evaluateTagging(maxCount),
    "bracket: WordNet's compounds that contain another": await createBracketEvaluator({})(compounds),
    "verb-tag: a regular verb in the place of an irregular one": await evaluateVerbTags(sentences),
    'it: "it is true that" and the like, and "it" in the place of "them"':
      await evaluateItClassification(sentences),
    "plausible: a verb's own object above another's": await evaluatePlausibility(input.paragraphs),
    "cognates: a country's English name is the most alike": await evaluateCognates(maxCount),
    "wsd, channel alone: the category of a noun in its WordNet example": await evaluateSenses(maxCount),
  };
  yield {
    title: "Labels derived by rule: accuracy (%)",
    method:
      "From WordNet, country names and the sample text. These scores detect regressions, and are not comparable with the papers.",
    columns: ["Task", "Accuracy"],
    rows: [
      ...Object.entries(outcomesByTask).map(([task, outcomes]) => [task, computeAccuracy(outcomes)]),
      ...(await evaluateSubstituteTasks(input, workspace.scaleCount(SUBSTITUTE_TOKEN_COUNT))),
    ],
  };
}
