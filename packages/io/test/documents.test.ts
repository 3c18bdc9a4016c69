import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { buildConllu, generateTreebank } from "../../../test/support/treebank.ts";
import {
  readConlluSentences,
  readDocumentBlocks,
  readTexts,
  readTreebank,
  tagRawSentences,
} from "../src/index.ts";

const temp = createTempDirectory();
const CONLLU = buildConllu("I/PRON/PRP/2/nsubj do/VERB/VBP/0/root n't/PART/RB/2/advmod").replace(
  "2\tdo",
  "2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n2\tdo",
);

const readCorpus = async (content) =>
  (await Array.fromAsync(readTexts([{ path: temp.file(content) }]))).join("");
const readBlock = async (content) => (await Array.fromAsync(readDocumentBlocks(temp.file(content))))[0];

test("raw text, JSON Lines and CoNLL-U are detected by content", async () => {
  expect(await readCorpus("One.\n")).toBe("One.\n");
  expect(await readCorpus('{"text":"One."}\n{"id":2,"text":"Two."}\n')).toBe("One.\n\nTwo.");
  expect(await readCorpus(CONLLU)).toBe("I don't\n\n");
});

test.each([
  ["oops", /not JSON/],
  ["[1]", /JSON array/],
  ['{"body":"a"}', /no text in the field "text"/],
])("the JSON line %s is rejected with its line number", async (line, message) => {
  await expect(readCorpus(`{"text":"a"}\n${line}\n`)).rejects.toMatchObject({
    line: 2,
    message: expect.stringMatching(message),
  });
});

test("a treebank's tokens are those of its text, unless it is read as tokenized", async () => {
  const block = await readBlock(CONLLU);
  expect([...readConlluSentences(block, false, true)]).toEqual([
    { tokens: ["I", "don't"], tags: ["PRP", "VBP+RB"] },
  ]);
  expect([...readConlluSentences(block, true, true)]).toEqual([
    { tokens: ["I", "do", "n't"], tags: ["PRP", "VBP", "RB"] },
  ]);
  const untagged = await readBlock(CONLLU.replace("PRON\tPRP", "_\t_"));
  expect(() => [...readConlluSentences(untagged, true, true)]).toThrow(/:1: this word has no tag/);
});

test("raw text is tagged one sentence at a time", async () => {
  const tagger = (tokens) => tokens.map(() => `of ${tokens.length}`);
  expect([...tagRawSentences(await readBlock("Go. Now"), false, tagger)]).toEqual([
    { tokens: ["Go", "."], tags: ["of 2", "of 2"] },
    { tokens: ["Now"], tags: ["of 1"] },
  ]);
});

test("line numbers are correct after the first block of a long treebank", async () => {
  const text = generateTreebank({ seed: 1, sentences: 8000 });
  expect(await readTreebank([{ path: temp.file(text) }])).toHaveLength(8000);
  const path = temp.file(`${text}oops\n`);
  await expect(readTreebank([{ path }])).rejects.toMatchObject({ path, line: text.split("\n").length });
});
