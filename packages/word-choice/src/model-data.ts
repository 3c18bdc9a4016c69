// The contents of a model file. Property names are part of the file format.
import type { NetData } from "@tallygram/context-net";
import type { Fingerprint } from "@tallygram/core/internal";
import type { ModelData as SvmData } from "@tallygram/svm/internal";

/** `matrix[intended * memberCount + observed]` is the relative rate of writing one member for another. Typical is 1. */
export type ConfusionMatrix = Float32Array;

/** A set of words or phrases that writers confuse. */
export interface ConfusionSet {
  /** The rule id of its findings. */
  id: string;
  /** Each member's tokens, separated by spaces. */
  members: readonly string[];
  /** The confusion matrix. */
  slips: ConfusionMatrix;
  /** The confusion matrix for writers of each first language, by language code. */
  nativeSlips?: Record<string, ConfusionMatrix>;
  /** The additional log odds that a finding needs. Null disables an imprecise set in `proofread`, but not `choose`. */
  margin: number | null;
}

/** A confusion set to train. Without `slips`, the confusion matrix is derived from the members' frequencies. */
export interface SetSpec extends Partial<Pick<ConfusionSet, "slips" | "nativeSlips">> {
  members: readonly string[];
  /** Only the first member is ever written in error for the others. */
  oneWay?: boolean;
  /** The likelihood of confusing the members, relative to that of homophones. Default: 1. */
  similarity?: number;
}

/** The SUPERLM of one set. The SVM's labels are member indices. */
export interface Superlm {
  svm: SvmData;
  /** The hash of each LEX feature. */
  lexicon: Uint32Array;
}

/** Log n-gram counts, context words, the network's log-probability, or a language model's. */
export type FeatureKind = "ngm" | "lex" | "net" | "lm";

/** Selects a blend's weights: for small sets, for large sets, or for candidates that the network cannot compare. */
export type BlendKind = "few" | "many" | "netless";

/** Weights that all sets share. */
export type BlendScorerData = { blends: Record<BlendKind, Float64Array>; usesLm?: boolean };
/** An SVM for each set, or null for a set with too few examples. */
export type SuperlmScorerData = { superlms: (Superlm | null)[]; features: FeatureKind[] };
/** The weights that were fitted to the count source with the fingerprint `counts`. */
export type ScorerData = { counts: Fingerprint } & (BlendScorerData | SuperlmScorerData);

/** The stored form of a word choice model. Its keys are part of the file format. */
export interface ModelData {
  tokenized: boolean;
  sets: ConfusionSet[];
  net?: NetData;
  scorers: ScorerData[];
}
