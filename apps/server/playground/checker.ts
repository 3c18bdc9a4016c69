import type { Finding } from "@tallygram/proofread";
import {
  callApi,
  createBarChart,
  createButton,
  createElement,
  formatPercent,
  getElement,
  onSubmit,
} from "./dom.ts";

const MAX_PATTERNS = 4;
/** The underscore that marks the gap in an evidence pattern. */
const GAP = /(?<!\S)_(?!\S)/;
const editor = getElement<HTMLTextAreaElement>("text");
const details = getElement("details");

/** Shows the suggestions and the evidence of a finding in `checkedText`. */
function showDetails(finding: Finding, checkedText: string): void {
  const { found, offset, length, suggestions, evidence, confidence, rule } = finding;
  const fixButtons = suggestions.map((suggestion) =>
    createButton("", `Use “${suggestion}”`, () => {
      // After an edit the offsets are stale, so the text is only checked again.
      if (editor.value === checkedText) editor.setRangeText(suggestion, offset, offset + length, "select");
      editor.focus();
      editor.form?.requestSubmit();
    }),
  );
  const charts = evidence
    .slice(0, MAX_PATTERNS)
    .map(({ pattern, counts }) =>
      createBarChart(
        Object.entries(counts).map(([word, count]) => [pattern.replace(GAP, () => word), count]),
      ),
    );
  details.replaceChildren(
    createElement("h3", "", `“${found}”: ${rule}, ${formatPercent(confidence)}`),
    createElement("p", "fixes", ...fixButtons),
    createElement(
      "p",
      "",
      charts.length > 0 ? "How often each was seen:" : "Neither was seen in this context.",
    ),
    ...charts,
  );
  fixButtons[0].focus();
}

onSubmit("check", async () => {
  const text = editor.value;
  details.replaceChildren();
  const { findings } = await callApi<{ findings: Finding[] }>("check", { text });
  if (findings.length === 0) return ["Nothing found."];
  const paragraph = createElement("p", "marked");
  let previousEnd = 0;
  for (const finding of findings) {
    const button = createButton("finding", finding.found, () => showDetails(finding, text));
    paragraph.append(text.slice(previousEnd, finding.offset), button);
    previousEnd = finding.offset + finding.length;
  }
  paragraph.append(text.slice(previousEnd));
  return [paragraph];
});
