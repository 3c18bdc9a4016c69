// The components for comparing systems. They take normalized spellings, as `normalizeSpelling` returns them.

export { SYSTEMS, type System } from "./baselines/systems.ts";
export { CandidateIndex } from "./candidates.ts";
export { applyCompetitionPenalty } from "./model.ts";
export { buildLexicon, type Examples, generateTriples, type Lexicon, type Triple } from "./train/examples.ts";
export { trainOnExamples } from "./train/train.ts";
