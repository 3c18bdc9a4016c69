import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_NORMALIZATION, normalizeToken } from "@tallygram/core/internal";
import { splitSentences } from "@tallygram/datasets";
import { buildArgs, measureMedian, parseOutputNumber, runProcess, type Timing } from "../measure.ts";
import type { Workspace } from "../workspace.ts";

const MODEL_FILE_NAME = "kenlm.probing";

/** Yields the corpus tokenized and normalized as `count` does it, because KenLM has no tokenizer. */
async function* tokenizeCorpus(workspace: Workspace): AsyncIterable<string> {
  for await (const text of workspace.readCorpus()) {
    const lines = splitSentences(text).map((tokens) => `${tokens.join(" ")}\n`);
    yield normalizeToken(lines.join(""), DEFAULT_NORMALIZATION);
  }
}

async function buildModel(workspace: Workspace, binDirectory: string, modelPath: string): Promise<Timing> {
  const stdinPath = await workspace.buildIfMissing("corpus.tokens", (path) =>
    writeFile(path, tokenizeCorpus(workspace)),
  );
  const arpaPath = workspace.getPath("kenlm.arpa");
  const command = buildArgs`${join(binDirectory, "lmplz")} -o 5 -S 6G -T ${workspace.options.work} --discount_fallback --skip_symbols`;
  const estimation = await runProcess(command, { stdinPath, stdoutPath: arpaPath });
  const conversion = await runProcess([join(binDirectory, "build_binary"), "probing", arpaPath, modelPath]);
  await rm(arpaPath);
  return {
    seconds: estimation.seconds + conversion.seconds,
    peakMegabytes: Math.max(estimation.peakMegabytes ?? 0, conversion.peakMegabytes ?? 0),
  };
}

/** Rebuilds KenLM's 5-gram probing model of the corpus. The time excludes tokenization. */
export function timeKenlmBuild(workspace: Workspace, binDirectory: string): Promise<Timing> {
  return workspace.rebuild(MODEL_FILE_NAME, (path) => buildModel(workspace, binDirectory, path));
}

/** Returns the median seconds to score the tokenized lines of `text`, excluding model loading and vocabulary lookup. */
export async function timeKenlmQueries(
  workspace: Workspace,
  binDirectory: string,
  text: string,
): Promise<number> {
  const modelPath = await workspace.buildIfMissing(MODEL_FILE_NAME, (path) =>
    buildModel(workspace, binDirectory, path),
  );
  const command = [join(binDirectory, "kenlm_benchmark"), "-m", modelPath];
  const textPath = await workspace.writeFile("kenlm.txt", text);
  const idsPath = workspace.getPath("kenlm.ids");
  await runProcess([...command, "-v"], { stdinPath: textPath, stdoutPath: idsPath });
  return measureMedian(3, async () => {
    const run = await runProcess([...command, "-q", "-t", "1"], { stdinPath: idsPath });
    return parseOutputNumber(run, /Excluding load, CPU: \S+ Wall: (\S+)/);
  });
}
