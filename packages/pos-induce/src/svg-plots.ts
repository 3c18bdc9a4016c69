import { buildContingencyTable, Counter, escapeMarkup } from "@tallygram/core/internal";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { getPoint } from "./kernel.ts";
import type { Induced } from "./predict.ts";

const LINE_HEIGHT = 16;
const CHARACTER_WIDTH = 7.3;
const MAP = { width: 1100, height: 760, margin: 60 };
const WORDS_PER_CLASS = 8;

function formatSvg(width: number, height: number, title: string, elements: string[]): string {
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="12">`;
  const background = '<rect width="100%" height="100%" fill="white"/>';
  return [root, `<title>${title}</title>`, background, ...elements, "</svg>\n"].join("\n");
}

const formatText = (x: number, y: number, text: string, attributes: string): string =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${escapeMarkup(text)}</text>`;

/** Steps of the golden angle give consecutive labels distinct hues. */
const formatFill = (label: number): string =>
  `fill="hsl(${Math.round((label * 137.5) % 360)},80%,${label % 2 ? 28 : 40}%)"`;

/** Draws a square for each tag and class, whose area is the fraction of the class's tokens that have the tag. */
export async function drawHintonDiagram({ sentences }: Induced, tags: readonly string[]): Promise<string> {
  const labels = sentences.flatMap(({ clusters }) => clusters);
  const rowTags = new Counter(tags).getKeysByCount();
  const findMajorityRow = (counts: Counter<string>): number => rowTags.indexOf(counts.getKeysByCount()[0]);
  const columns = [...buildContingencyTable(labels, tags)].sort(
    (a, b) => findMajorityRow(a[1]) - findMajorityRow(b[1]),
  );
  const left = CHARACTER_WIDTH * Math.max(0, ...rowTags.map(({ length }) => length)) + LINE_HEIGHT;
  const top = 2.5 * LINE_HEIGHT;
  const elements = rowTags.map((tag, row) =>
    formatText(left - 6, top + (row + 0.75) * LINE_HEIGHT, tag, 'text-anchor="end"'),
  );
  for (const [column, [label, tagCounts]] of columns.entries()) {
    const x = left + (column + 0.5) * LINE_HEIGHT;
    elements.push(formatText(4 - top, x + 4, `${label}`, 'transform="rotate(-90)"'));
    const total = tagCounts.values().reduce((sum, count) => sum + count);
    for (const [tag, count] of tagCounts) {
      const y = top + (rowTags.indexOf(tag) + 0.5) * LINE_HEIGHT;
      const side = (LINE_HEIGHT - 1) * Math.sqrt(count / total);
      const corner = `x="${(x - side / 2).toFixed(1)}" y="${(y - side / 2).toFixed(1)}"`;
      const title = `<title>${escapeMarkup(`${tag} in class ${label}: ${count}`)}</title>`;
      elements.push(`<rect ${corner} width="${side.toFixed(1)}" height="${side.toFixed(1)}">${title}</rect>`);
    }
  }
  const width = Math.ceil(left + (columns.length + 1) * LINE_HEIGHT);
  return formatSvg(width, top + (rowTags.length + 1) * LINE_HEIGHT, "Tags by class", elements);
}

/** Returns the coordinates of `vectors` on each of their first two principal components, scaled to [0, 1]. */
function projectToPlane(vectors: Float32Array[]): number[][] {
  if (vectors.length === 0) return [[], []];
  const centered = new Matrix(vectors.map((vector) => [...vector])).center("column");
  const covariance = centered.transpose().mmul(centered);
  const { eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  // The eigenvectors are sorted by ascending eigenvalue.
  return [1, 2].map((rank) => {
    const coordinates = centered.mmul(eigenvectorMatrix.getColumnVector(centered.columns - rank));
    const minimum = coordinates.min();
    const range = coordinates.max() - minimum || 1;
    return coordinates.to1DArray().map((coordinate) => (coordinate - minimum) / range);
  });
}

/** Plots each class's most frequent words in its color, above a legend. A word that would overlap another is a dot. */
export async function drawClusterMap({ words, vectors, classes }: Induced): Promise<string> {
  const legend = [...Map.groupBy(classes.keys(), (id) => classes[id])]
    .map(([label, ids]) => ({ label, ids: ids.slice(0, WORDS_PER_CLASS) }))
    .sort((a, b) => a.label - b.label);
  const plottedIds = legend.flatMap(({ ids }) => ids).sort((a, b) => a - b);
  const [xs, ys] = projectToPlane(plottedIds.map((id) => getPoint(vectors, id)));
  const boxes: { x: number; y: number; halfWidth: number }[] = [];
  const elements = plottedIds.map((id, index) => {
    const x = MAP.margin + xs[index] * (MAP.width - 2 * MAP.margin);
    const y = LINE_HEIGHT + ys[index] * (MAP.height - 3 * LINE_HEIGHT);
    const halfWidth = (CHARACTER_WIDTH * words[id].length) / 2 + 2;
    const fill = formatFill(classes[id]);
    if (boxes.some((box) => Math.abs(box.y - y) < 11 && Math.abs(box.x - x) < halfWidth + box.halfWidth))
      return `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="1.5" opacity="0.5" ${fill}/>`;
    boxes.push({ x, y, halfWidth });
    return formatText(x, y, words[id], `text-anchor="middle" ${fill}`);
  });
  const rowCount = Math.ceil(legend.length / 2);
  for (const [index, { label, ids }] of legend.entries()) {
    const x = LINE_HEIGHT + (Math.floor(index / rowCount) * MAP.width) / 2;
    const y = MAP.height + ((index % rowCount) + 1) * LINE_HEIGHT;
    const line = `${label}: ${ids.map((id) => words[id]).join(" ")}`.slice(0, 72);
    elements.push(formatText(x, y, line, formatFill(label)));
  }
  return formatSvg(MAP.width, MAP.height + (rowCount + 1) * LINE_HEIGHT, "Word classes", elements);
}
