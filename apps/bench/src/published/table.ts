import { type Published, splitCells } from "../results.ts";

/** Parses `text`, a header and rows with `|` between cells. Numbers stay strings, to keep their printed precision. */
export function parsePublishedTable(source: string, differences: string, text: string): Published {
  const [columns, ...rows] = text.split("\n").map(splitCells);
  return { source, differences, columns, rows };
}
