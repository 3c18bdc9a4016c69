import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/support/files.ts";
import { generateSyntheticCorpus, LEXICON } from "../../../test/support/synthetic-language.ts";
import { decodeWithHmm } from "../src/hmm.ts";
import { disambiguate, TagDictionary } from "../src/index.ts";
import { Lattice } from "../src/lattice.ts";
import { readTagDictionary } from "../src/node/index.ts";

const temp = createTempDirectory();
const { sentences, tags } = generateSyntheticCorpus(600);
const entries = Object.entries(LEXICON).flatMap(([tag, words]) => words.map((word) => [word, [tag]]));

test("EM and Viterbi match an enumeration of all paths", () => {
  const tagsByWord = { a: ["X", "Y"], b: ["Y", "Z"], c: ["X"], d: ["X", "Y", "Z"] };
  const text = ["abd", "", "cab", "d", "bbca", "dac"].map((words) => [...words]);
  const lattice = new Lattice(text, new TagDictionary(Object.entries(tagsByWord)));
  const listPaths = (words) =>
    words.reduce(
      (paths, word) => paths.flatMap((path) => tagsByWord[word].map((tag) => [...path, tag])),
      [[]],
    );
  /** Returns the transitions and emissions of a path, as [condition, outcome] pairs. */
  const listEvents = (words, path) => [
    ...["#", ...path].map((tag, index) => [`after ${tag}`, path[index] ?? "#"]),
    ...path.map((tag, index) => [tag, words[index]]),
  ];
  let getProbability = ([condition]) => ({ X: 1 / 3, Y: 1 / 3, Z: 1 / 2 })[condition] ?? 1 / 4;
  const scorePaths = (words) =>
    listPaths(words).map((path) => ({
      path,
      weight: listEvents(words, path).reduce((product, event) => product * getProbability(event), 1),
    }));
  const nonEmptySentences = text.filter(({ length }) => length > 0);
  for (let iteration = 0; iteration < 3; iteration++) {
    const counts = {};
    const posteriors = [];
    for (const words of nonEmptySentences) {
      const total = scorePaths(words).reduce((sum, { weight }) => sum + weight, 0);
      for (const [position, word] of words.entries())
        for (const tag of tagsByWord[word]) {
          const matches = scorePaths(words).filter(({ path }) => path[position] === tag);
          posteriors.push(matches.reduce((sum, { weight }) => sum + weight / total, 0));
        }
      for (const { path, weight } of scorePaths(words))
        for (const event of listEvents(words, path))
          for (const key of [event[0], event.join()]) counts[key] = (counts[key] ?? 0) + weight / total;
    }
    const { confidences } = decodeWithHmm(lattice, iteration + 1);
    expect([...confidences]).toEqual(posteriors.map((posterior) => expect.closeTo(posterior, 4)));
    getProbability = (event) => (counts[event.join()] ?? 0) / counts[event[0]];
  }
  const decodedTags = [...decodeWithHmm(lattice, 3).path].map(
    (cell) => lattice.entryTags[lattice.cellEntries[cell]],
  );
  expect(decodedTags).toEqual(
    nonEmptySentences.flatMap((words) => scorePaths(words).sort((a, b) => b.weight - a.weight)[0].path),
  );
});

test.each(["vote", "hmm"])(
  "%s tags words by context, despite spurious dictionary entries",
  async (method) => {
    const spuriousEntries = [
      [LEXICON.D[0], ["A", "N"]],
      [LEXICON.P[0], ["V"]],
    ];
    const tagged = await disambiguate(sentences, new TagDictionary([...entries, ...spuriousEntries]), {
      method,
    });
    const goldTags = tags.flat();
    const errors = tagged
      .flatMap((sentence) => sentence.tags)
      .filter((tag, index) => tag !== goldTags[index]);
    const ambiguousTokens = sentences.flat().filter((word) => /^(qy|qebu|qubu)/.test(word));
    expect(errors.length).toBeLessThan(ambiguousTokens.length / 100);
  },
);

test("parses vote by their features, independently of the dictionary's order", async () => {
  const formatParse = (word, tag) => `${word}+Stem^DB+${tag}ish+A3sg`;
  const parses = entries.map(([word, [tag]]) => [word, [formatParse(word, tag)]]);
  const tagged = await disambiguate(sentences, new TagDictionary(parses));
  expect(tagged.map((sentence) => sentence.tags)).toEqual(
    sentences.map((words, row) => words.map((word, index) => formatParse(word, tags[row][index]))),
  );
  expect(await disambiguate(sentences, new TagDictionary(parses.toReversed()))).toEqual(tagged);
});

test("a case variant gets the listed word's tags, and an unknown word gets an open class by context", async () => {
  const text = [[], ["QEBU", "zorb", "qibu", "qedu", "qobu"], ...sentences];
  expect((await disambiguate(text, new TagDictionary(entries)))[1].tags).toEqual([..."DNVDN"]);
});

test("invalid dictionaries and conflicting options are rejected", async () => {
  expect(() => new TagDictionary({ run: ["VB"] })).toThrow("`entries` must be an iterable");
  expect(() => new TagDictionary([["run", "VB"]])).toThrow("a word and an iterable of its tags");
  expect(() => new TagDictionary([["run", []]])).toThrow("no word with a tag");
  const options = { method: "vote", reduction: false };
  await expect(disambiguate("a", new TagDictionary(entries), options)).rejects.toThrow(
    "requires `method` to be hmm",
  );
  const oversized = new TagDictionary([["a", Array.from({ length: 4001 }, (_, index) => `T${index}`)]]);
  await expect(disambiguate("a", oversized)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test.each([
  "run\tNN\tVB\n,\t,\n#\tSYM\n",
  "\ufeffMy tags\r\nWord\tTags\r\n\r\nrun\tVB, NN\r\n,\t,\r\n#\tSYM",
  "run VB\nrun  NN\n, ,\n# SYM\n<S> <S>+BSTag\n",
  'word,tag\nrun,NN VB\n,\n",",","\n#,SYM\n',
  'tag,word\nNN,run\nVB,run\n",",","\nSYM,#\n',
  "run;NN;VB\n,;,\n#;SYM\n",
  [
    ["run", "NN"],
    ["run", "VB"],
    [",", ","],
    ["#", "SYM"],
  ]
    .map(([form, tag], index) => `${index + 1}\t${form}\t_\tX\t${tag}\t_\t_\t_\t_\t_\n`)
    .join(""),
])("readTagDictionary parses %j", async (text) => {
  const dictionary = await readTagDictionary(temp.file(text));
  expect(dictionary.getWords().map((word) => [word, ...dictionary.getTags(word)])).toEqual([
    ["#", "SYM"],
    [",", ","],
    ["run", "NN", "VB"],
  ]);
});

test("readTagDictionary reports the location of a row without tags, and an empty file", async () => {
  const path = temp.file("run NN\nwalk\n");
  await expect(readTagDictionary(path)).rejects.toMatchObject({ code: "BAD_INPUT", path, line: 2 });
  await expect(readTagDictionary(temp.file(""))).rejects.toThrow("The file is empty");
});
