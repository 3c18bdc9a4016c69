/** Splits `text` at LF, CRLF or CR, without a leading byte order mark or a final empty line. */
export function splitLines(text: string): string[] {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Returns whether `line` has only separators, or is a spreadsheet's `sep=` declaration. */
export function isEmptyRow(line: string): boolean {
  return /^[\s,;|]*$|^sep=.$/.test(line);
}

/** Removes CSV quoting from `cell`. Quotes with spaces inside them, as in `" yes "`, are tokens and are kept. */
export function unquote(cell: string): string {
  if (cell.length < 3 || cell[0] !== '"' || cell.at(-1) !== '"') return cell;
  const content = cell.slice(1, -1);
  const isQuoted = content === content.trim() && !content.replaceAll('""', "").includes('"');
  return isQuoted ? content.replaceAll('""', '"') : cell;
}
