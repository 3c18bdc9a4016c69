// Reads WordNet's index.sense. Its lines are sorted, so it is searched in place without parsing.

const NEWLINE = 0x0a;

/** Compares the line at byte `start` of `file` with `prefix`. Returns 0 if the line starts with it. */
function comparePrefix(file: Buffer, start: number, prefix: string): number {
  for (let index = 0; index < prefix.length; index++) {
    const difference = file[start + index] - prefix.charCodeAt(index);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Returns the lines of `file` for `lemma`, by binary search. */
export function findSenseLines(file: Buffer, lemma: string): string[] {
  const prefix = `${lemma}%`;
  let start = 0;
  for (let end = file.length; start < end;) {
    const middle = (start + end) >>> 1;
    let lineStart = middle;
    while (lineStart > start && file[lineStart - 1] !== NEWLINE) lineStart--;
    if (comparePrefix(file, lineStart, prefix) >= 0) end = lineStart;
    else for (start = middle + 1; start < end && file[start - 1] !== NEWLINE;) start++;
  }
  const lines: string[] = [];
  while (start < file.length && comparePrefix(file, start, prefix) === 0) {
    const end = file.indexOf(NEWLINE, start);
    lines.push(file.toString("latin1", start, end));
    start = end + 1;
  }
  return lines;
}
