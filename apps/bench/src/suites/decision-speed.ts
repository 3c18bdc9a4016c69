import { DEFAULT_NORMALIZATION, normalizeToken } from "@tallygram/core/internal";
import { decide, PREPOSITIONS } from "@tallygram/word-choice/internal";
import { measureWarmSeconds } from "../measure.ts";
import { timeKenlmQueries } from "../peers/kenlm.ts";
import { computeRatio, formatCell, type Table } from "../results.ts";
import { findPrepositionGaps } from "../tasks/gaps.ts";
import type { Workspace } from "../workspace.ts";

const MAX_DECISION_COUNT = 50_000;

/** Joins `tokens` without sentence boundary markers, and normalizes them. */
const formatContext = (tokens: string[]): string =>
  normalizeToken(tokens.filter((token) => !/^<\/?s>$/.test(token)).join(" "), DEFAULT_NORMALIZATION);

/**
 * A decision needs KenLM to score only the candidate and the four following words,
 * so the left context's time is subtracted.
 */
async function measureKenlmSeconds(
  workspace: Workspace,
  binDirectory: string,
  contexts: { left: string[]; right: string[] }[],
): Promise<number> {
  let fullText = "";
  let leftText = "";
  for (const context of contexts) {
    const [left, right] = [context.left, context.right].map(formatContext);
    fullText += PREPOSITIONS.map((word) => `${left} ${word} ${right}\n`).join("");
    leftText += `${left}\n`.repeat(PREPOSITIONS.length);
  }
  const fullSeconds = await timeKenlmQueries(workspace, binDirectory, fullText);
  return fullSeconds - (await timeKenlmQueries(workspace, binDirectory, leftText));
}

/** Compares the time of one SUMLM preposition decision with KenLM's time to score the same candidates. */
export async function* runSuite(workspace: Workspace): AsyncIterable<Table> {
  const store = await workspace.openStore();
  const gaps = findPrepositionGaps(await workspace.readTestText(), store);
  const positions = gaps.positions.slice(0, MAX_DECISION_COUNT);
  const windows = gaps.encodedText.buildWindows(positions);
  const seconds = await measureWarmSeconds(() => decide(store, windows, gaps.candidateIds));
  const { kenlm } = workspace.options.peers;
  const contexts = positions.map((position) => gaps.encodedText.getContext(position));
  const peerSeconds = kenlm ? await measureKenlmSeconds(workspace, kenlm, contexts) : undefined;
  yield {
    title: "One 34-way SUMLM decision on the corpus's store",
    method: `${formatCell(positions.length)} held-out windows of word ids, in one thread after warm-up.`,
    columns: ["Program", "Microseconds", "Speed against KenLM"],
    rows: [
      ["library", (1e6 * seconds) / positions.length, computeRatio(peerSeconds, seconds)],
      ["KenLM probing", ...(peerSeconds === undefined ? [] : [(1e6 * peerSeconds) / positions.length, 1])],
    ],
  };
}
