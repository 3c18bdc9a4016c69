/** Returns the output that the comments after the `console.log` calls in `code` specify. */
export function extractExpectedOutput(code: string): string {
  return [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => `${output}\n`).join("");
}
