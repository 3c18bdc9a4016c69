import { escapeMarkup } from "@tallygram/core/internal";
import type { Cell, Grid, Published, Results, SuiteResult, Table } from "../results.ts";
import { formatCell, isScore } from "../results.ts";
import { renderChart } from "./chart.ts";

const STYLE = `
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 80rem; margin: 2rem auto; padding: 0 1rem; }
  p { max-width: 48rem; }
  nav { display: flex; flex-wrap: wrap; gap: 0 1rem; }
  h2 { border-top: 2px solid #8886; padding-top: 1rem; margin-top: 2.5rem; }
  .side-by-side { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: start; }
  .side-by-side > * { max-width: 100%; overflow-x: auto; }
  aside { background: #8881; padding: 0 1rem; border-radius: 0.5rem; }
  aside p { max-width: 30rem; font-size: 0.9rem; }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid #8884; text-align: right; vertical-align: top; }
  th:first-child, td:first-child { text-align: left; }
  small { display: block; font-size: 0.75rem; font-weight: normal; opacity: 0.75; white-space: nowrap; }
  figure { margin: 0; }`;

const DATA_DESCRIPTIONS = {
  sample: "This run had no data directory, and used a small sample from npm packages.",
  given: "This run used a data directory.",
};
const MIN_DISPLAYED_P_VALUE = 0.001;

const renderElement = (tag: string, text: string): string => `<${tag}>${escapeMarkup(text)}</${tag}>`;

function renderCell(cell: Cell): string {
  if (!isScore(cell)) return renderElement("td", formatCell(cell));
  const { low, high, p, items } = cell;
  const notes = [`${low.toPrecision(3)} to ${high.toPrecision(3)}`];
  if (p !== undefined)
    notes.push(p < MIN_DISPLAYED_P_VALUE ? `p < ${MIN_DISPLAYED_P_VALUE}` : `p = ${p.toFixed(3)}`);
  const notesHtml = notes.map((note) => renderElement("small", note)).join("");
  return `<td title="${formatCell(items)} items">${formatCell(cell)}${notesHtml}</td>`;
}

/** Each column of a published table is marked with whether its test set is the same as the benchmark's. */
function renderGrid({ columns, rows }: Grid, sameTests?: string[]): string {
  const headers = columns.map((name, index) => {
    const note = sameTests?.includes(name) ? "same test" : "other data";
    return `<th>${escapeMarkup(name)}${sameTests && index > 0 ? renderElement("small", note) : ""}</th>`;
  });
  const lines = [headers, ...rows.map((cells) => cells.map(renderCell))];
  return `<table>\n${lines.map((cells) => `<tr>${cells.join("")}</tr>`).join("\n")}\n</table>`;
}

function renderPublished(published: Published): string {
  const { source, differences, sameTests = [] } = published;

  return `<aside>${renderElement("h4", `Published: ${source}`)}${renderGrid(published, sameTests)}${renderElement("p", differences)}</aside>`;
}

function renderTable(table: Table): string {
  const { title, method, reference, published } = table;
  const parts = [
    `<div>${renderGrid(table)}</div>`,
    renderChart(table),
    published ? renderPublished(published) : "",
  ];
  const referenceNote = reference ? ` Each p-value compares with "${reference}".` : "";
  return `${renderElement("h3", title)}\n${renderElement("p", method + referenceNote)}\n<div class="side-by-side">${parts.join("\n")}</div>`;
}

function renderSuite({ suite, tables, skipped }: SuiteResult): string {
  const skippedNote = skipped ? renderElement("p", `Skipped: ${skipped}`) : "";
  return [`<h2 id="${suite}">${suite}</h2>`, ...tables.map(renderTable), skippedNote].join("\n");
}

/** Renders the results as a self-contained HTML page with no scripts. */
export function renderReport({ date, machine, data, suites }: Results): string {
  const gigabytes = Math.round(machine.memoryBytes / 2 ** 30);
  const links = suites.map(
    ({ suite, tables }) => `<a href="#${suite}">${suite}${tables.length === 0 ? " (skipped)" : ""}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Tallygram benchmarks</title>
<style>${STYLE}</style>
<h1>Tallygram benchmarks</h1>
${renderElement("p", `${date}. ${machine.cpu}, ${machine.cores} cores, ${gigabytes} GB, Node ${machine.node}. ${DATA_DESCRIPTIONS[data]}`)}
<p>Under each score is its 95% confidence interval: Wilson's for a proportion, which assumes independent items, and a
jackknife interval for any other measure. Each p-value is from McNemar's exact test on the same items.</p>
<nav>${links.join("\n")}</nav>
${suites.map(renderSuite).join("\n")}
</html>
`;
}
