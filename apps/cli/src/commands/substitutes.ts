import { schema } from "@tallygram/core/internal/schema";
import {
  formatFastsubsChunks,
  formatJsonChunks,
  loadEnglishSubstitutor,
  type SubstituteOptions,
  type Substitutor,
  streamTokenRows,
} from "@tallygram/substitutes/internal";
import { PREDICT_OPTIONS } from "@tallygram/substitutes/spec";
import { defineCommand } from "../command.ts";
import { readItems } from "../items.ts";
import { loadSubstitutor, SUBSTITUTE_FLAGS } from "../language-model.ts";
import { print, sanitizeForTerminal } from "../output.ts";
import { runWithProgress } from "../progress.ts";

const FLAGS = {
  top: PREDICT_OPTIONS.top,
  fastsubs: { ...schema.boolean("print the output format of fastsubs"), conflicts: ["json"] },
  ...SUBSTITUTE_FLAGS,
};

/** Formats one line for each token, with a blank line after each sentence. */
async function* formatTextChunks(
  texts: string[],
  substitutor: Substitutor,
  options: SubstituteOptions,
): AsyncIterable<string> {
  for await (const rows of streamTokenRows(texts, substitutor, options)) {
    const lines = rows.map(({ token, substituteIds, logProbabilities, sentenceIds, position }) => {
      const entries = Array.from(
        substituteIds,
        (id, rank) => `${substitutor.model.getWord(id)} ${(10 ** logProbabilities[rank]).toPrecision(2)}`,
      );
      const isLastToken = position === sentenceIds.length - 2;
      return sanitizeForTerminal(`${token?.text}:  ${entries.join("  ")}`) + (isLastToken ? "\n\n" : "\n");
    });
    yield lines.join("");
  }
}

export default defineCommand(FLAGS, async (options, args: string[]) => {
  const { top = FLAGS.top.default, threads, tokenized, fastsubs, json } = options;
  const formatChunks = fastsubs ? formatFastsubsChunks : json ? formatJsonChunks : formatTextChunks;
  let substitutor: Substitutor | undefined;
  let lineCount = 0;
  for await (const { items } of readItems(args, options, { keepBlankLines: true })) {
    await runWithProgress(`lines ${lineCount + 1} to ${lineCount + items.length}`, async (reportProgress) => {
      substitutor ??= (await loadSubstitutor(options)) ?? (await loadEnglishSubstitutor());
      // On a terminal, the output itself shows the progress.
      const onProgress = process.stdout.isTTY ? undefined : reportProgress;
      for await (const chunk of formatChunks(items, substitutor, { top, threads, tokenized, onProgress }))
        await print(chunk);
    });
    lineCount += items.length;
  }
});
