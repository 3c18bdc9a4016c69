import { formatInteger, printResults, sanitizeForTerminal } from "./output.ts";
import { openCounts } from "./store.ts";

/** Prints the sizes and the settings of the store or pack at `path`. */
export async function printStoreSummary(path: string | undefined, json?: boolean): Promise<void> {
  await using counts = await openCounts(path);
  const { manifest, fingerprint, bytes = 0, tags, taggedManifest } = counts;
  const { format, order, tokens, minCounts, normalisation, ngrams: byOrder, imported } = manifest;
  const { ngrams } = fingerprint;
  const tagged = taggedManifest?.ngrams.reduce((sum, count) => sum + count);
  const sizes = { ngrams, bytes, order, byOrder, minCounts, tokens };
  const summary = { ...sizes, normalisation, format, tagged, tags, imported };

  const { clitics, negation, hyphens } = imported?.splits ?? {};
  const splitExamples = [clitics && "it 's", negation && `do ${negation}`, hyphens && "well - known"];
  const { tokenized, foldCase, foldDigits } = normalisation;
  const foldingText = `${foldCase ? "lower-cased" : "case kept"}, digits ${foldDigits ? "folded to 0" : "kept"}`;
  const storedCount = ngrams + (manifest.tagged ? (tagged ?? 0) : 0);
  const bytesPerNgram = storedCount > 0 ? ` (${(bytes / storedCount).toFixed(2)} an n-gram)` : "";
  const thresholds = minCounts.map((minCount) => (minCount > 1 ? ` (seen ${minCount} times or more)` : ""));
  const rows = [
    ["n-grams", formatInteger(ngrams)],
    ...byOrder.map((count, index) => [`  order ${index + 1}`, formatInteger(count) + thresholds[index]]),
    ["tagged", tags && formatInteger(tagged ?? 0)],
    ["tags", tags && sanitizeForTerminal(tags.filter((tag) => !tag.includes("+", 1)).join(" "))],
    ["bytes", formatInteger(bytes) + bytesPerNgram],
    ["tokens", formatInteger(tokens)],
    ["text", tokenized ? "tokenised already, taken as written" : foldingText],
    ["splits", splitExamples.filter(Boolean).join(", ") || undefined],
    ["format", format],
  ];
  const lines = rows.flatMap(([name, value]) => (value === undefined ? [] : `${name}`.padEnd(12) + value));
  await printResults([summary], { json }, () => lines.join("\n"));
}
