import { CandidateIndex } from "@tallygram/cognate-sim/experiments";
import { normalizeSpelling, scoreAll, type WordPair } from "@tallygram/cognate-sim/internal";
import { readDictionary } from "@tallygram/cognate-sim/node/internal";
import { buildArgs, measureWarmSeconds, type Timing } from "../measure.ts";
import { measureRapidfuzzSearch } from "../peers/rapidfuzz.ts";
import { buildTimingGrid, type Cell, type Table } from "../results.ts";
import { getMusePath, loadDictionarySplit } from "../tasks/cognate-data.ts";
import type { Workspace } from "../workspace.ts";

const WORD_COUNT = 50_000;

async function measureCandidateSearch(workspace: Workspace): Promise<Table> {
  const pairs = await readDictionary(getMusePath(workspace.dataDirectory, "es"));
  const [foreignWords, englishWords] = [0, 1].map((column) => {
    const words = new Set(pairs.map((pair) => normalizeSpelling(pair[column])));
    return [...words].filter((word) => /^\S+$/.test(word)).slice(0, WORD_COUNT);
  });
  const listPaths = [
    await workspace.writeFile("foreign.txt", foreignWords.join("\n")),
    await workspace.writeFile("english.txt", englishWords.join("\n")),
  ];
  let candidateCount = 0;
  const seconds = await measureWarmSeconds(async () => {
    const index = await CandidateIndex.create(englishWords);
    candidateCount = 0;
    for (const [, words] of index.search(foreignWords)) candidateCount += words.length;
  });
  const { rapidfuzz } = workspace.options.peers;
  const [peerSeconds, peerCount] = rapidfuzz ? await measureRapidfuzzSearch(rapidfuzz, listPaths) : [];
  const rows: Cell[][] = [
    ["rapidfuzz cdist", peerSeconds, peerCount, ""],
    ["Library, candidates alone", seconds, candidateCount, ""],
  ];
  const args = ["cognates", "find", ...listPaths];
  const stdoutPath = workspace.getPath("candidates.txt");
  for (const flags of ["--threads 1", "--language es --threads 1", "--language es --threads 2"]) {
    const run = await workspace.runCli([...args, ...flags.split(" ")], { stdoutPath });
    rows.push([`cognates find ${flags}`, run.seconds, "", run.peakMegabytes]);
  }
  return {
    title: "Candidate search",
    method: `${WORD_COUNT} Spanish words against as many English words, with LCSR >= 0.58, in one thread. The command also scores, sorts and prints.`,
    columns: ["Program", "Seconds", "Candidates", "Peak MB"],
    rows,
  };
}

async function measureScoring(workspace: Workspace): Promise<Table> {
  const { english, triples } = (await loadDictionarySplit(workspace.dataDirectory, "es")).training;
  const pairs = triples.flatMap(({ foreign, cognates, falseFriends }) =>
    [...cognates, ...falseFriends].map((id): WordPair => [foreign, english[id]]),
  );
  const lines = pairs.map((pair) => pair.join("\t"));
  const inputPath = await workspace.writeLines("pairs.tsv", lines);
  const args = buildArgs`cognates score --language es`;
  const stdoutPath = workspace.getPath("scores.txt");
  const batchRun = await workspace.runCli([...args, "--json", "--input", inputPath], { stdoutPath });
  const singleRun = await workspace.runCli([...args, "noche night"]);
  const librarySeconds = await measureWarmSeconds(() => scoreAll(pairs, { language: "es" }));
  return {
    title: "Trained scoring",
    method: `${pairs.length} Spanish candidates, in one thread.`,
    columns: ["Interface", "Pairs a second", "Seconds for one pair"],
    rows: [
      ["Library, warm", pairs.length / librarySeconds, ""],
      ["Command, from a cold start", pairs.length / batchRun.seconds, singleRun.seconds],
    ],
  };
}

/** Measures the speed of cognate search, scoring and training. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  yield measureCandidateSearch(workspace);
  yield measureScoring(workspace);
  const args = ["cognates", "train", "--model", workspace.getPath("cognates.model")];
  const runs: Record<string, Timing> = {};
  for (const language of ["fr", "de", "ru"])
    runs[language] = await workspace.runCli([...args, getMusePath(workspace.dataDirectory, language)]);
  yield {
    title: "cognates train",
    method: "On a complete MUSE dictionary.",
    ...buildTimingGrid("Language", runs),
  };
}
