import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { readBitext } from "../src/node/bitext-files.ts";
import { readDictionary, readWordList, splitPair } from "../src/node/word-files.ts";

const { file } = createTempDirectory();

test.each([
  "noche\tnight\nluz\tlight\nluz\tlamp\n",
  "\ufeffMy words\r\n\r\nSpanish\tEnglish\r\nnoche\tnight\r\n\t\r\nluz\tlight, lamp (old)\r\n",
  'My words, week 2,\nforeign,english\n"noche","night"\n,\nluz,"light; lamp"',
  "sep=;\nEnglish;Español;note\nnight;noche;f\nlight;luz;a, b\nlamp;luz;\n",
  "# A list\nSome Spanish words\nnoche   night\n luz light\nluz lamp \n",
  "noche | night\rluz | light/lamp\r",
])("reads the dictionary: %j", async (text) => {
  expect(await readDictionary(file(text))).toEqual([
    ["noche", "night"],
    ["luz", "light"],
    ["luz", "lamp"],
  ]);
});

test.each([
  ["noche\tnight\nluz\nsol\tsun\n", ":2: expected a foreign word"],
  ["noche night\nluz light\nsol sun\nla luna moon\n", ":4: expected a foreign word"],
  ["Es de noche en la ciudad.\tIt is night in the city.\n", "`bitext`"],
  ["\n", "there are no pairs"],
])("rejects the dictionary: %j", async (text, message) => {
  await expect(readDictionary(file(text))).rejects.toThrow(message);
});

test.each([
  "noche\nNueva York\n\nnoche\n",
  "word,count\r\nnoche,12\r\nNueva York,3\r\n",
  "12 noche\n3 Nueva York\n",
])("reads the word list: %j", async (text) => {
  expect(await readWordList(file(text))).toEqual(["noche", "Nueva York"]);
});

test("reads a bitext from one file or two, with links in a column or a file", async () => {
  const pair = { foreign: 'gato "negro', english: "a black cat" };
  const expectedWithLinks = [
    {
      ...pair,
      links: [
        [0, 2],
        [1, 1],
      ],
    },
  ];
  const bitextPath = file('gato "negro\ta black cat\n');
  expect(await readBitext([bitextPath])).toEqual([pair]);
  expect(
    await readBitext([file(`${pair.foreign}\n`), file(pair.english)], { links: file("0-2 1-1\n") }),
  ).toEqual(expectedWithLinks);
  expect(await readBitext([file('a black cat\tgato "negro\t2-0 1-1')], { englishFirst: true })).toEqual(
    expectedWithLinks,
  );
  await expect(readBitext([bitextPath], { links: file("2-0\n") })).rejects.toThrow(
    ':1: "2-0" is not a valid link',
  );
  await expect(readBitext([bitextPath], { links: file("0-0\n0-0\n") })).rejects.toThrow("2 lines for 1");
});

test("errors have the path and line of the input", async () => {
  const path = file(`noche\n${"a".repeat(251)}\n`);
  await expect(readWordList(path)).rejects.toMatchObject({ code: "BAD_INPUT", path, line: 2 });
  const bitextPath = file("uno dos\tone two\ntres\n");
  await expect(readBitext([bitextPath])).rejects.toMatchObject({ path: bitextPath, line: 2 });
  await expect(readBitext([path, path, path])).rejects.toThrow("received 3 files");
});

test("splitPair prefers a tab to a space, and rejects other than two words", () => {
  expect(splitPair("noche night")).toEqual(["noche", "night"]);
  expect(splitPair("Nueva York\tNew York")).toEqual(["Nueva York", "New York"]);
  expect(() => splitPair("Nueva York New York")).toThrow("expected a foreign word");
});
