import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readConllu } from "@tallygram/core/internal";
import * as datasets from "@tallygram/datasets";
import { describe, expect, test } from "vitest";
import {
  COREFERENCE_DOCUMENT,
  createDataDirectory,
  createLabeledCorpusFiles,
  formatSentence,
} from "./data-directory.ts";

/** Returns the text of an example with its pronoun in brackets, and its label. */
const markExample = ({ text, offset, referential }) => [
  `${text.slice(0, offset)}[${text.slice(offset, offset + 2)}]${text.slice(offset + 2)}`,
  referential,
];

describe("held-out text", () => {
  const directory = createDataDirectory({
    "corpus/heldout/general.txt.xz": "a1\na2\n\nb\n\n\nc1\nc2\n",
    "corpus/heldout/fiction.txt": "d\n\ne\n",
  });

  test("is split into halves by document, with blank lines between paragraphs", async () => {
    expect(await datasets.readHeldOutText(directory, "general", "tuning")).toBe("a1\n\na2\n");
    expect(await datasets.readHeldOutDocuments(directory, "general", "reporting")).toEqual(["b", "c1\n\nc2"]);
  });

  test("is undefined for a domain whose file is missing", async () => {
    const texts = await datasets.readAvailable(directory, datasets.DOMAINS, (domain) =>
      datasets.readHeldOutText(directory, domain, "reporting"),
    );
    expect(texts).toEqual(["b\n\nc1\n\nc2\n", "e\n", undefined]);
    expect(texts.map((text = "") => datasets.countWords(text))).toEqual([3, 1, 0]);
    expect(await datasets.mapAvailable(texts, async (text) => text[0])).toEqual(["b", "e", undefined]);
  });
});

describe("readAvailable", () => {
  const directory = createDataDirectory({ "present.txt": "text" });
  const readDataFile = (name) => readFile(join(directory, name), "utf8");

  test("rejects with the first error if every file is missing", async () => {
    const error = await datasets
      .readAvailable(directory, ["a.txt", "b.txt"], readDataFile)
      .catch((cause) => cause);
    expect(datasets.findMissingFile(error, directory)).toBe("a.txt");
  });

  test("rejects if a file outside the data directory is missing", async () => {
    const promise = datasets.readAvailable(directory, ["present.txt", "../outside.txt"], readDataFile);
    await expect(promise).rejects.toMatchObject({ code: "ENOENT" });
  });
});

describe("error corpora", () => {
  test("parseM2 rejoins contractions, groups sentences, and keeps only the edits of annotator 0", () => {
    const content = [
      "S I do n't agree to you",
      "A 4 5|||R:PREP|||with|||REQUIRED|||-NONE-|||0",
      "A 0 1|||R:PRON|||We|||REQUIRED|||-NONE-|||1",
      "A 6 6|||M:PUNCT|||.|||REQUIRED|||-NONE-|||0",
      "",
      "S Its late",
      "A 0 1|||R:OTHER|||It 's|||REQUIRED|||-NONE-|||0",
      "",
      "S Yes",
      "A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0",
    ].join("\n");
    expect(datasets.parseM2(content, 2)).toEqual([
      {
        text: "I don't agree to you\nIts late\n",
        errors: [
          { offset: 14, end: 16, original: "to", correction: "with", type: "R:PREP" },
          { offset: 20, end: 20, original: "", correction: ".", type: "M:PUNCT" },
          { offset: 21, end: 24, original: "Its", correction: "It's", type: "R:OTHER" },
        ],
      },
      { text: "Yes\n", errors: [] },
    ]);
  });

  test("parseHolbrook returns one text per writer, without the markup", () => {
    expect(datasets.parseHolbrook("My <ERR targ=sister> siter </ERR> .\n2.\nFine .")).toEqual([
      { text: "My siter .\n", errors: [{ offset: 3, end: 8, original: "siter", correction: "sister" }] },
      { text: "\nFine .", errors: [] },
    ]);
  });
});

describe("coreference", () => {
  const secondDocument = formatSentence(
    ["newdoc"],
    "Eat eat VERB VB 0 root",
    "it it PRON PRP 1 obj (2-substance)",
  );
  const treebank = [...readConllu(COREFERENCE_DOCUMENT + secondDocument)];

  test("assigns the entity of a mention to its syntactic head", () => {
    expect(datasets.getHeadedEntityIds(treebank[0])).toEqual([[], ["1"], [], ["2"], []]);
  });

  test("takes antecedent candidates only from the same document", () => {
    const candidates = [
      { noun: "cook", isAntecedent: false },
      { noun: "soup", isAntecedent: true },
    ];
    expect(datasets.extractPronounCases(treebank)).toEqual([{ verb: "eat", candidates }]);
  });

  test("labels a pronoun as referential only if its document mentions its entity with a noun", () => {
    expect(datasets.extractCoreferenceItExamples(treebank).map(markExample)).toEqual([
      ["The cook made soup .\nShe ate [it] .", true],
      ["Eat [it]", false],
    ]);
  });
});

