// SUPERLM (Bergsma 2010, section 3.3.1), with the LEX features of section 5.4.1 and the network's scores.
// The feature vector is each member's 14 counts, each member's network score, 14 boundary flags, and the lexicon.
import { CONTEXT_RADIUS, NO_WORD, SPANS, WINDOW_SIZE } from "@tallygram/core/internal";
import { extractCountFeatures, extractLexicalFeatures, type FeatureCallback } from "../features.ts";
import type { FeatureKind } from "../model-data.ts";
import type { GapFeatures } from "./gap-features.ts";

export function getNetFeatureIndex(member: number, memberCount: number): number {
  return memberCount * SPANS.length + member;
}

/** Calls `onFeature` by ascending index. `windows` are those of the gap's group, encoded with `WORD_HASHER`. */
type SuperlmExtractor = (features: GapFeatures, windows: Uint32Array, onFeature: FeatureCallback) => void;

export function createSuperlmExtractor(
  kinds: readonly FeatureKind[],
  lexicon: Uint32Array,
): SuperlmExtractor {
  const indicesByHash = new Map(Array.from(lexicon, (hash, index) => [hash, index]));
  return ({ gapIndex, baseScores, countTable, tableOffset }, windows, onFeature) => {
    const memberCount = baseScores.length;
    const firstFlag = getNetFeatureIndex(memberCount, memberCount);
    if (kinds.includes("ngm")) extractCountFeatures(countTable, tableOffset, memberCount, onFeature);
    for (let member = 0; kinds.includes("net") && member < memberCount; member++)
      onFeature(getNetFeatureIndex(member, memberCount), baseScores[member]);
    const center = gapIndex * WINDOW_SIZE + CONTEXT_RADIUS;
    SPANS.forEach(({ left, right }, span) => {
      const crossesStart = left > 0 && windows[center - left] === NO_WORD;
      const crossesEnd = right > 0 && windows[center + right - 1] === NO_WORD;
      if (crossesStart || crossesEnd) onFeature(firstFlag + span, 1);
    });
    if (lexicon.length === 0) return;
    const hashes = extractLexicalFeatures(windows, gapIndex);
    const indices = hashes.flatMap((hash) => indicesByHash.get(hash) ?? []);
    for (const index of indices.sort((a, b) => a - b)) onFeature(firstFlag + SPANS.length + index, 1);
  };
}
