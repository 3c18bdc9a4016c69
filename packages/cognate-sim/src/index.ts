import { loadOnFirstCall } from "@tallygram/core/internal";

export { type Link, type SentencePair, translationsOf } from "./bitext/translations.ts";
export { type FalseFriend, falseFriends } from "./false-friends.ts";
export { find } from "./find.ts";
export { type CognateModel, decodeModel, encodeModel, readModel, sharedModel, writeModel } from "./model.ts";
export { type Explanation, explain, type Similarity, score, scoreAll } from "./predict.ts";
export type { BitextOptions, FindOptions, Language, ScoreOptions, TrainOptions, WordPair } from "./spec.ts";
export type { TrainResult } from "./train/train.ts";

/**
 * Trains a model from translations. The labels are derived: among the words that are spelled like a foreign word,
 * its translations are cognates and the others are false friends.
 * @param translations Pairs of a foreign word and an English one.
 * @param options `cutoff`, `maxWeights`, `seed` and `onProgress`.
 * @throws {TallygramError} `BAD_ARGUMENT` for an invalid argument or option; `BAD_INPUT` for under 10 cognates.
 */
export const trainCognates = loadOnFirstCall(async () => (await import("./train/train.ts")).trainCognates);
