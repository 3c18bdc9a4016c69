import { expect, test } from "vitest";
import { parse, toConllu } from "../src/index.ts";
import { parseItems, tagger } from "../src/node/internal.ts";

async function parseBatches(batches, options) {
  const chunks = await Array.fromAsync(parseItems(ReadableStream.from(batches), options));
  return Buffer.concat(chunks).toString();
}

test("parseItems numbers the items across batches, and the sentences within an item", async () => {
  const sentences = await parse("Dogs bark. Cats purr. Birds sing.");
  const expected = ["1-1", "1-2", "3-1"].map((id, index) => toConllu(sentences[index], id)).join("");
  expect(await parseBatches([["Dogs bark. Cats purr.", ""], ["Birds sing."]], { threads: 1 })).toBe(expected);
});

test("parseItems writes one JSON line per item", async () => {
  const sentences = await parse("do n't go", { tokenized: true });
  expect(await parseBatches([["do n't go"]], { json: true, tokenized: true })).toBe(
    `${JSON.stringify({ sentences })}\n`,
  );
});

test("tagger names a module that tags the counter's tokens", async () => {
  const { module, model } = tagger();
  const tagTokens = await (await import(module)).loadTagger(model);
  const tags = tagTokens(["Dogs", "don't", "bark"], false);
  expect(tags).toEqual(["NNS", expect.stringMatching(/^VBP.RB$/), "VB"]);
  expect(() => tagger({})).toThrow("`model` must be a string");
});
