import { trainNet } from "@tallygram/context-net/node";
import { TRAIN_OPTIONS as NET_OPTIONS, TEXTS } from "@tallygram/context-net/spec";
import { createScanner, PARAGRAPH_BREAK, throwError } from "@tallygram/core/internal";
import { pickOptions, validateOptions, validateValue } from "@tallygram/core/internal/schema";
import { buildConfusionMatrix, excludeAntonyms } from "../channel-model.ts";
import { PREPOSITIONS } from "../confusion-sets.ts";
import { loadDefaultCounts } from "../default-counts.ts";
import { normalizeWord, tokenizePhrase } from "../gaps.ts";
import { WordChoiceModel } from "../model.ts";
import type { ConfusionSet, FeatureKind, SetSpec } from "../model-data.ts";
import { TRAIN_OPTIONS, type TrainOptions } from "../spec.ts";
import { type Calibration, calibrateSets } from "../train/calibrate-sets.ts";
import { fitBlends } from "../train/fit-blend.ts";
import { fitSuperlms } from "../train/fit-superlm.ts";
import { type HeldOutData, prepareHeldOutData } from "../train/held-out-data.ts";

/** The result of `trainWordChoice`. */
export interface TrainResult {
  model: WordChoiceModel;
  /** The calibration of each set, in the order of the `sets` option. */
  calibrations: Calibration[];
}

type Texts = AsyncIterable<string> | Iterable<string>;

const MAX_HELD_OUT_LENGTH = 20_000_000;
const SENTENCES_PER_BLOCK = 5;
/** When a network is trained, one in this many blocks is held out. */
const HELD_OUT_INTERVAL = 8;

/** Moves one in `interval` blocks of sentences to `heldOut`, and yields the rest with one sentence per paragraph. */
async function* splitOffHeldOut(
  texts: Texts,
  heldOut: string[],
  interval: number,
  tokenized: boolean,
): AsyncIterable<string> {
  let sentenceCount = 0;
  let heldOutLength = 0;
  for await (const text of texts) {
    const starts: number[] = [];
    for (const scanner = createScanner(text, { tokenized }); scanner.next();)
      if (scanner.opensSentence) starts.push(scanner.start);
    const remainder: string[] = [];
    for (const [index, start] of starts.entries()) {
      const sentence = text.slice(start, starts[index + 1]) + (tokenized ? "\n" : PARAGRAPH_BREAK);
      const block = Math.floor(sentenceCount++ / SENTENCES_PER_BLOCK);
      const isHeldOut = block % interval === interval - 1 && heldOutLength < MAX_HELD_OUT_LENGTH;
      (isHeldOut ? heldOut : remainder).push(sentence);
      if (isHeldOut) heldOutLength += sentence.length;
    }
    yield remainder.join("");
  }
}

function createSet(spec: SetSpec, tokenized: boolean): ConfusionSet {
  const members = spec.members.map((member) => normalizeWord(tokenizePhrase(member, tokenized)));
  const isPrepositionSet =
    members.length === PREPOSITIONS.length && PREPOSITIONS.every((word) => members.includes(word));
  const names = members.map((member) => member.replaceAll(" ", "_")).sort();
  const id = isPrepositionSet ? "preposition" : `confusable/${names.join("-")}`;
  const { slips = new Float32Array(0), nativeSlips } = spec;
  return { id, members, slips, nativeSlips: nativeSlips && { ...nativeSlips }, margin: null };
}

/** Derives each missing confusion matrix from the members' frequencies, and removes antonyms from every matrix. */
function completeConfusionMatrices({ model, groups }: HeldOutData, specs: readonly SetSpec[]): void {
  const { sets, net } = model;
  const observedBySet = new Map(groups.map(({ setIndex, observed }) => [setIndex, observed]));
  for (const [setIndex, set] of sets.entries()) {
    const frequencies = set.members.map((member, memberIndex) =>
      net
        ? Math.exp(net.priors[net.getTargetId(member) as number])
        : (observedBySet.get(setIndex)?.filter((observed) => observed === memberIndex).length ?? 0),
    );
    const matrix = set.slips.length > 0 ? set.slips : buildConfusionMatrix(frequencies, specs[setIndex]);
    set.slips = excludeAntonyms(matrix, set.members);
    for (const language in set.nativeSlips)
      set.nativeSlips[language] = excludeAntonyms(set.nativeSlips[language], set.members);
  }
}

function validateFeatures(features: readonly FeatureKind[], learner: string): void {
  const isBlend = learner === "blend";
  const isValid = isBlend
    ? features.includes("ngm") && !features.includes("lex")
    : features.length > 0 && !features.includes("lm");
  const expected = isBlend ? "ngm, with optional net and lm," : "one or more of ngm, lex and net";
  if (!isValid)
    throwError(`\`features\` must be ${expected} when \`learner\` is ${learner}; received "${features}".`);
}

/**
 * Trains a model to choose among the members of each set. Every occurrence of a member in `texts` is a labeled example.
 * @param texts Well-edited text in any language.
 * @param options `sets` is required. The `/spec` entry's `TRAIN_OPTIONS` describes each option.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_INPUT` if the text has too few
 * occurrences, or if `features` has `lm` and `counts` include the text.
 */
export async function trainWordChoice(texts: Texts, options: TrainOptions): Promise<TrainResult> {
  validateValue("texts", texts, TEXTS);
  validateOptions(options, TRAIN_OPTIONS);
  validateValue("sets", options.sets, TRAIN_OPTIONS.sets);
  const { learner = TRAIN_OPTIONS.learner.default, tokenized = false, seed = 1, heldOut } = options;
  const features = [...(options.features ?? TRAIN_OPTIONS.features.default ?? [])];
  validateFeatures(features, learner);
  const sources = options.counts ?? [await loadDefaultCounts()];
  if (sources.length === 0) throwError("`counts` must have at least one store or pack.");
  const sets = options.sets.map((spec) => createSet(spec, tokenized));

  const heldOutSentences: string[] = [];
  let { net } = options;
  if (!net && features.includes("net")) {
    const netTexts =
      heldOut === undefined ? splitOffHeldOut(texts, heldOutSentences, HELD_OUT_INTERVAL, tokenized) : texts;
    const memberLists = sets.map(({ members }) => members);
    net = await trainNet(netTexts, memberLists, pickOptions(options, NET_OPTIONS));
  } else if (heldOut === undefined) {
    // With no network to train, all text is held out, and reading stops at `MAX_HELD_OUT_LENGTH`.
    for await (const remainder of splitOffHeldOut(texts, heldOutSentences, 1, tokenized))
      if (remainder !== "") break;
  }

  const model = await WordChoiceModel.load({ tokenized, sets, net, scorers: [] });
  const heldOutText = heldOut ?? heldOutSentences.join("");
  const datasets: HeldOutData[] = [];
  for (const source of sources) {
    const data = await prepareHeldOutData(model, source, heldOutText, seed);
    const scorer = await (learner === "blend"
      ? fitBlends(data, features.includes("lm"))
      : fitSuperlms(data, learner, features));
    model.data.scorers.push({ counts: source.fingerprint, ...scorer });
    datasets.push(data);
  }
  completeConfusionMatrices(datasets[0], options.sets);
  return { model, calibrations: await calibrateSets(datasets[0]) };
}
