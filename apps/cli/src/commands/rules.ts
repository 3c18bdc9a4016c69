import { listRules } from "@tallygram/proofread/internal";
import { sharedModel } from "@tallygram/word-choice";
import { createModelFlag, defineCommand, JSON_OUTPUT } from "../command.ts";
import { printResults } from "../output.ts";

const FLAGS = { model: createModelFlag("word-choice"), json: JSON_OUTPUT };

export default defineCommand(FLAGS, async (options) => {
  await printResults(listRules(await sharedModel(options.model)), options, ({ rule }) => rule);
});
