import { dot, line, plot, ruleX } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { isScore, type Table } from "../results.ts";

/** Plots each row as a line with its confidence intervals, as inline SVG. Returns `""` without two x values. */
export function renderChart({ rows, curves }: Table): string {
  if (!curves || curves.at.length < 2) return "";
  const points = rows.flatMap(([name, ...cells]) =>
    curves.at.flatMap((x, index) => {
      const cell = cells[index];
      if (isScore(cell)) return { name, x, y: cell.value, low: cell.low, high: cell.high };
      return typeof cell === "number" ? { name, x, y: cell, low: cell, high: cell } : [];
    }),
  );
  return plot({
    document: parseHTML("<!doctype html><html></html>").document,
    width: 520,
    height: 340,
    ariaLabel: `${curves.y} against ${curves.x.toLowerCase()}`,
    x: { type: curves.isLinear ? "linear" : "log", label: curves.x },
    y: { grid: true, label: curves.y },
    color: { legend: true },
    marks: [
      ruleX(points, { x: "x", y1: "low", y2: "high", stroke: "name", strokeOpacity: 0.5 }),
      line(points, { x: "x", y: "y", stroke: "name" }),
      dot(points, { x: "x", y: "y", fill: "name", r: 2.5 }),
    ],
  }).outerHTML;
}
