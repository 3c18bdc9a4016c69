import * as datasets from "@tallygram/datasets";
import { readText } from "@tallygram/io";
import { estimateFromText, Substitutor } from "@tallygram/substitutes";
import { type DisambiguateOptions, disambiguate, TagDictionary } from "@tallygram/tag-disambig";
import { DICTIONARY_REDUCTION, TURKISH } from "../published/slides.ts";
import type { Table } from "../results.ts";
import { compareAccuracies, computeSum, type OutcomesBySystem } from "../scores.ts";
import type { Workspace } from "../workspace.ts";

const TREEBANKS = ["EWT", "GUM"];
const SYSTEMS: Record<string, DisambiguateOptions> = {
  "Plain EM": { reduction: false },
  Voting: { method: "vote" },
  "HMM with reduction": { method: "hmm" },
};

interface Evaluation {
  tokenCount: number;
  /** The expected accuracy, in percent, of a random tag from the dictionary. */
  randomAccuracy: number;
  outcomesBySystem: Record<string, boolean[]>;
}

/**
 * Evaluates `SYSTEMS` on the tokens of `testSet` that have at least `minTagCount` tags. A token's first tag is the
 * gold label. The dictionary, which is built from `dictionarySet`, does not preserve that order.
 */
async function evaluateSystems(
  testSet: datasets.TokenRows,
  dictionarySet: datasets.TokenRows,
  minTagCount: number,
  substitutor?: Substitutor,
): Promise<Evaluation> {
  const dictionary = new TagDictionary(dictionarySet.flat().map(([word, ...tags]) => [word, tags]));
  const tokens = testSet.flat();
  const indices = [...tokens.keys()].filter((index) => tokens[index].length > minTagCount);
  const outcomesBySystem: Record<string, boolean[]> = {};
  for (const [name, options] of Object.entries(SYSTEMS)) {
    const sentences = await disambiguate(datasets.getWordColumn(testSet), dictionary, {
      substitutor,
      ...options,
    });
    const tags = sentences.flatMap((sentence) => sentence.tags);
    outcomesBySystem[name] = indices.map((index) => tags[index] === tokens[index][1]);
  }
  const probabilities = indices.map((index) => 1 / (dictionary.getTags(tokens[index][0])?.length ?? 1));
  const tokenCount = indices.length;
  return { tokenCount, randomAccuracy: (100 * computeSum(probabilities)) / tokenCount, outcomesBySystem };
}

function compareSystems(
  evaluations: (Evaluation | undefined)[],
  reference: string,
): Pick<Table, "rows" | "reference"> {
  const outcomes: OutcomesBySystem = {};
  for (const name in SYSTEMS)
    outcomes[name] = evaluations.map((evaluation) => evaluation?.outcomesBySystem[name]);
  const tokenRow = ["Tokens", ...evaluations.map((evaluation) => evaluation?.tokenCount)];
  const randomRow = ["Random", ...evaluations.map((evaluation) => evaluation?.randomAccuracy)];
  return compareAccuracies(outcomes, reference, tokenRow, randomRow);
}

/** Measures unsupervised tagging with a dictionary, on English tags and Turkish morphological analyses. */
export async function* runSuite({ dataDirectory }: Workspace): AsyncIterable<Table> {
  const englishEvaluations = await datasets.readAvailable(dataDirectory, TREEBANKS, async (name) => {
    async function readSplits(...splits: string[]): Promise<datasets.TokenRows> {
      const sentences = await datasets.readTreebankSplits(dataDirectory, name, ...splits);
      return sentences.map(({ words }) => words.map(({ form, xpos }) => [form, xpos]));
    }
    return evaluateSystems(await readSplits("test"), await readSplits("train", "dev", "test"), 1);
  });
  yield {
    title: "Tagging with a dictionary: accuracy (%)",
    method: "Penn tags on each test set, with a dictionary built from the complete treebank.",
    columns: ["System", ...TREEBANKS],
    ...compareSystems(englishEvaluations, "HMM with reduction"),

    published: DICTIONARY_REDUCTION,
  };

  const rawSentences = (await datasets.readRawSentences(dataDirectory, "tr")) ?? [];
  const substitutor = new Substitutor(estimateFromText(rawSentences, { minWordCount: 2 }));
  const files = await datasets.listMultilingualFiles(dataDirectory, "turkish-morphology");
  const testFiles = files.filter(({ name }) => !name.endsWith("dev"));
  const turkishEvaluations = await Array.fromAsync(testFiles, async ({ path }) => {
    const sentences = datasets.parseTrmor(await readText(path));
    return evaluateSystems(sentences, sentences, 2, substitutor);
  });
  yield {
    title: "Turkish parses: accuracy (%)",
    method:
      "Ambiguous tokens. The dictionary has each file's candidate analyses, and the language model is of news text.",
    columns: ["System", ...testFiles.map(({ name }) => name)],
    ...compareSystems(turkishEvaluations, "Voting"),

    published: TURKISH,
  };
}