describe("labeled pronouns and compounds", () => {
  test("QA-It's class 2 is referential, and class 4 is omitted", async () => {
    const row = "site\ttopic\t<20\t3\tis [[it]] hot ?>>>>>[[It]] is , [[it]] 's\t1,2,4\n";
    const directory = createDataDirectory({ "english/it-qa/qa-it-v1.0.tsv.xz": row });
    expect((await datasets.readQaItExamples(directory)).map(markExample)).toEqual([
      ["is [it] hot ?\n\nIt is , it 's", false],
      ["is it hot ?\n\n[It] is , it 's", true],
    ]);
  });

  test("Europarl's token indices become character offsets", async () => {
    const rows = "id\tlabel\tindex\ttokens\na\tnominal\t2\tWe read it .\nb\tpleonastic\t0\tIt rains .\n";
    const directory = createDataDirectory({ "english/it-europarl/test.tsv.xz": rows });
    expect((await datasets.readEuroparlItExamples(directory)).map(markExample)).toEqual([
      ["We read [it] .", true],
      ["[It] rains .", false],
    ]);
  });

  test("EWT's pronouns are included if they are expletive or have a bundled label", async () => {
    const labeledId = "weblog-juancole.com_juancole_20051126063000_ENG_20051126_063000-0010";
    const formatClause = (id, deprel) =>
      formatSentence(["newdoc", `sent_id = ${id}`], `It it PRON PRP 2 ${deprel}`, "is be VERB VBZ 0 root");
    const directory = createDataDirectory({
      "english/ewt/train.conllu.xz": formatClause(labeledId, "nsubj") + formatClause("unlabeled", "nsubj"),
      "english/ewt/dev.conllu.xz": formatClause("unlabeled", "expl"),
    });
    expect((await datasets.readEwtItExamples(directory)).map(markExample)).toEqual([
      ["[It] is", true],
      ["[It] is", false],
    ]);
  });

  test("every bundled corpus location is resolved to its pronoun", async () => {
    const directory = createDataDirectory(await createLabeledCorpusFiles(() => ""));
    const examples = await datasets.readModelLabeledItExamples(directory);
    expect(examples).toHaveLength(1797);
    expect(new Set(examples.map(({ text, offset }) => text.slice(offset, offset + 2)))).toEqual(
      new Set(["it"]),
    );
  });

  test("the bundled compounds are marked as counted", async () => {
    const [triple] = await datasets.readModelLabeledTriples();
    expect(triple).toEqual({ words: ["abstract", "data", "types"], isLeft: false, wasCounted: true });
  });
});

describe("multilingual data", () => {
  const directory = createDataDirectory({
    "multilingual/pos/de_a.tsv.xz": "Ja\tITJ\tINTJ\n\nNein\tITJ\tINTJ\n",
    "multilingual/pos/de_b.tsv": "Gut\tADJD\tADJ\n!\t$.\tPUNCT\n",
    "multilingual/raw/de-news.txt": "Es regnet. Gut.",
  });

  test("treebanks of the same language are concatenated", async () => {
    const treebanks = await datasets.readTaggedSentencesByLanguage(directory);
    expect([...treebanks.keys()]).toEqual(["de"]);
    expect(datasets.getWordColumn(treebanks.get("de"))).toEqual([["Ja"], ["Nein"], ["Gut", "!"]]);
  });

  test("raw text is tokenized, and is undefined for a language without any", async () => {
    expect((await datasets.readRawSentences(directory, "de")).flat()).toEqual([
      "Es",
      "regnet",
      ".",
      "Gut",
      ".",
    ]);
    expect(await datasets.readRawSentences(directory, "sv")).toBeUndefined();
  });

  test("getBitextPath names the corpus of a language", () => {
    expect(datasets.getBitextPath("data", "fr")).toBe(join("data", "cognates/bitext/europarl-fr-en.tsv.xz"));
  });

  test("parseTrmor drops markup lines", () => {
    const content = "\ufeff<DOC> <DOC>\n<S> <S>\nyaz yaz+Noun yaz+Verb\n</S> </S>\n";
    expect(datasets.parseTrmor(content)).toEqual([[], [["yaz", "yaz+Noun", "yaz+Verb"]]]);
  });
});
