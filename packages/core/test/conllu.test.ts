import { expect, test } from "vitest";
import { buildConllu } from "../../../test/support/treebank.ts";
import { getSurfaceTokens, looksLikeConllu, readConllu } from "../src/conllu.ts";

const VALID_FIXTURE =
  `# text = I don't.\n${buildConllu("I/PRON/PRP/2/nsubj do/VERB/VBP/0/root n't/PART/RB/2/advmod/not")}`.replace(
    "2\tdo",
    "2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n2\tdo",
  );
const parseWords = (text) =>
  [...readConllu(text)].map(({ words }) => words.map(({ line: _, ...word }) => word));

test("reads words and multiword tokens", () => {
  const [sentence] = readConllu(VALID_FIXTURE);
  expect(sentence.words[2]).toMatchObject({ form: "n't", lemma: "not", xpos: "RB", head: 2, line: 5 });
  expect(
    [...getSurfaceTokens(sentence)].map(({ form, words, isJoined }) => [form, words.length, isJoined]),
  ).toEqual([
    ["I", 1, false],
    ["don't", 2, true],
  ]);
});

test.each([
  ["Windows line ends", VALID_FIXTURE.replaceAll("\n", "\r\n")],
  ["a byte order mark", `\ufeff${VALID_FIXTURE}`],
  ["no last blank line", VALID_FIXTURE.trimEnd()],
  ["more blank lines", `\n\n${VALID_FIXTURE}\n \n`],
  ["spaces for tabs", VALID_FIXTURE.replaceAll("\t", "   ")],
  ["an empty last column", VALID_FIXTURE.replace(/(\t.*)\n/g, "$1\t\n")],
  ["an empty node", VALID_FIXTURE.replace("3\tn't", "2.1\tgo\t_\t_\t_\t_\t_\t_\t_\t_\n3\tn't")],
])("a file with %s parses to the same words", (_, text) => {
  expect(looksLikeConllu(text)).toBe(true);
  expect(parseWords(text)).toEqual(parseWords(VALID_FIXTURE));
});

test.each([
  [VALID_FIXTURE.replace("\tPRP", ""), /x:2: .* found 9/],
  [VALID_FIXTURE.replace("\t2\tnsubj", "\t9\tnsubj"), /x:2: HEAD is 9/],
  [VALID_FIXTURE.replace("\t2\tnsubj", "\t-1\tnsubj"), /x:2: HEAD must be a word ID; found "-1"/],
  [VALID_FIXTURE.replace("\t0\troot", "\t3\troot"), /x:5: the heads form a cycle/],
  [VALID_FIXTURE.replace("2-3", "2-4"), /x:3: the ID range ends after/],
  [`${VALID_FIXTURE.trimEnd()}\n${VALID_FIXTURE}`, /x:7: .* Put a blank line between/],
])("a malformed file throws an error with its line (%#)", (text, message) => {
  expect(() => [...readConllu(text, "x")]).toThrow(message);
});

test("CR line ends parse to the same words", () => {
  expect(parseWords(VALID_FIXTURE.replaceAll("\n", "\r"))).toEqual(parseWords(VALID_FIXTURE));
});

test("prose and numbered lists are not detected as CoNLL-U", () => {
  for (const text of ["# Title\n\n1 cup of flour and a pinch of salt to taste\n", "1\tFirst\n2\tSecond\n"])
    expect(looksLikeConllu(text)).toBe(false);
});
